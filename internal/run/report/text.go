package report

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/steps"
)

// How a screen is shared out when there are more than fewFailures.
const (
	fewFailures  = 4
	shownClauses = 8
	shownFaults  = 4
	shownIDs     = 3
)

// order says how the failures of one cause are listed.
const order = "the core first and then the earliest stage"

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
	strings.Builder
	colour, verbose bool
}

func (w *textWriter) printf(format string, args ...any) { fmt.Fprintf(&w.Builder, format, args...) }

func (w *textWriter) paint(rendition, text string) string {
	if !w.colour {
		return text
	}
	return "\x1b[" + rendition + "m" + text + "\x1b[0m"
}

// text renders the report for a terminal. The verdict is its last line.
func (r *Report) text(colour bool) []byte {
	w := &textWriter{colour: colour, verbose: r.verbose}
	if excused := r.Excused(); excused != "" {
		w.printf("%s\n", w.paint(yellow, capitalized(excused)+"."))
	}
	w.printf("Verifier: %s\n", r.Verifier.Title())
	w.printf("Suite:    canoncheck %s, %s\n", r.Suite.Version, r.Suite.Digest)
	w.printf("Vectors:  %s\n", r.Scope())
	w.failures(r)

	w.WriteString("\n")
	for _, note := range r.Notes {
		w.printf("%s %s\n", w.paint(bold, "Note:"), safetext.Line(note))
	}
	for _, feature := range r.Features {
		if feature.Optional && r.Verdict != None {
			w.verdict("Optional feature "+feature.Name, feature.Verdict, feature.Reason)
		}
	}
	if line := r.CoreLine(); line != "" {
		w.printf("Core: %s\n", line)
	}
	w.verdict("Verdict", r.Verdict, r.Reason)
	return []byte(w.String())
}

// failures shows each hint with the failures that it explains, and then the others.
func (w *textWriter) failures(r *Report) {
	failures := r.where(Result.unexpected)
	if w.verbose {
		failures = r.where(Result.failed)
	}
	var taught []Result
	for _, c := range r.causes(failures) {
		if c.Hint != nil {
			w.printf("\n%s %s\n      (%s)\n", w.paint(yellow, "Hint:"), c.Hint.Message, c.Hint.weight())
		} else if len(c.Failures) > 0 && len(r.Hints) > 0 {
			w.printf("\n%s\n", w.paint(bold, "No hint explains "+count(len(c.Failures), "failure")+":"))
		}
		lessons := c.Failures
		if !w.verbose && len(failures) > fewFailures {
			lessons = c.samples(len(taught), len(r.Hints))
			if c.Hint != nil && len(c.Failures) > 0 {
				w.printf("      %s\n", safetext.Line(firstOf(ids(c.Failures), shownIDs)))
			}
		}
		for _, result := range lessons {
			w.lesson(result, !w.verbose && r.Totals.selected() > 1)
		}
		taught = append(taught, lessons...)
		if c.Hint == nil && len(failures) > fewFailures && len(c.Failures) > 0 {
			w.byClause(r, c.Failures)
		}
	}
	if len(taught) < len(failures) {
		w.faults(failures, taught)
		w.printf("\n%d of %d failures are shown in full. For more: --verbose, --clause NAME, or --output report.html\n", len(taught), len(failures))
	}
	if r.Verdict != None && (len(failures) > 0 || w.verbose) {
		w.stderr(r.Verifier.Stderr, taught)
	}
}

func (w *textWriter) lesson(result Result, brief bool) {
	w.printf("\n%s %s%s\n", w.paint(red, "FAIL"), w.paint(bold, safetext.Line(result.ID)), result.coreMark())
	w.WriteString(layOut(lesson(result, brief), func(label string) string { return w.paint(faint, label) }))
}

func (r Result) coreMark() string {
	if r.inCore() {
		return " (core)"
	}
	return ""
}

// samples returns the failures to show in full when there are many. With hints, one is enough.
func (c cause) samples(shown, hints int) []Result {
	switch {
	case len(c.Failures) == 0 || shown > 0:
		return nil
	case hints > 0:
		return c.Failures[:1]
	}
	return twoCauses(c.Failures)
}

// twoCauses returns the first failure, and one that is likely to have another cause.
func twoCauses(failures []Result) []Result {
	first := failures[0]
	for _, differs := range []func(Result) bool{
		func(r Result) bool { return r.isFault() && !first.isFault() },
		func(r Result) bool { return r.Clause != first.Clause && !r.isFault() },
		func(r Result) bool { return r.Failure.Kind != first.Failure.Kind },
	} {
		if i := slices.IndexFunc(failures, differs); i >= 0 {
			return []Result{first, failures[i]}
		}
	}
	return []Result{first}
}

func (r Result) isFault() bool { return r.failed() && r.Failure.Kind == steps.KindFault }

func (w *textWriter) byClause(r *Report, failures []Result) {
	selected := map[string]int{}
	for _, result := range r.Results {
		selected[result.heading()]++
	}
	groups := groupBy(failures, Result.heading)
	shown := groups
	if !w.verbose {
		shown = groups[:min(len(groups), shownClauses)]
	}
	width := 0
	for _, group := range shown {
		width = max(width, len(group[0].heading()))
	}
	w.printf("\n%s\n", w.paint(bold, "By clause, "+order+":"))
	for _, group := range shown {
		name, listed := group[0].heading(), 1
		if len(groups) <= fewFailures {
			listed = 2 * fewFailures
		}
		w.printf("  %-*s %3d of %-3d %s\n", width, safetext.Line(name), len(group), selected[name], safetext.Line(firstOf(ids(group), listed)))
	}
	if rest := groups[len(shown):]; len(rest) > 0 {
		w.printf("  and %s under %s\n", count(len(slices.Concat(rest...)), "failure"), count(len(rest), "more clause"))
	}
}

// faults names the cause of each kind of fault, which no rule would explain.
func (w *textWriter) faults(failures, taught []Result) {
	faults := slices.DeleteFunc(slices.Clone(failures), func(r Result) bool { return !r.isFault() })
	if len(faults) == 0 || len(faults) == 1 && slices.ContainsFunc(taught, Result.isFault) {
		return
	}
	groups := groupBy(faults, func(r Result) string { return r.Failure.Message })
	w.printf("%s\n", w.paint(bold, count(len(faults), "fault")+", after each of which the verifier was stopped:"))
	for _, group := range groups[:min(len(groups), shownFaults)] {
		w.printf("  %s: %s\n", safetext.Line(firstOf(ids(group), 1)), safetext.Line(group[0].Failure.Message))
	}
}

// stderr shows what the verifier logged, unless a fault has shown its part of that.
func (w *textWriter) stderr(stderr string, taught []Result) {
	text := stderrText(stderr)
	if text == "" || !w.verbose && slices.ContainsFunc(taught, func(r Result) bool { return r.Failure.Stderr != "" }) {
		return
	}
	if !w.verbose {
		text = ends(text)
	}
	w.printf("\n%s\n%s\n", w.paint(bold, "The verifier's stderr:"), safetext.Indent(text, "  | "))
}

func (w *textWriter) verdict(label string, verdict Verdict, reason string) {
	w.printf("%s: %s", label, w.paint(verdictColours[verdict], string(verdict)))
	if reason != "" {
		w.printf(" (%s)", safetext.Line(reason))
	}
	w.WriteString("\n")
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
