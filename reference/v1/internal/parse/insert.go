package parse

import (
	"strings"

	"golang.org/x/net/html"

	"github.com/canoncheck/canoncheck/reference/v1/internal/limit"
)

// A pool hands out zero values from blocks.
type pool[T any] struct {
	free []T
}

const blockSize = 64

func (p *pool[T]) take(n int) []T {
	if len(p.free) < n {
		p.free = make([]T, max(n, blockSize))
	}
	taken := p.free[:n:n]
	p.free = p.free[n:]
	return taken
}

type builder struct {
	document   *html.Node
	size       int
	nodes      pool[html.Node]
	attributes pool[html.Attribute]
	grown      map[*html.Node]*strings.Builder // text nodes that were added to
	merged     map[attributeOf]int
}

func (b *builder) full() bool { return b.size > limit.Nodes }

func (b *builder) newNode(t html.NodeType, data string) *html.Node {
	b.size++
	n := &b.nodes.take(1)[0]
	n.Type, n.Data = t, data
	return n
}

// clone copies an element without its children. Its attributes count towards
// the tree's size, since they took no input and later stages visit them.
func (b *builder) clone(of *html.Node) *html.Node {
	b.size += len(of.Attr)
	n := b.newNode(html.ElementNode, of.Data)
	n.DataAtom, n.Attr = of.DataAtom, of.Attr
	return n
}

func (b *builder) newElement(tag *name, attr []html.Attribute) *html.Node {
	n := b.newNode(html.ElementNode, tag.text)
	n.DataAtom, n.Attr = tag.atom, b.attributes.take(len(attr))
	copy(n.Attr, attr)
	return n
}

// extend adds s to n, and reports whether n is a text node.
func (b *builder) extend(n *html.Node, s string) bool {
	if n == nil || n.Type != html.TextNode {
		return false
	}
	if b.grown == nil {
		b.grown = map[*html.Node]*strings.Builder{}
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

func (b *builder) appendText(parent *html.Node, s string) {
	if s != "" && !b.extend(parent.LastChild, s) {
		parent.AppendChild(b.newNode(html.TextNode, s))
	}
}

// attach puts n at the appropriate place for inserting a node.
func (p *parser) attach(n *html.Node) *html.Node {
	switch {
	case p.current == nil:
		p.document.AppendChild(n)
	case p.mustFoster():
		parent, table := p.fosterPlace()
		parent.InsertBefore(n, table)
	default:
		p.target().node.AppendChild(n)
	}
	return n
}

// insertVoid inserts an element for the token, and does not leave it open.
func (p *parser) insertVoid() *html.Node {
	n := p.attach(p.newElement(p.tag, p.attr))
	p.overdue = nil // domino pushes and pops it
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
		p.fosterText(s)
	} else {
		p.appendText(p.target().node, s)
	}
}

func (p *parser) insertComment() {
	parent := p.document
	switch p.mode {
	case initial, beforeHTML, afterAfterBody, afterAfterFrameset:
	case afterBody:
		parent = p.root.node
	default:
		parent = p.target().node
	}
	parent.AppendChild(p.newNode(html.CommentNode, p.data))
}

func detach(n *html.Node) { n.Parent.RemoveChild(n) }

// nestsDeeper reports whether more than n elements nest below parent.
func nestsDeeper(parent *html.Node, n int) bool {
	for child := parent.FirstChild; child != nil; child = child.NextSibling {
		if child.Type == html.ElementNode && (n == 0 || nestsDeeper(child, n-1)) {
			return true
		}
	}
	return false
}
