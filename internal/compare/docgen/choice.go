package docgen

import (
	"html"
	"strings"
)

// list splits a table of choices at each "|".
func list(choices string) []string { return strings.Split(choices, "|") }

func (w *writer) chance(percent int) bool { return w.random.IntN(100) < percent }

// between includes both ends.
func (w *writer) between(low, high int) int { return low + w.random.IntN(high-low+1) }

// near returns one of the thresholds, or a neighbour of it.
func (w *writer) near(thresholds ...int) int { return pick(w, thresholds) + w.between(-1, 1) }

func pick[T any](w *writer, choices []T) T { return choices[w.random.IntN(len(choices))] }

// one picks from choices that "|" separates. A repeated choice is likelier.
func (w *writer) one(choices string) string { return pick(w, list(choices)) }

// maybe returns text with the given chance, and otherwise nothing.
func (w *writer) maybe(percent int, text string) string {
	if w.chance(percent) {
		return text
	}
	return ""
}

// some joins between low and high results of part.
func (w *writer) some(low, high int, part func() string) string {
	var out strings.Builder
	for range w.between(low, high) {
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
	total := 0
	for _, o := range options {
		total += o.weight
	}
	roll := w.random.IntN(total)
	for roll >= options[0].weight {
		roll -= options[0].weight
		options = options[1:]
	}
	return options[0].write()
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
