package parse

import (
	"strings"

	"github.com/canoncheck/canoncheck/reference/v1/internal/limit"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

type builder struct {
	document *tree.Node
	size     int
	memory   treeMemory
	grown    map[*tree.Node]*strings.Builder // text nodes that were added to
	merged   map[attributeOf]int
}

func (b *builder) spend(nodes int) { b.size += nodes }

func (b *builder) full() bool { return b.size > limit.Nodes }

func (b *builder) newNode(kind tree.Kind, data string) *tree.Node {
	b.spend(1)
	n := b.memory.node()
	n.Kind, n.Data = kind, data
	return n
}

// clone copies an element without its children. Its attributes count towards
// the tree's size, since they took no input and later stages visit them.
func (b *builder) clone(of *tree.Node) *tree.Node {
	b.spend(1 + len(of.Attrs()))
	return b.memory.node().Become(of)
}

func (b *builder) newElement(tag *name, attr []tree.Attribute) *tree.Node {
	n := b.newNode(tree.HTML, tag.text)
	n.Tag = tag.atom
	n.BornWith(b.memory.hold(attr))
	return n
}

// extend adds s to n, and reports whether n is a text node.
func (b *builder) extend(n *tree.Node, s string) bool {
	if n == nil || n.Kind != tree.Text {
		return false
	}
	if b.grown == nil {
		b.grown = map[*tree.Node]*strings.Builder{}
	}
	data := b.grown[n]
	if data == nil {
		data = new(strings.Builder)
		data.WriteString(n.Data)
		b.grown[n] = data
	}
	data.WriteString(s)
	n.Data = data.String()
	return true
}

func (b *builder) appendText(parent *tree.Node, s string) {
	if s != "" && !b.extend(parent.Last, s) {
		parent.Append(b.newNode(tree.Text, s))
	}
}

// attach puts n at the appropriate place for inserting a node.
func (p *parser) attach(n *tree.Node) *tree.Node {
	switch {
	case p.current == nil:
		p.document.Append(n)
	case p.mustFoster(): // clause tree.foster
		parent, table := p.fosterPlace()
		parent.InsertBefore(n, table)
	default:
		p.target().node.Append(n)
	}
	return n
}

// insertVoid inserts an element for the token, and does not leave it open.
func (p *parser) insertVoid() *tree.Node {
	n := p.attach(p.newElement(p.tag, p.attr))
	p.overdue = nil // domino pushes and pops it (clause reparse.adoption)
	return n
}

// insert opens an element for the token.
func (p *parser) insert() *element { return p.push(p.insertVoid(), p.tag.class, &p.tag.open) }

// insertImplied opens an element that has no tag in the source.
func (p *parser) insertImplied(name string) *element {
	tag := p.name(name)
	return p.push(p.attach(p.newElement(tag, nil)), tag.class, &tag.open)
}

func (p *parser) insertText(s string) {
	if p.mustFoster() {
		p.fosterText(s) // clause tree.foster
	} else {
		p.appendText(p.target().node, s)
	}
}

func (p *parser) insertComment() { // clause tree.after-body
	parent := p.document
	switch p.mode {
	case initial, beforeHTML, afterAfterBody, afterAfterFrameset:
	case afterBody:
		parent = p.root.node
	default:
		parent = p.target().node
	}
	parent.Append(p.newNode(tree.Comment, p.data))
}

// nestsDeeper reports whether more than n elements nest below parent.
func nestsDeeper(parent *tree.Node, n int) bool {
	for child := parent.First; child != nil; child = child.Next {
		if child.IsElement() && (n == 0 || nestsDeeper(child, n-1)) {
			return true
		}
	}
	return false
}
