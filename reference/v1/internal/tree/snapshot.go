package tree

import (
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// A Snapshot is all that an element held, in document order. It takes less than half the room of a tree.
type Snapshot []frozen

type frozen struct {
	data         string
	attrs        *[]html.Attribute
	tag          atom.Atom
	kind         Kind
	holdsRawText bool
	depth        uint16 // 0 for a child of the element
}

// Snapshot records what n holds, whose Size the caller knows.
func (n *Node) Snapshot(size int) Snapshot { return n.appendSnapshot(make(Snapshot, 0, size), 0) }

func (n *Node) appendSnapshot(s Snapshot, depth uint16) Snapshot {
	for child := n.First; child != nil; child = child.Next {
		s = append(s, frozen{child.Data, child.attrs, child.Tag, child.Kind, child.holdsRawText, depth})
		s = child.appendSnapshot(s, depth+1)
	}
	return s
}

// AppendTo makes the nodes anew, at the end of parent.
func (s Snapshot) AppendTo(parent *Node) {
	var depth uint16
	for _, f := range s {
		for ; depth > f.depth; depth-- {
			parent = parent.Parent
		}
		n := &Node{Data: f.data, attrs: f.attrs, Tag: f.tag, Kind: f.kind, holdsRawText: f.holdsRawText}
		parent.Append(n)
		parent, depth = n, depth+1
	}
}
