// Package convert is step 3, from the article's HTML to Markdown. It gives what
// Turndown 7.2.4 gives under Wuzzy's options (docs/spec/v1/convert.md).
//
// Like Turndown, it converts an element's children, joins them, and hands the result to the
// element's rule (convert.go, rules.go). Turndown reads and copies a subtree's text again at each
// level, which is quadratic on a deep page, and two things here avoid that. One walk beforehand
// notes what rules ask about a subtree (survey.go). And Markdown is a list of pieces, which rules
// wrap, trim and indent without copying (fragment.go), until it is written out once (writer.go).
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
	p := &pass{writer: writer{ctx: ctx}}
	defer p.bin.Empty()
	root, err := parse.Reparse(ctx, articleHTML, &p.bin)
	if err != nil {
		return "", err
	}
	collapseWhitespace(root) // clause convert.collapse
	p.survey = surveyTree(root, articleHTML)
	markdown := p.flatten(p.children(&element{Node: root}))
	return ecma.TrimRight(strings.TrimLeft(markdown, "\t\r\n")), p.err
}

// A pass is one conversion of one tree.
type pass struct {
	writer
	*survey
}

// An element is a node on its way to a rule.
type element struct {
	*tree.Node
	*facts
	content              fragment // its children, joined
	number               float64  // if it is in an ordered list
	place, previousPlace int32    // in the survey: its own, and that of the sibling element before it
	inCode               bool
}

// children converts and joins the children of parent.
func (p *pass) children(parent *element) (content fragment) {
	child := element{place: parent.place + 1, inCode: parent.inCode || tag(parent.Node) == atom.Code}
	first, index := firstNumber(parent.Node), 0.0 // clause convert.item-number
	for n := parent.First; n != nil && p.err == nil; n = n.Next {
		var converted fragment
		switch p.checkContext(); {
		case n.IsElement():
			child.Node, child.facts, child.number = n, &p.facts[child.place], first+index
			converted = p.element(child)
			child.previousPlace, child.place = child.place, child.after
			index++ // clause convert.item-number
		case n.Kind != tree.Text:
		case child.inCode: // clause convert.code
			converted = p.text(n.Data)
		default: // clause convert.escape
			converted = p.text(escape(n.Data))
		}
		content = p.join(content, converted) // clause convert.join
	}
	return content
}

// element converts e by its rule, between its flanks.
func (p *pass) element(e element) fragment {
	outside := p.margin
	if !e.isBlank() && !isFence(e.Node) { // whose rules read no content
		p.indentWithin(&e)
		e.content = p.children(&e)
	}
	if p.err != nil {
		return fragment{}
	}
	converted := p.flanked(&e, outside)
	e.RemoveChildren() // the tree shrinks as the Markdown grows
	return converted
}

// indentWithin sets up what the rule of e does to each line within it.
func (p *pass) indentWithin(e *element) {
	if isQuote(e.Node) { // clause convert.quote
		p.indent(quoteMarker, quoteMarker)
	} else if tag(e.Node) == atom.Li { // clause convert.item-indent
		p.indent(indentation(marker(e)), "")
	}
}

// flanked leaves the margin of e, and applies its rule (clause convert.flanks).
func (p *pass) flanked(e *element, outside *margin) fragment {
	var leading, trailing string
	if !isBlock(e.Node) {
		leading, trailing = p.flanks(e)
	}
	if leading != "" || trailing != "" {
		p.trim(&e.content)
	}
	p.margin = outside
	return concat(p.space(leading), p.applyRule(e), p.space(trailing))
}
