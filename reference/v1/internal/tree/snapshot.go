package tree

import (
	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/pool"
)

// A Snapshot is all that an element held, as a list in document order. It takes half the room of a tree.
type Snapshot struct {
	next         *Snapshot
	data         string
	attrs        *[]Attribute
	tag          atom.Atom
	kind         Kind
	holdsRawText bool
	depth        uint16 // 0 for a child of the element
}

// Snapshot records what n holds (clause attempts.reparse). The result is nil if that is nothing.
func (n *Node) Snapshot(bin *pool.Bin) *Snapshot {
	var head Snapshot
	var entries pool.Pool[Snapshot]
	var record func(parent *Node, depth uint16)
	last := &head
	record = func(parent *Node, depth uint16) {
		for child := parent.First; child != nil; child = child.Next {
			s := entries.One(bin)
			s.data, s.attrs, s.tag, s.kind, s.holdsRawText, s.depth = child.Data, child.attrs, child.Tag, child.Kind, child.holdsRawText(), depth
			last.next, last = s, s
			record(child, depth+1)
		}
	}
	record(n, 0)
	return head.next
}

// AppendTo makes the nodes anew, at the end of parent (clause attempts.reparse).
func (s *Snapshot) AppendTo(parent *Node, bin *pool.Bin) {
	var nodes pool.Pool[Node]
	for depth := uint16(0); s != nil; s = s.next {
		for ; depth > s.depth; depth-- {
			parent = parent.Parent
		}
		n := nodes.One(bin)
		n.Data, n.attrs, n.Tag, n.Kind = s.data, s.attrs, s.tag, s.kind
		if s.holdsRawText {
			n.HoldRawText()
		}
		parent.Append(n)
		parent, depth = n, depth+1
	}
}
