package webpage

import (
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/canoncheck/canoncheck/internal/compare/docgen/dice"
)

func units(text string) int { return len(utf16.Encode([]rune(text))) }

func (w *writer) word() string {
	switch {
	case w.emoji && w.Chance(8):
		return w.One(emoji)
	case w.Chance(3):
		return dice.Pick(w, ornaments)
	case w.language.space == "" && w.Chance(7):
		return " " + w.slug() + " "
	}
	return dice.Pick(w, w.language.words)
}

// slug is an ASCII word.
func (w *writer) slug() string { return dice.Pick(w, english[16:]) }

func (w *writer) words(low, high int) string {
	words := make([]string, w.Between(low, high))
	for i := range words {
		words[i] = w.word()
	}
	return strings.Trim(strings.ReplaceAll(strings.Join(words, w.language.space), "  ", " "), " ")
}

func capital(text string) string {
	letters := []rune(text)
	if len(letters) > 0 {
		letters[0] = unicode.ToUpper(letters[0])
	}
	return string(letters)
}

// label is the text of a link, a button or a heading.
func (w *writer) label() string { return capital(w.words(1, 3)) }

func (w *writer) comma() string { return w.One(w.language.commas) + w.language.space }

func (w *writer) stop() string { return w.One(w.language.stops) }

func (w *writer) sentence() string {
	text := capital(w.words(2, 6))
	for w.Chance(40) {
		text += w.comma() + w.words(2, 5)
	}
	return text + w.stop()
}

// exact is text without commas or full stops, of a length in UTF-16 units.
func (w *writer) exact(length int) string {
	var text []rune
	for length > 0 {
		for _, r := range w.word() + w.language.space {
			atEdge := len(text) == 0 || length == 1 || unicode.IsSpace(text[len(text)-1])
			if r == ',' || r == '.' || unicode.IsSpace(r) && atEdge || utf16.RuneLen(r) > length {
				continue
			}
			text = append(text, r)
			length -= utf16.RuneLen(r)
		}
	}
	return capital(string(text))
}

// untidy widens some spaces, which leaves the collapsed length as it is.
func (w *writer) untidy(text string) string {
	if w.Chance(50) {
		return text
	}
	return strings.Replace(text, " ", w.One("  |  | \u00a0|\u00a0 |\u00a0\u00a0|\n      |\t\t"), w.Between(1, 3))
}

// edge is what an editor leaves at either end of a text: mostly nothing.
func (w *writer) edge() string {
	if w.language.space == "" && w.Chance(12) {
		return "\u3000"
	}
	return w.Maybe(30, w.One(" | | |\u00a0|\u00a0| \u00a0|\u00a0 |\n"))
}

// measured is text of a collapsed and trimmed length, whose raw length is often greater.
func (w *writer) measured(length int) string { return w.edge() + w.untidy(w.exact(length)) + w.edge() }

// length is the collapsed and trimmed length of an element's text, once printed.
func (w *writer) length(n *node) int {
	var text strings.Builder
	var walk func(*node)
	walk = func(n *node) {
		if n.tag == "" {
			text.WriteString(n.text)
		}
		gap := ""
		if lineTags[n.tag] && !w.format.minified {
			gap = " "
		}
		text.WriteString(gap)
		for _, child := range n.children {
			walk(child)
		}
		text.WriteString(gap)
	}
	walk(n)
	return units(strings.Join(strings.Fields(text.String()), " "))
}

// fill adds text to slot, an element within box, until box has the length.
func (w *writer) fill(box, slot *node, length int) *node {
	// The first character brings the whitespace around the slot into the count.
	text := &node{text: "x"}
	slot.add(text)
	text.text = w.untidy(w.exact(max(1, length-w.length(box)+1))) + w.edge()
	return box
}
