// Package normalize is step 4, from Markdown to canonical Markdown (docs/spec/v1/normalize.md).
package normalize

import (
	"strings"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/nfc"
	"github.com/canoncheck/canoncheck/reference/v1/internal/notice"
)

// Text returns the canonical form of markdown.
func Text(markdown string, log *notice.Log) string {
	text := nfc.String(markdown) // clause normalize.nfc
	nfc.Notice(log, markdown, text)
	text = strings.ReplaceAll(text, "\r\n", "\n")                // clause normalize.newlines
	text = strings.ReplaceAll(text, "\r", "\n")                  // clause normalize.newlines
	for _, lineEnd := range []string{"\n", "\u2028", "\u2029"} { // clause normalize.trailing-spaces
		text = stripBefore(text, lineEnd)
	}
	return ecma.Trim(collapseBlankLines(text)) + "\n"
}

// stripBefore removes the spaces and tabs that precede each lineEnd (clause
// normalize.trailing-spaces). Those of the last line are left to the trim.
func stripBefore(text, lineEnd string) string {
	var out strings.Builder
	for {
		line, rest, found := strings.Cut(text, lineEnd)
		if !found {
			return out.String() + text
		}
		out.Grow(len(text))
		out.WriteString(strings.TrimRight(line, " \t"))
		out.WriteString(lineEnd)
		text = rest
	}
}

// collapseBlankLines shortens each run of newlines to at most two (clause normalize.blank-lines).
func collapseBlankLines(text string) string {
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(text, "\n\n\n")
		if !found {
			return out.String() + text
		}
		out.Grow(len(text))
		out.WriteString(before)
		out.WriteString("\n\n")
		text = strings.TrimLeft(rest, "\n")
	}
}
