package tree

import (
	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/limit"
)

// Stripped makes a parsed page ready for extraction, in place. It removes scripts, styles,
// templates and comments, and joins no text (clauses strip.elements, strip.comments).
func Stripped(parsed *Node) (*Node, error) { return (&readier{strip: true}).ready(parsed) }

// Unstripped is like Stripped for markup that was parsed again, and removes nothing
// (clauses prepare.unstripped, attempts.unstripped).
func Unstripped(parsed *Node) (*Node, error) { return (&readier{}).ready(parsed) }

type readier struct {
	strip bool
	// Reopened formatting elements share their attributes, but each is read and written out.
	attributeBytes int64
}

func (r *readier) ready(root *Node) (*Node, error) {
	r.readyChildren(root)
	if r.attributeBytes > limit.Output {
		return nil, limit.ErrOutput
	}
	return root, nil
}

func (r *readier) readyChildren(parent *Node) {
	var next *Node
	for n := parent.First; n != nil; n = next {
		next = n.Next
		if r.strip && !survivesStrip(n) { // clause strip.elements
			n.Remove()
		} else {
			r.readyNode(n)
		}
	}
}

func (r *readier) readyNode(n *Node) {
	r.spend(n)
	switch n.Tag { // clause finish.serialize
	case atom.Xmp, atom.Iframe, atom.Noembed, atom.Noframes, atom.Plaintext, atom.Script, atom.Style:
		n.HoldRawText()
	case atom.Noscript:
		if !r.strip { // the fallback serializes a stripped page with scripting off
			n.HoldRawText()
		}
	}
	r.readyChildren(n)
	if n.Is(atom.Template) { // clause attempts.unstripped
		content := &Node{Kind: TemplateContent}
		content.AppendChildrenOf(n)
		n.Append(content)
	}
}

func survivesStrip(n *Node) bool {
	if !n.IsElement() { // clause strip.comments
		return n.Kind == Text
	}
	return n.Tag != atom.Script && n.Tag != atom.Style && n.Tag != atom.Template // clause strip.elements
}

// spend counts the attributes of n against the limit on output.
func (r *readier) spend(n *Node) {
	for _, attr := range n.Attrs() {
		r.attributeBytes += int64(len(attr.Key) + len(attr.Val))
	}
}
