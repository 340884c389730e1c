// Package convert is step 3, from the article's HTML to Markdown. It gives what
// Turndown 7.2.4 gives under Wuzzy's options (docs/spec/v1/convert.md).
package convert

import (
	"context"
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/parse"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// Markdown re-parses the article's HTML and converts it.
func Markdown(ctx context.Context, articleHTML string) (string, error) {
	root, err := parse.Reparse(ctx, articleHTML)
	if err != nil {
		return "", err
	}
	collapseWhitespace(root)
	top := &element{next: root.First, nextPlace: 1}
	p := &pass{writer: writer{ctx: ctx}, survey: surveyTree(root, articleHTML), current: top}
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
	*tree.Node
	facts
	outer   *element   // nil at the root, which no rule takes
	inner   *element   // the memory that its child elements use in turn
	next    *tree.Node // the first child that is not yet converted
	content fragment   // the children before that one, joined
	outside *margin    // the margin around the element
	inCode  bool

	// Places in the survey: its own, and those of its latest converted child element and of the next.
	place, lastPlace, nextPlace int32
	index, entered              int     // how many elements precede it in its parent, and how many of its own were entered
	firstNumber                 float64 // if it is an ordered list
}

// walk converts all that is below the root, each element after its children.
// On a deep tree, recursion would spend much of its time on growing the call stack.
func (p *pass) walk() {
	for p.checkContext(); p.err == nil; p.checkContext() {
		switch e := p.current; {
		case e.next != nil:
			child := e.next
			e.next = child.Next
			p.visit(child)
		case e.outer == nil:
			return
		default:
			p.add(p.leave())
		}
	}
}

func (p *pass) visit(n *tree.Node) {
	switch {
	case n.IsElement():
		p.enter(n)
	case n.Kind != tree.Text:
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
func (p *pass) enter(n *tree.Node) {
	outer, place := p.current, p.current.nextPlace
	if outer.inner == nil {
		outer.inner = &element{}
	}
	e := outer.inner
	*e = element{
		Node: n, facts: p.facts[place], outer: outer, next: n.First, outside: p.margin, inCode: outer.inCode,
		place: place, nextPlace: place + 1, index: outer.entered, inner: e.inner,
	}
	outer.nextPlace = e.after
	outer.entered++
	switch {
	case e.isBlank(), isFence(n):
		e.next = nil // these rules read no content
	case isQuote(n):
		p.indent(quoteMarker, quoteMarker)
	case tag(n) == atom.Li:
		p.indent(indentation(marker(*e)), "")
	case tag(n) == atom.Ol:
		e.firstNumber = firstNumber(n)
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
	p.margin, e.outer.lastPlace = e.outside, e.place
	converted := concat(p.space(leading), p.applyRule(e), p.space(trailing))
	e.RemoveChildren() // the tree shrinks as the Markdown grows
	return converted
}
