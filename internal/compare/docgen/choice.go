package docgen

import (
	"html"
	"strings"

	"github.com/canoncheck/canoncheck/internal/compare/docgen/dice"
)

// list splits a table of choices at each "|".
func list(choices string) []string { return strings.Split(choices, "|") }

// some joins between low and high results of part.
func (w *writer) some(low, high int, part func() string) string {
	var out strings.Builder
	for range w.Between(low, high) {
		out.WriteString(part())
	}
	return out.String()
}

// option is a way to write a part, with its relative frequency.
type option struct {
	weight int
	write  func() string
}

func (w *writer) weighted(options ...option) string {
	return dice.Weighted(w, options, func(o option) int { return o.weight }).write()
}

// nested is some for parts that may hold themselves. Deep down it gives a word.
func (w *writer) nested(low, high int, part func() string) string {
	const deepest = 3
	if w.depth >= deepest {
		return w.word()
	}
	w.depth++
	defer func() { w.depth-- }()
	return w.some(low, high, part)
}

func element(name, attributes, content string) string {
	return "<" + name + attributes + ">" + content + "</" + name + ">"
}

func attribute(name, value string) string { return " " + name + `="` + html.EscapeString(value) + `"` }

// within wraps content in a chain of elements, the outermost first.
func within(content string, names ...string) string {
	for i := range names {
		content = element(names[len(names)-1-i], "", content)
	}
	return content
}
