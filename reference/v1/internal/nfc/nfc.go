// Package nfc is Normalization Form C of UAX #15, for runs of marks of any length
// (clauses normalize.nfc, normalize.long-runs).
package nfc

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/canoncheck/canoncheck/reference/v1/internal/unidata"
)

// String returns text in NFC.
func String(text string) string {
	var c composer
	var out strings.Builder
	for {
		start := indexUnstable(text)
		if start < 0 {
			return out.String() + text
		}
		rest := strings.TrimLeftFunc(text[start:], isUnstable)
		_, size := utf8.DecodeLastRuneInString(text[:start]) // the character before them may absorb some
		out.WriteString(text[:start-size])
		for _, r := range c.compose(text[start-size : len(text)-len(rest)]) {
			out.WriteRune(r)
		}
		text = rest
	}
}

func isUnstable(r rune) bool { return !unidata.IsStable(r) }

// A composer orders and composes a decomposed text.
type composer struct {
	out     []rune      // the text up to the latest starter
	marks   [256][]rune // the marks since that starter, by class
	classes []uint8     // those that have any
}

// compose returns text in NFC, until the next call. Hangul syllables stay whole, since their jamo would only compose again.
func (c *composer) compose(text string) []rune {
	c.out = c.out[:0]
	for _, r := range text {
		decomposition := unidata.Normalization(r).Text
		if decomposition == "" {
			c.add(r)
		}
		for _, part := range decomposition {
			c.add(part)
		}
	}
	c.placeMarks()
	return c.out
}

func (c *composer) add(r rune) {
	if class := unidata.Normalization(r).Class; class != 0 {
		if len(c.marks[class]) == 0 {
			c.classes = append(c.classes, class)
		}
		c.marks[class] = append(c.marks[class], r)
		return
	}
	c.placeMarks()
	// No composite starts with a mark, so a mark that was left blocks this starter.
	if !c.absorb(len(c.out)-1, r) {
		c.out = append(c.out, r)
	}
}

// placeMarks writes the waiting marks in canonical order. One that the starter
// does not absorb blocks the rest of its class.
func (c *composer) placeMarks() {
	starter := len(c.out) - 1
	slices.Sort(c.classes)
	for _, class := range c.classes {
		marks := c.marks[class]
		c.marks[class] = marks[:0]
		for len(marks) > 0 && c.absorb(starter, marks[0]) {
			marks = marks[1:]
		}
		c.out = append(c.out, marks...)
	}
	c.classes = c.classes[:0]
}

// absorb composes r into the character written at a place, if there is one and the pair has a composite.
func (c *composer) absorb(place int, r rune) bool {
	if place < 0 {
		return false
	}
	composite := unidata.Composite(c.out[place], r)
	if composite != 0 {
		c.out[place] = composite
	}
	return composite != 0
}
