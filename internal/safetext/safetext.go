// Package safetext keeps text from pages and verifiers inert and legible in a
// terminal, in Markdown, and in XML or HTML.
//
// A character that cannot be seen, or that would act on the display, is written
// as <U+001B>, and a byte that is not UTF-8 as <0xFF>. Line and Block leave only
// characters that XML allows; markup is for encoding/xml or html/template to escape.
package safetext

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

var names = map[rune]string{'\t': "<TAB>", '\n': "<LF>", '\r': "<CR>"}

// Line returns s as one line that is safe to print.
func Line(s string) string { return replace(s, invisible) }

// Block is like Line, but keeps line feeds and tabs.
func Block(s string) string {
	return replace(s, func(r rune) bool { return r != '\n' && r != '\t' && invisible(r) })
}

// Visible is like Block, for text in which each byte matters. It also spells out
// tabs, combining marks and the spaces at the end of a line.
func Visible(s string) string {
	lines := strings.Split(s, "\n")
	for i, line := range lines {
		text := strings.TrimRight(line, " ")
		lines[i] = replace(text, easyToMiss) + strings.Repeat("<SP>", len(line)-len(text))
	}
	return strings.Join(lines, "\n")
}

// Indent returns Block(s), less its final line feeds, with prefix before each
// line, so that no line of s can pass for one of ours.
func Indent(s, prefix string) string {
	return prefix + strings.ReplaceAll(Block(strings.TrimRight(s, "\n")), "\n", "\n"+prefix)
}

// Clip shortens s to at most limit characters, and marks a cut with an ellipsis.
func Clip(s string, limit int) string {
	for i := range s {
		if limit == 0 {
			return s[:i] + "…"
		}
		limit--
	}
	return s
}

func invisible(r rune) bool {
	return !unicode.IsPrint(r) || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
}

func easyToMiss(r rune) bool { return invisible(r) || unicode.In(r, unicode.Mn, unicode.Me) }

func replace(s string, spellOut func(rune) bool) string {
	var out strings.Builder
	for s != "" {
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&out, "<0x%02X>", s[0])
		case !spellOut(r):
			out.WriteString(s[:size])
		case names[r] != "":
			out.WriteString(names[r])
		default:
			fmt.Fprintf(&out, "<%U>", r)
		}
		s = s[size:]
	}
	return out.String()
}
