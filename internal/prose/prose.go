// Package prose puts numbers into sentences.
package prose

import (
	"strconv"
	"strings"
)

// Number writes n with commas, as in 1,200.
func Number(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// Count writes n and a regular noun, as in "1 page" or "1200 pages". It has no commas, since scripts read some counts.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// FirstOf joins up to limit names, and counts the others, as in "a, b and 3 more".
func FirstOf(names []string, limit int) string {
	if len(names) > limit {
		return strings.Join(names[:limit], ", ") + " and " + strconv.Itoa(len(names)-limit) + " more"
	}
	return strings.Join(names, ", ")
}
