package normalize

import (
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// nfc returns Normalization Form C (clause normalize.nfc). x/text computes the
// stream-safe variant, which differs only where it has inserted a grapheme joiner.
func nfc(text string) string {
	if streamSafe := norm.NFC.String(text); !strings.Contains(streamSafe, norm.GraphemeJoiner) {
		return streamSafe
	}
	return unboundedNFC(text)
}

// unboundedNFC is the algorithm of UAX #15 on x/text's data, for runs of marks
// of any length (clause normalize.long-runs). Hangul syllables stay whole, since
// their jamo would only compose again.
func unboundedNFC(text string) string {
	c := composer{marks: map[uint8][]rune{}}
	for i, r := range text {
		decomposition := norm.NFC.PropertiesString(text[i:]).Decomposition()
		if decomposition == nil {
			c.add(r)
		}
		for _, part := range string(decomposition) {
			c.add(part)
		}
	}
	c.placeMarks()
	return string(c.out)
}

// A composer orders and composes a decomposed text.
type composer struct {
	out   []rune           // the text up to the latest starter
	marks map[uint8][]rune // the marks since that starter, by combining class
}

func (c *composer) add(r rune) {
	properties := norm.NFC.PropertiesString(string(r))
	if class := properties.CCC(); class != 0 {
		c.marks[class] = append(c.marks[class], r)
		return
	}
	c.placeMarks()
	if properties.BoundaryBefore() || !c.absorb(r) {
		c.out = append(c.out, r)
	}
}

// placeMarks writes the waiting marks in canonical order. One that the starter
// does not absorb blocks the rest of its class.
func (c *composer) placeMarks() {
	if len(c.marks) == 0 {
		return
	}
	var left []rune
	for _, class := range slices.Sorted(maps.Keys(c.marks)) {
		marks := c.marks[class]
		for len(marks) > 0 && c.absorb(marks[0]) {
			marks = marks[1:]
		}
		left = append(left, marks...)
	}
	clear(c.marks)
	c.out = append(c.out, left...)
}

// absorb composes r into the last character written, if the pair has a composite.
// None starts with a mark, so a mark that was left blocks the next starter.
func (c *composer) absorb(r rune) bool {
	if len(c.out) == 0 {
		return false
	}
	last := &c.out[len(c.out)-1]
	composed := []rune(norm.NFC.String(string([]rune{*last, r})))
	if len(composed) != 1 {
		return false
	}
	*last = composed[0]
	return true
}
