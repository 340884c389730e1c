// Package convert is step 3, from the article's HTML to Markdown. It gives what
// Turndown 7.2.4 gives under Wuzzy's options (docs/spec/v1/convert.md).
package convert

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/parse"
)

// Markdown re-parses the article's HTML and converts it.
func Markdown(articleHTML string) (string, error) {
	root, err := parse.Reparse(articleHTML)
	if err != nil {
		return "", err
	}
	return Tree(root)
}

// Tree converts the children of root. It collapses whitespace in place, so the
// tree is of no use afterwards.
func Tree(root *html.Node) (string, error) {
	collapseWhitespace(root)
	top := &element{next: root.FirstChild}
	p := &pass{survey: surveyTree(root), current: top}
	p.walk()
	markdown := p.flatten(top.content)
	return ecma.TrimRight(strings.TrimLeft(markdown, "\t\r\n")), p.err
}

// A pass is one conversion of one tree.
type pass struct {
	writer
	*survey
	current *element
}

// An element is a node on its way to a rule.
type element struct {
	*html.Node
	facts
	outer   *element   // nil at the root, which no rule takes
	next    *html.Node // the first child that is not yet converted
	content fragment   // the children before that one, joined
	outside *margin    // the margin around the element
	inCode  bool
}

// walk converts all that is below the root, each element after its children.
// On a deep tree, recursion would spend much of its time on growing the call stack.
func (p *pass) walk() {
	for p.err == nil {
		switch e := p.current; {
		case e.next != nil:
			child := e.next
			e.next = child.NextSibling
			p.visit(child)
		case e.outer == nil:
			return
		default:
			p.add(p.leave())
		}
	}
}

func (p *pass) visit(n *html.Node) {
	switch {
	case n.Type == html.ElementNode:
		p.enter(n)
	case n.Type != html.TextNode:
		p.add(fragment{})
	case p.current.inCode:
		p.add(p.text(n.Data))
	default:
		p.add(p.text(escape(n.Data)))
	}
}

// add joins a converted child to those before it (clause convert.join).
func (p *pass) add(child fragment) {
	p.current.content = p.join(p.current.content, child)
}

// enter opens n, and sets up what its rule does to each text and line within.
func (p *pass) enter(n *html.Node) {
	e := &element{Node: n, facts: p.facts[n], outer: p.current, next: n.FirstChild, outside: p.margin, inCode: p.current.inCode}
	switch {
	case e.isBlank(), isFence(n):
		e.next = nil // these rules read no content
	case isQuote(n):
		p.indent(quoteMarker, quoteMarker)
	case tag(n) == atom.Li:
		p.indent(indentation(marker(*e)), "")
	case tag(n) == atom.Code:
		e.inCode = true
	}
	p.current = e
}

// leave converts the current element by its rule, between its flanks (clause convert.flanks).
func (p *pass) leave() fragment {
	e := *p.current
	p.current = e.outer
	var leading, trailing string
	if !isBlock(e.Node) {
		leading, trailing = p.flanks(e)
	}
	if leading != "" || trailing != "" {
		p.trim(&e.content)
	}
	p.margin = e.outside
	return concat(p.space(leading), p.applyRule(e), p.space(trailing))
}
