package unidata

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Lower is JavaScript's toLowerCase.
func Lower(s string) string {
	var out strings.Builder
	for i, r := range s {
		switch {
		case r < utf8.RuneSelf:
			out.WriteRune(unicode.ToLower(r))
		case r == 'Σ' && endsWord(s[:i], s[i+len("Σ"):]):
			out.WriteRune('ς')
		case Case(r).Text != "":
			out.WriteString(Case(r).Text)
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

// endsWord is Unicode's condition Final_Sigma, for the text on both sides of a letter.
func endsWord(before, after string) bool {
	isIgnorable := func(r rune) bool { return Case(r).Has(CaseIgnorable) }
	previous, _ := utf8.DecodeLastRuneInString(strings.TrimRightFunc(before, isIgnorable))
	next, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(after, isIgnorable))
	return Case(previous).Has(Cased) && !Case(next).Has(Cased)
}
