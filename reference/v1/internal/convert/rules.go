package convert

import (
	"strings"

	"golang.org/x/net/html/atom"
)

// kelvinQuote lowercases to "blockquote" (clause convert.names).
const kelvinQuote = "bloc\u212Aquote"

// applyRule converts e by the one rule that takes it.
func (p *plugin) applyRule(e element) fragment {
	if e.isBlank() {
		if isBlock(e.Node) {
			return p.text("\n\n")
		}
		return fragment{}
	}
	if e.Data == kelvinQuote {
		return p.quote(e)
	}
	switch tag(e.Node) {
	case atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		level := int(e.Data[1] - '0')
		return p.block(concat(p.text(strings.Repeat("#", level)+" "), p.content(e)))
	case atom.Br:
		return p.text("  \n")
	case atom.Hr:
		return p.block(p.text("* * *"))
	case atom.Blockquote:
		return p.quote(e)
	case atom.Ul, atom.Ol:
		return p.list(e)
	case atom.Li:
		return p.item(e)
	case atom.Em, atom.I:
		return p.emphasis(e, "*")
	case atom.Strong, atom.B:
		return p.emphasis(e, "**")
	case atom.Code:
		return p.inlineCode(e)
	case atom.Img:
		return p.image(e)
	case atom.A:
		return p.link(e)
	case atom.Pre:
		if tag(e.FirstChild) == atom.Code {
			return p.fence(e.FirstChild)
		}
	}
	if isBlock(e.Node) {
		return p.block(p.content(e))
	}
	return p.content(e)
}

// block sets content apart (clause convert.block).
func (p *plugin) block(content fragment) fragment {
	return p.around("\n\n", content, "\n\n")
}

// emphasis implements clause convert.emphasis.
func (p *plugin) emphasis(e element, delimiter string) fragment {
	content := p.content(e)
	if content.isBlank() {
		return fragment{}
	}
	return p.around(delimiter, content, delimiter)
}

// quote implements clause convert.quote.
func (p *plugin) quote(e element) fragment {
	const marker = "> "
	p.indent(marker, marker)
	content := p.content(e)
	p.outdent()
	content.cutLeadingNewlines()
	content.cutTrailingNewlines()
	return p.block(concat(p.text(marker), content))
}
