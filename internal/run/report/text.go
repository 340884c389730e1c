package report

import (
	"errors"
	"fmt"
	"slices"
	"text/tabwriter"

	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/prose"
	"github.com/canoncheck/canoncheck/internal/run/cause"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/steps"
)

// How a screen is shared out.
const (
	listedCauses = 10 // after those that are shown in full
	shownIDs     = 3
	stderrLines  = 3
)

// ANSI graphic renditions.
const (
	bold   = "1"
	faint  = "2"
	red    = "1;31"
	green  = "1;32"
	yellow = "1;33"
)

var verdictColours = map[Verdict]string{
	Conformant: green, Partial: yellow, NotConformant: red, None: red, NotOffered: faint, NotSelected: faint,
}

type textWriter struct {
	outputs.Writer
	verbose bool
}

func (w *textWriter) paint(rendition, text string) string {
	if !w.Colour {
		return text
	}
	return "\x1b[" + rendition + "m" + text + "\x1b[0m"
}

// text renders the report for a terminal. The verdict is its last line.
func (r *Report) text(out outputs.Writer) error {
	if out.Stdout && r.Verdict == None && r.Totals.Judged() == 0 {
		return nil // the error says all there is to say
	}
	w := &textWriter{out, r.verbose}
	if excused := r.Excused(); excused != "" {
		w.Printf("%s\n", w.paint(yellow, capitalized(excused)+"."))
	}
	w.Printf("Verifier: %s\n", r.Verifier.Title())
	w.Printf("Suite:    canoncheck %s, %s\n", r.Suite.Version, r.Suite.Digest)
	w.Printf("Vectors:  %s\n", r.Scope())
	w.causes(r)

	w.Printf("\n")
	for _, note := range r.Notes {
		w.Printf("%s %s\n", w.paint(bold, "Note:"), safetext.Line(note))
	}
	for _, feature := range r.Features {
		if feature.Optional && r.Verdict != None {
			w.verdict("Optional feature "+feature.Name, feature.Verdict, feature.Reason)
		}
	}
	if line := r.CoreLine(); line != "" {
		w.Printf("Core: %s\n", line)
	}
	w.verdict("Verdict", r.Verdict, r.Reason)
	return nil
}

// causes shows the first causes with their examples, and lists the next. With verbose, it shows every failure.
func (w *textWriter) causes(r *Report) {
	var listed []Cause
	taughtStderr := false
	for i, c := range r.Causes {
		// No rule would explain a fault, so the first is shown wherever it comes.
		if fault := c.Failures[0].isFault(); i >= cause.Witnesses && !w.verbose && (!fault || taughtStderr) {
			listed = append(listed, c)
			continue
		}
		w.Printf("\n%s %s (%s)\n", w.paint(red, fmt.Sprintf("CAUSE %d of %d:", i+1, len(r.Causes))), w.paint(bold, safetext.Line(c.Title())), c.Weight())
		if c.Hint != nil && slices.ContainsFunc(r.Causes[:i], func(earlier Cause) bool { return earlier.Hint == c.Hint }) {
			c.Hint = nil
		}
		w.facts(c.lesson())
		taughtStderr = taughtStderr || c.Failures[0].isFault()
		w.failures(c.Failures)
	}
	w.failures(r.where(func(result Result) bool { return result.failed() && result.Known }))
	w.list(listed)
	if text := stderrText(r.Verifier.Stderr); text != "" && r.Verdict != None && (w.verbose || len(r.Causes) > 0 && !taughtStderr) {
		if !w.verbose {
			text = ends(text, stderrLines)
		}
		w.Printf("%s\n%s\n", w.paint(bold, "The verifier's stderr:"), safetext.Indent(text, "  | "))
	}
	if len(r.Causes) > 0 && !w.verbose {
		w.Printf("For the whole rule: canoncheck explain CLAUSE. For every failure: --verbose, or --output report.html\n")
	}
}

func (w *textWriter) facts(facts []fact) {
	w.Printf("%s", layOut(facts, func(label string) string { return w.paint(faint, label) }))
}

func (w *textWriter) failures(results []Result) {
	if !w.verbose {
		return
	}
	for _, result := range results {
		w.Printf("\n%s %s%s\n", w.paint(red, "FAIL"), w.paint(bold, safetext.Line(result.ID)), result.coreMark())
		w.facts(lesson(result))
	}
}

func (w *textWriter) list(causes []Cause) {
	if len(causes) == 0 {
		return
	}
	w.Printf("\n%s\n", w.paint(bold, "Then, in this order:"))
	table, rest := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0), 0
	for i, c := range causes {
		if i < listedCauses {
			_, _ = fmt.Fprintf(table, "  %s\t%s\t%s\n", safetext.Line(c.Title()), c.Weight(), safetext.Line(c.Vectors[0])) // w keeps the error
		} else {
			rest += len(c.Vectors)
		}
	}
	_ = table.Flush()
	if rest > 0 {
		w.Printf("  and %s with %s\n", prose.Count(len(causes)-listedCauses, "more cause"), prose.Count(rest, "failure"))
	}
}

func (r Result) coreMark() string {
	if r.inCore() {
		return " (core)"
	}
	return ""
}

func (r Result) isFault() bool { return r.failed() && r.Failure.Kind == steps.KindFault }

func (w *textWriter) verdict(label string, verdict Verdict, reason string) {
	w.Printf("%s: %s", label, w.paint(verdictColours[verdict], string(verdict)))
	if reason != "" {
		w.Printf(" (%s)", safetext.Line(reason))
	}
	w.Printf("\n")
}

// Err says why there is no verdict, with the verifier's stderr. It is nil if there is one.
func (r *Report) Err() error {
	if r.Verdict != None {
		return nil
	}
	if text := stderrText(r.Verifier.Stderr); text != "" {
		return fmt.Errorf("%s\nits stderr:\n%s", safetext.Line(r.Reason), safetext.Indent(text, "  | "))
	}
	return errors.New(safetext.Line(r.Reason))
}
