package convert

import (
	"strings"

	"golang.org/x/net/html"
)

// flanks is the whitespace that goes before and after an inline element's markup
// (clauses convert.flanks and convert.flanks-beside-space).
func (p *pass) flanks(e element) (leading, trailing string) {
	if e.trimmed.isEmpty() {
		leading = p.slice(e.whole.start, e.whole.end)
	} else {
		leading, trailing = p.slice(e.whole.start, e.trimmed.start), p.slice(e.trimmed.end, e.whole.end)
	}
	length := len(leading) + len(trailing)
	if strings.HasSuffix(p.inlineText(e.PrevSibling), " ") {
		leading = strings.TrimLeft(leading, asciiSpace)
	}
	if strings.HasPrefix(p.inlineText(e.NextSibling), " ") {
		trailing = strings.TrimRight(trailing, asciiSpace)
	}
	p.spend(length - len(leading) - len(trailing))
	return leading, trailing
}

// inlineText is the text of a sibling that shares the element's line.
func (p *pass) inlineText(sibling *html.Node) string {
	switch {
	case sibling == nil || isBlock(sibling):
		return ""
	case sibling.Type == html.TextNode:
		return sibling.Data
	}
	return p.textOf(sibling)
}
