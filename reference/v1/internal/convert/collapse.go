package convert

import (
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// Collapsing (clause convert.collapse).

// asciiSpace is the whitespace that collapses. It has no form feed.
const asciiSpace = " \t\r\n"

// A collapser carries the state of the current line through the tree.
type collapser struct {
	last      *tree.Node // the latest text, unless a boundary or a void element came after it
	afterVoid bool
}

// collapseWhitespace edits the whole tree, before anything is converted.
func collapseWhitespace(root *tree.Node) {
	var c collapser
	c.children(root)
	c.endLine() // clause convert.collapse-edges
}

func (c *collapser) children(parent *tree.Node) {
	var next *tree.Node
	for n := parent.First; n != nil; n = next {
		next = n.Next
		switch {
		case n.IsElement():
			c.edge(n)
			if tag(n) != atom.Pre && tag(n) != atom.Template { // clause convert.collapse-pre
				c.children(n) // clause convert.collapse
			}
			c.edge(n)
		case n.Kind != tree.Text || !c.text(n):
			n.Remove()
		}
	}
}

// edge passes the start or the end of an element.
func (c *collapser) edge(n *tree.Node) {
	switch {
	case isBlock(n) || tag(n) == atom.Br: // clause convert.collapse-edges
		c.endLine()
	case isVoid(n): // clause convert.collapse-void
		*c = collapser{afterVoid: true}
	case c.last != nil: // clause convert.collapse-void
		c.afterVoid = false
	}
}

func (c *collapser) endLine() { // clause convert.collapse-edges
	if c.last != nil {
		c.last.Data = strings.TrimSuffix(c.last.Data, " ")
	}
	*c = collapser{}
}

// text collapses a text node, and reports whether anything is left of it.
func (c *collapser) text(n *tree.Node) bool {
	n.Data = singleSpaced(n.Data)
	if !c.afterVoid && (c.last == nil || strings.HasSuffix(c.last.Data, " ")) {
		n.Data = strings.TrimPrefix(n.Data, " ")
	}
	if n.Data == "" {
		return false
	}
	c.last = n
	return true
}

// singleSpaced turns each run of asciiSpace into one space.
func singleSpaced(text string) string {
	if isSingleSpaced(text) {
		return text
	}
	out := make([]byte, 0, 128)
	inRun := false
	for _, b := range []byte(text) {
		switch b {
		case ' ', '\t', '\r', '\n':
			if !inRun {
				out = append(out, ' ')
			}
			inRun = true
		default:
			out = append(out, b)
			inRun = false
		}
	}
	return string(out)
}
