package idna

import (
	"strings"
	"unicode/utf8"

	"github.com/canoncheck/canoncheck/reference/v1/internal/unidata"
)

const nonJoiner, joiner = '\u200C', '\u200D'

func isValid(label string) bool {
	for i, r := range label {
		entry := unidata.Host(r)
		if !entry.Has(unidata.Valid) || i == 0 && entry.Has(unidata.Mark) {
			return false
		}
		if (r == nonJoiner || r == joiner) && !mayJoin(label[:i], r, label[i+utf8.RuneLen(r):]) {
			return false
		}
	}
	return true
}

// mayJoin implements the rules of RFC 5892 for the two joiners.
func mayJoin(before string, r rune, after string) bool {
	return lastOf(before, 0).Has(unidata.Virama) || r == nonJoiner &&
		lastOf(before, unidata.Transparent).Has(unidata.JoinsNext) && firstOf(after, unidata.Transparent).Has(unidata.JoinsPrevious)
}

// obeysBidiRule implements section 2 of RFC 5893. No valid character has a class that it forbids everywhere.
func obeysBidiRule(label string) bool {
	const numbers = unidata.EuropeanNumber | unidata.ArabicNumber
	first, last, all := firstOf(label, 0), lastOf(label, unidata.NonSpacing), flagsIn(label)
	switch {
	case first.Has(unidata.LeftToRight):
		return !all.Has(unidata.RightToLeft|unidata.ArabicNumber) && last.Has(unidata.LeftToRight|unidata.EuropeanNumber)
	case first.Has(unidata.RightToLeft):
		return !all.Has(unidata.LeftToRight) && all&numbers != numbers && last.Has(unidata.RightToLeft|numbers)
	}
	return label == ""
}

// firstOf returns the flags of the first character that has none of the skipped ones, or no flags.
func firstOf(text string, skipped unidata.Flags) unidata.Flags {
	r, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(text, having(skipped)))
	return unidata.Host(r).Flags
}

func lastOf(text string, skipped unidata.Flags) unidata.Flags {
	r, _ := utf8.DecodeLastRuneInString(strings.TrimRightFunc(text, having(skipped)))
	return unidata.Host(r).Flags
}

func having(flags unidata.Flags) func(rune) bool {
	return func(r rune) bool { return unidata.Host(r).Has(flags) }
}

func flagsIn(text string) (all unidata.Flags) {
	for _, r := range text {
		all |= unidata.Host(r).Flags
	}
	return all
}
