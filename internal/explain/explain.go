// Package explain shows, for people, what each stage of the reference made of one page.
package explain

import (
	"fmt"
	"strings"

	"github.com/canoncheck/canoncheck/internal/safetext"
	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

// Without full, a stage and an attempt's removals are cut to about a screen each.
const (
	mostCharacters = 1500
	mostRemovals   = 12
)

type writer struct {
	strings.Builder
	full bool
}

// Text describes the stages of a page. Whatever came from the page is made safe for a terminal.
func Text(stages v1.Stages, format v1.Format, full bool) string {
	w := &writer{full: full}
	w.stage("1. Decoded", stages.Decoded)
	if format == v1.HTML {
		w.stage("2. Parsed and stripped", stages.Stripped)
		w.printf("\nHeadings are compared with the title \"%s\".\n", safetext.Line(stages.Title))
		for i, attempt := range stages.Attempts {
			w.attempt(i+1, attempt)
		}
		if stages.Fallback {
			w.stage("No attempt found text, so the article is the whole body (attempts.fallback)", stages.Article)
		} else {
			w.stage("Article", stages.Article)
		}
		w.stage("3. Converted", stages.Converted)
	}
	w.stage("4. Normalized", stages.Result.Markdown)
	if stages.Result.Thin {
		w.printf("\n5. Thin, so there is no contentHash (thin.length)\n")
	} else {
		w.printf("\n5. Not thin\n\n6. Hashed\n    contentHash  %s\n", stages.Result.ContentHash)
	}
	w.printf("    rawHash      %s\n", stages.Result.RawHash)
	return w.String()
}

func (w *writer) printf(format string, args ...any) { _, _ = fmt.Fprintf(w, format, args...) }

func (w *writer) stage(heading, text string) {
	shown := []rune(text)
	if !w.full {
		shown = shown[:min(len(shown), mostCharacters)]
	}
	excerpt := string(shown)
	w.printf("\n%s\n%s\n", heading, safetext.Indent(safetext.Visible(excerpt), "    | "))
	if rest := len(text) - len(excerpt); rest > 0 {
		w.printf("    and %d more bytes, which --full shows\n", rest)
	}
}

func (w *writer) attempt(number int, attempt v1.Attempt) {
	w.printf("\nAttempt %d, %s: text length %d", number, rulesOf(attempt), attempt.Length)
	if attempt.Chosen {
		w.printf(", chosen")
	}
	w.printf("\n")
	for _, candidate := range attempt.Candidates {
		w.printf("    candidate  %-22.3f  %s\n", candidate.Score, safetext.Line(candidate.Element))
	}
	if attempt.Top == "" {
		w.printf("    selected   the whole body (select.whole-body)\n")
	} else {
		w.printf("    selected   %s\n", safetext.Line(attempt.Top))
	}
	for i, removal := range attempt.Removed {
		if i == mostRemovals && !w.full {
			w.printf("    and %d more removals, which --full shows\n", len(attempt.Removed)-i)
			break
		}
		w.printf("    removed    %-22s  %s", removal.Clause, safetext.Line(removal.Element))
		if removal.Text != "" {
			w.printf("  \"%s\"", safetext.Line(removal.Text))
		}
		w.printf("\n")
	}
}

// rulesOf says what an attempt no longer does (clause attempts.order).
func rulesOf(attempt v1.Attempt) string {
	switch {
	case attempt.DropsUnlikely:
		return "with all rules"
	case attempt.WeighsNames:
		return "keeping unlikely elements"
	case attempt.CleansConditionally:
		return "also ignoring class and id weights"
	}
	return "also without conditional cleaning"
}
