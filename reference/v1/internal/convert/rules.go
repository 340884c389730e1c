package convert

import (
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// applyRule converts e by the one rule that takes it.
func (p *pass) applyRule(e *element) fragment {
	if e.isBlank() { // clause convert.blank
		if isBlock(e.Node) {
			return p.text("\n\n")
		}
		return fragment{}
	}
	if isQuote(e.Node) { // clause convert.quote
		return p.quote(e)
	}
	if isFence(e.Node) { // clause convert.fence
		return p.fence(e.First, p.textAt(e.place+1))
	}
	switch tag(e.Node) {
	case atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6: // clause convert.heading
		level := int(e.Data[1] - '0')
		return p.block(concat(p.text(strings.Repeat("#", level)+" "), e.content))
	case atom.Br: // clause convert.break
		return p.text("  \n")
	case atom.Hr: // clause convert.rule
		return p.block(p.text("* * *"))
	case atom.Ul, atom.Ol: // clause convert.list
		return p.list(e)
	case atom.Li: // clause convert.item
		return p.item(e)
	case atom.Em, atom.I: // clause convert.emphasis
		return p.emphasis(e, "*")
	case atom.Strong, atom.B: // clause convert.emphasis
		return p.emphasis(e, "**")
	case atom.Code: // clause convert.code
		return p.inlineCode(e)
	case atom.Img: // clause convert.image
		return p.image(e)
	case atom.A: // clause convert.link
		return p.link(e)
	}
	if isBlock(e.Node) { // clause convert.block
		return p.block(e.content)
	}
	return e.content
}

// block sets content apart (clause convert.block).
func (p *pass) block(content fragment) fragment {
	return p.around("\n\n", content, "\n\n")
}

// emphasis implements clause convert.emphasis.
func (p *pass) emphasis(e *element, delimiter string) fragment {
	if e.content.isBlank() {
		return fragment{}
	}
	return p.around(delimiter, e.content, delimiter)
}

const quoteMarker = "> " // clause convert.quote

// isQuote also takes the name with a Kelvin sign, which lowercases to "blockquote" (clause convert.names).
func isQuote(n *tree.Node) bool {
	return tag(n) == atom.Blockquote || n.Data == "bloc\u212Aquote" // clause convert.quote
}

// quote implements clause convert.quote.
func (p *pass) quote(e *element) fragment {
	e.content.cutLeadingNewlines()
	e.content.cutTrailingNewlines()
	return p.block(concat(p.text(quoteMarker), e.content))
}
