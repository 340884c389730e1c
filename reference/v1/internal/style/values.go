package style

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
)

// A property is one of the two that can hide an element.
type property struct {
	name   string
	hiding string
	// keywords are those that stand alone, apart from the hiding one.
	keywords []string
	// combinations lists sets of slots. A value may fill any slots of one set, in any order.
	combinations [][]slot
}

// A slot takes one of its keywords.
type slot []string

// Clause style.display-values.
var (
	outside = slot{"block", "inline", "run-in"}
	display = property{
		name:   "display", // clause style.hidden
		hiding: "none",    // clause style.hidden
		keywords: []string{
			"contents", "inline-block", "inline-list-item", "inline-table", "inline-flex", "inline-grid",
			"grid-lanes", "inline-grid-lanes",
			"table-row-group", "table-header-group", "table-footer-group", "table-row", "table-cell",
			"table-column-group", "table-column", "table-caption",
			"ruby-base", "ruby-text", "ruby-base-container", "ruby-text-container",
			"-ms-inline-flexbox", "-ms-grid", "-ms-inline-grid",
			"-webkit-flex", "-webkit-inline-flex", "-webkit-box", "-webkit-inline-box",
			"-moz-inline-stack", "-moz-box", "-moz-inline-box",
		},
		combinations: [][]slot{
			{outside, {"table", "flex", "grid", "ruby", "math"}},
			{outside, {"flow", "flow-root"}, {"list-item"}},
		},
	}
)

// Clause style.visibility-values.
var visibility = property{
	name:     "visibility", // clause style.hidden
	hiding:   "hidden",     // clause style.hidden
	keywords: []string{"visible", "collapse", "force-hidden"},
}

// Clause style.global-values.
var globalKeywords = []string{"initial", "inherit", "unset", "revert", "revert-layer"}

// maxWords is the length of the longest valid value: three keywords and a hack.
const maxWords = 4

// words returns the tokens of a value in lowercase, without space and comments
// (clause style.value). It stops once there are too many to be valid.
func words(value string) []string {
	var list []string
	s := newScanner(ecma.Trim(value))
	for s.skipSpace(); s.token != "" && len(list) <= maxWords; s.skipSpace() {
		list = append(list, ecma.LowerASCII(s.token))
		s.next()
	}
	return list
}

// accepts reports whether the words are a valid value of p (clause style.display-values).
func (p property) accepts(value []string) bool {
	value = withoutHacks(value) // clause style.hacks
	if len(value) == 0 {        // clause style.value
		return false
	}
	if word := value[0]; word == p.hiding || slices.Contains(p.keywords, word) || slices.Contains(globalKeywords, word) {
		return len(value) == 1
	}
	return slices.ContainsFunc(p.combinations, func(slots []slot) bool {
		filled := 0
		for _, keywords := range slots {
			if slices.ContainsFunc(value, func(word string) bool { return slices.Contains(keywords, word) }) {
				filled++
			}
		}
		return filled == len(value)
	})
}

// withoutHacks drops the \0 and \9 with which authors singled out Internet
// Explorer (clause style.hacks). It reuses the storage of value.
func withoutHacks(value []string) []string {
	for i, word := range value {
		keyword, hack, _ := strings.Cut(word, `\`)
		if i == len(value)-1 && (word == `\0` || word == `\9`) {
			return value[:i]
		}
		if strings.IndexAny(hack, "09") == 0 && !strings.ContainsAny(hack, "\n\r\u2028\u2029") {
			value[i] = keyword
		}
	}
	return value
}

// mentionsVar reports whether the text of a value, comments and strings
// included, seems to use a custom property (clause style.var).
func mentionsVar(value string) bool {
	for {
		before, after, found := strings.Cut(value, "var(")
		if !found {
			return false
		}
		if r, _ := utf8.DecodeLastRuneInString(before); before == "" || ecma.IsSpace(r) || strings.ContainsRune("*/(", r) {
			return true
		}
		value = after
	}
}
