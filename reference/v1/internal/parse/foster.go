package parse

import (
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// Foster parenting (clause tree.foster).

// fostered processes a token that has no place in a table.
func (p *parser) fostered() outcome {
	p.fostering = true
	result := p.inBody()
	p.fostering = false
	return result
}

func (p *parser) mustFoster() bool { return p.fostering && p.current.is(fosters) }

// fosterHost returns the innermost of a table, a template and the root.
func (p *parser) fosterHost() *element { return p.orTemplate(p.open("table")) }

// fosterPlace returns the foster parent, and the table if content goes before one.
func (p *parser) fosterPlace() (parent, table *tree.Node) {
	e := p.fosterHost()
	if e.tag != atom.Table {
		return e.node, nil
	}
	return e.node.Parent, e.node
}

func (p *parser) fosterText(s string) {
	parent, table := p.fosterPlace()
	switch {
	case table == nil:
		p.appendText(parent, s)
	case p.extend(table.Prev, s): // clause parse.stray-text
	case p.domino: // clause reparse.standard
		parent.InsertBefore(p.newNode(tree.Text, s), table)
	default: // clause parse.stray-text
		p.strayText(parent, p.data)
	}
}

// strayText is jsdom's fostering when no text precedes the table: each word and
// each run of whitespace becomes a node after it (clause parse.stray-text).
func (p *parser) strayText(parent *tree.Node, s string) {
	for rest := range strings.SplitSeq(s, "\x00") {
		for rest != "" && !p.full() {
			end := max(while(rest, spaces), until(rest, spaces))
			parent.Append(p.newNode(tree.Text, rest[:end]))
			rest = rest[end:]
		}
	}
}
