// Package tree is the document that the parsers build, extraction edits and conversion reads.
// A node remembers what it has measured of its subtree until an edit below it, which keeps extraction linear.
package tree

import (
	"iter"
	"slices"

	"golang.org/x/net/html/atom"
)

// Kind tells text from elements, and elements by namespace.
type Kind uint8

// The kinds of node.
const (
	Text Kind = iota
	Comment
	Doctype
	// TemplateContent is the one child of a template during extraction. Only serialization looks into it.
	TemplateContent
	HTML
	SVG
	MathML
)

// Node is a node of any kind. A document is an HTML element without a name.
// Only its methods may change its links, and once it is measured its tag and attributes.
//
// A page may have millions, so a node has only 80 bytes.
type Node struct {
	Parent, First, Last, Prev, Next *Node

	Data  string // an element's name, or the text of another kind of node
	attrs *[]Attribute
	notes *notes
	Tag   atom.Atom // of the name, in any namespace
	Kind  Kind

	measured bool
	below    tagMask
}

// NewElement returns an HTML element.
func NewElement(tag atom.Atom) *Node {
	return &Node{Kind: HTML, Tag: tag, Data: tag.String()}
}

// Become makes a new node a copy of an element without its children, and returns it. The two share their attributes.
func (n *Node) Become(of *Node) *Node {
	n.Kind, n.Tag, n.Data, n.attrs = of.Kind, of.Tag, of.Data, of.attrs
	return n
}

// IsElement reports whether n is an element, in any namespace.
func (n *Node) IsElement() bool { return n.Kind >= HTML }

// Is reports whether n is an HTML element with one of the tags (clause terms.element).
func (n *Node) Is(tags ...atom.Atom) bool { return n.Kind == HTML && n.Named(tags...) }

// Named reports whether n is an element with one of the tags, in any namespace (clause terms.element).
func (n *Node) Named(tags ...atom.Atom) bool { return slices.Contains(tags, n.Tag) }

// Retag makes n an HTML element with another tag. It keeps its attributes and children.
func (n *Node) Retag(tag atom.Atom) {
	n.Kind, n.Tag, n.Data = HTML, tag, tag.String() // clause terms.element
	n.Parent.mayNowHold(n)
	n.forget()
}

// Append moves child to the end of n.
func (n *Node) Append(child *Node) {
	child.Remove()
	child.Parent, child.Prev = n, n.Last
	if n.Last == nil {
		n.First = child
	} else {
		n.Last.Next = child
	}
	n.Last = child
	n.mayNowHold(child)
	n.forget()
}

// InsertBefore moves child to before next, which is a child of n, or nil for the end.
func (n *Node) InsertBefore(child, next *Node) {
	child.Remove()
	prev := n.Last
	if next != nil {
		prev = next.Prev
	}
	child.Parent = n
	n.join(prev, child)
	n.join(child, next)
	n.mayNowHold(child)
}

// AppendChildrenOf moves the children of other to the end of n.
func (n *Node) AppendChildrenOf(other *Node) {
	for other.First != nil {
		n.Append(other.First)
	}
}

// ReplaceWith moves other, which may be a descendant, into the place of n.
func (n *Node) ReplaceWith(other *Node) {
	n.Parent.InsertBefore(other, n)
	n.Remove()
}

// RemoveChildren empties n.
func (n *Node) RemoveChildren() {
	for n.First != nil {
		n.First.Remove()
	}
}

// Remove takes n out of its parent, if it has one.
func (n *Node) Remove() {
	if n.Parent == nil {
		return
	}
	n.Parent.join(n.Prev, n.Next)
	n.Parent, n.Prev, n.Next = nil, nil, nil
}

// join makes two children of n neighbours. Nil stands for that end of n.
func (n *Node) join(prev, next *Node) {
	if prev == nil {
		n.First = next
	} else {
		prev.Next = next
	}
	if next == nil {
		n.Last = prev
	} else {
		next.Prev = prev
	}
	n.forget()
}

// FirstInTree returns the first child, or nil (clause attempts.unstripped). The content of a template is no part of the tree.
func (n *Node) FirstInTree() *Node {
	if n.First != nil && n.First.Kind == TemplateContent {
		return nil
	}
	return n.First
}

// FirstElement returns the first child that is an element, or nil.
func (n *Node) FirstElement() *Node { return elementFrom(n.First) }

// NextElement returns the next sibling that is an element, or nil.
func (n *Node) NextElement() *Node { return elementFrom(n.Next) }

// PrevElement returns the previous sibling that is an element, or nil.
func (n *Node) PrevElement() *Node {
	n = n.Prev
	for n != nil && !n.IsElement() {
		n = n.Prev
	}
	return n
}

// OnlyElement returns the child element of n if there is exactly one, or nil.
func (n *Node) OnlyElement() *Node {
	if first := n.FirstElement(); first != nil && first.NextElement() == nil {
		return first
	}
	return nil
}

// CountElements returns the number of children that are elements.
func (n *Node) CountElements() int {
	count := 0
	for range n.Elements() {
		count++
	}
	return count
}

func elementFrom(n *Node) *Node {
	for n != nil && !n.IsElement() {
		n = n.Next
	}
	return n
}

// Elements yields the child elements of n. The loop may move or remove the one that it is given.
func (n *Node) Elements() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for child := n.FirstElement(); child != nil; {
			next := child.NextElement()
			if !yield(child) {
				return
			}
			child = next
		}
	}
}

// Following returns the element after n in document order, or nil at the end of root.
func (n *Node) Following(root *Node) *Node {
	if first := n.FirstElement(); first != nil {
		return first
	}
	return n.After(root)
}

// After is like Following, but passes over the descendants of n.
func (n *Node) After(root *Node) *Node {
	for ; n != root; n = n.Parent {
		if next := n.NextElement(); next != nil {
			return next
		}
	}
	return nil
}

// Descendants yields the elements below n in document order. The loop must not move them.
func (n *Node) Descendants() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for d := n.FirstElement(); d != nil && yield(d); {
			d = d.Following(n)
		}
	}
}

// Find returns the first element below n that matches, or nil.
func (n *Node) Find(matches func(*Node) bool) *Node {
	for d := range n.Descendants() {
		if matches(d) {
			return d
		}
	}
	return nil
}

// All lists the elements below n that have one of the tags in any namespace, in document order.
func (n *Node) All(tags ...atom.Atom) []*Node { return n.appendAll(nil, tags, maskOf(tags)) }

func (n *Node) appendAll(found []*Node, tags []atom.Atom, mask tagMask) []*Node {
	for child := n.firstIfHolding(mask); child != nil; child = child.NextElement() {
		if child.Named(tags...) {
			found = append(found, child)
		}
		found = child.appendAll(found, tags, mask)
	}
	return found
}
