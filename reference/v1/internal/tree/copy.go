package tree

import (
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/limit"
)

// Stripped copies what is below parsed into a new root without a name. It leaves out
// scripts, styles, templates and comments, and joins no text (clauses strip.elements, strip.comments).
func Stripped(parsed *html.Node) (*Node, error) { return (&copier{strip: true}).copy(parsed) }

// Unstripped is like Stripped for markup that was parsed again, and leaves nothing out
// (clauses prepare.unstripped, attempts.unstripped).
func Unstripped(parsed *html.Node) (*Node, error) { return (&copier{}).copy(parsed) }

type copier struct {
	strip bool
	block []Node
	// Reopened formatting elements share their attributes in the parser, but each is read and written out.
	attributeBytes int64
}

func (c *copier) copy(parsed *html.Node) (*Node, error) {
	root := &Node{Kind: HTML}
	c.copyChildren(root, parsed)
	if c.attributeBytes > limit.Output {
		return nil, limit.ErrOutput
	}
	return root, nil
}

func (c *copier) copyChildren(parent *Node, parsed *html.Node) {
	for source := parsed.FirstChild; source != nil; source = source.NextSibling {
		if c.strip && !survivesStrip(source) {
			continue
		}
		n := c.allocate()
		n.Data = source.Data
		parent.link(n, parent.Last, nil)
		switch source.Type {
		case html.CommentNode:
			n.Kind = Comment
		case html.ElementNode:
			c.copyElement(n, source)
		}
	}
}

func (c *copier) copyElement(n *Node, source *html.Node) {
	n.Kind, n.Tag, n.attrs = kindOf(source.Namespace), source.DataAtom, source.Attr
	c.spend(n.attrs)
	switch n.Tag {
	case atom.Xmp, atom.Iframe, atom.Noembed, atom.Noframes, atom.Plaintext, atom.Script, atom.Style:
		n.HoldRawText()
	case atom.Noscript:
		if !c.strip { // the fallback serializes a stripped page with scripting off
			n.HoldRawText()
		}
	}
	holder := n
	if n.Is(atom.Template) {
		holder = &Node{Kind: TemplateContent}
		n.Append(holder)
	}
	c.copyChildren(holder, source)
}

func survivesStrip(n *html.Node) bool {
	if n.Type != html.ElementNode {
		return n.Type == html.TextNode
	}
	return n.DataAtom != atom.Script && n.DataAtom != atom.Style && n.DataAtom != atom.Template
}

func kindOf(namespace string) Kind {
	switch namespace {
	case "svg":
		return SVG
	case "math":
		return MathML
	}
	return HTML
}

// spend counts attributes against the limit on output.
func (c *copier) spend(attrs []html.Attribute) {
	for i := 0; i < len(attrs) && c.attributeBytes <= limit.Output; i++ {
		c.attributeBytes += int64(len(attrs[i].Key) + len(attrs[i].Val))
	}
}

// allocate hands out nodes from blocks that double in size, so that a small fragment stays cheap.
func (c *copier) allocate() *Node {
	if len(c.block) == cap(c.block) {
		c.block = make([]Node, 0, min(2*cap(c.block)+4, 224))
	}
	c.block = c.block[:len(c.block)+1]
	return &c.block[len(c.block)-1]
}
