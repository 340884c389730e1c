package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/steps"
)

// fact is a labelled part of a lesson. Its text is safe to print, and may have several lines.
type fact struct{ label, text string }

// What a brief lesson keeps of an input or of stderr.
const (
	briefLines = 8
	briefHead  = 160 // characters
	briefTail  = 320
)

// lesson explains a failure: the rule, the input, what went wrong, and how to repeat it.
func lesson(result Result, brief bool) []fact {
	f := result.Failure
	input, stderr := f.Input, stderrText(f.Stderr)
	if brief {
		input, stderr = ends(input), ends(stderr)
	}
	clause := result.Clause
	if f.Rule != "" {
		clause += ": " + f.Rule
	}
	facts := []fact{
		{"clause", safetext.Line(clause)},
		{"pins", safetext.Line(result.Pins)},
		{"input", gutter(input)},
	}
	if !brief {
		facts = append(facts, fact{"url", safetext.Line(f.URL)})
	}
	facts = append(facts, fact{"problem", safetext.Line(f.Message)})
	facts = append(facts, f.evidence()...)
	if !brief && f.comparesTexts() {
		facts = append(facts, fact{"diff", unified(f.Want, f.Got)})
	}
	return append(facts, fact{"stderr", gutter(stderr)}, fact{"rerun", safetext.Line(f.Rerun)})
}

func (f *Failure) comparesTexts() bool {
	return f.Kind == steps.KindMarkdown || f.Kind == steps.KindResult
}

// evidence shows the first difference.
func (f *Failure) evidence() []fact {
	if d, ok := safetext.FirstDifference(f.Want, f.Got); ok && f.comparesTexts() {
		at := fmt.Sprintf("line %d, column %d: want %s, got %s", d.Line, d.Column, d.WantChar, d.GotChar)
		return []fact{{"at", at}, {"want", d.Want}, {"got", d.Got}}
	}
	const width = 100 // a hash, or a text near the thin threshold
	return []fact{{"want", safetext.Line(safetext.Clip(f.Want, width))}, {"got", safetext.Line(safetext.Clip(f.Got, width))}}
}

// layOut puts each fact that has a text after its label.
func layOut(facts []fact, style func(label string) string) string {
	const indent = "           "
	var out strings.Builder
	for _, f := range facts {
		if f.text != "" {
			label := fmt.Sprintf("  %-*s", len(indent)-2, f.label+":")
			out.WriteString(style(label) + strings.ReplaceAll(f.text, "\n", "\n"+indent) + "\n")
		}
	}
	return out.String()
}

// plainLesson is the whole lesson, without colour.
func plainLesson(result Result) string {
	return layOut(lesson(result, false), func(label string) string { return label })
}

func stderrText(stderr string) string {
	return safetext.Block(strings.TrimRight(strings.ReplaceAll(stderr, "\r\n", "\n"), "\n"))
}

func gutter(text string) string {
	if text == "" {
		return ""
	}
	return safetext.Indent(text, "| ")
}

// ends keeps the start and the end of a text. Runtimes name the cause of a crash
// at one of them, and an input tends to have its point last, after some filler.
func ends(text string) string {
	text = strings.TrimRight(text, "\n")
	if chars := []rune(text); len(chars) > briefHead+briefTail {
		text = string(chars[:briefHead]) + "…\n…" + string(chars[len(chars)-briefTail:])
	}
	lines := strings.Split(text, "\n")
	if len(lines) > briefLines {
		lines = slices.Concat(lines[:briefLines/2-1], []string{"…"}, lines[len(lines)-briefLines/2:])
	}
	return strings.Join(lines, "\n")
}
