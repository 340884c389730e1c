package convert

import (
	"strings"

	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// flanks is the whitespace that goes before and after an inline element's markup
// (clauses convert.flanks and convert.flanks-beside-space).
func (p *pass) flanks(e *element) (leading, trailing string) {
	if e.trimmed.isEmpty() {
		leading = p.slice(e.whole.start, e.whole.end)
	} else {
		leading, trailing = p.slice(e.whole.start, e.trimmed.start), p.slice(e.trimmed.end, e.whole.end)
	}
	length := len(leading) + len(trailing)
	if strings.HasSuffix(p.inlineText(e.Prev, e.previousPlace), " ") { // clause convert.flanks-beside-space
		leading = strings.TrimLeft(leading, asciiSpace)
	}
	if strings.HasPrefix(p.inlineText(e.Next, e.after), " ") { // clause convert.flanks-beside-space
		trailing = strings.TrimRight(trailing, asciiSpace)
	}
	p.spend(length - len(leading) - len(trailing))
	return leading, trailing
}

// inlineText is the text of a sibling that shares the element's line (clause convert.flanks-beside-space). If it is an element, it has this place.
func (p *pass) inlineText(sibling *tree.Node, place int32) string {
	switch {
	case sibling == nil || isBlock(sibling):
		return ""
	case sibling.Kind == tree.Text:
		return sibling.Data
	case sibling.IsElement():
		return p.textAt(place)
	}
	return ""
}
