package main

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/canoncheck/canoncheck/tools/mutate/schema"
)

// report prints what needs doing, then the counts, and returns errNotMet if anything does.
func (b *bench) report(out io.Writer, vectorCount int, stale, wrong []string) error {
	var text strings.Builder
	problems := slices.Clone(stale)
	for _, id := range wrong {
		problems = append(problems, "the unmutated reference fails "+id+", which was left out")
	}
	for _, m := range b.mutants {
		place := fmt.Sprintf("%s:%d", shortPath(m.File), m.Line)
		switch {
		case m.killedBy != "" && m.explanation != "":
			problems = append(problems, fmt.Sprintf("%s: delete the explanation, since %s kills %s", place, m.killedBy, m.Key))
		case m.exposedBy != "":
			problems = append(problems, fmt.Sprintf("%s: needs a vector, since %s kills %s", place, m.exposedBy, m.Key))
		case m.killedBy == "" && (m.explanation == "" || b.all):
			fmt.Fprintf(&text, "%s (%d)\t%s\n", place, m.touching, strings.TrimSpace(m.Key+separator+" "+m.explanation))
		}
	}
	for _, problem := range problems {
		text.WriteString(problem + "\n")
	}
	total := tally(b.mutants, func(*mutant) bool { return true })
	b.writeTables(&text, total)
	fmt.Fprintf(&text, "\n%d vectors kill %d of %d mutants. Survivors: %d explained, %d unexplained. Other problems: %d.\n",
		vectorCount-len(wrong), total.killed, total.mutants, total.explained, total.unexplained, len(problems))
	if _, err := io.WriteString(out, text.String()); err != nil {
		return err
	}
	if total.unexplained+len(problems) > 0 {
		return errNotMet
	}
	return nil
}

type counts struct{ mutants, killed, explained, unexplained, baseline int }

func tally(mutants []*mutant, counted func(*mutant) bool) (c counts) {
	for _, m := range mutants {
		if !counted(m) {
			continue
		}
		c.mutants++
		switch {
		case m.killedBy != "":
			c.killed++
		case m.explanation != "":
			c.explained++
		default:
			c.unexplained++
		}
		if m.baseline {
			c.baseline++
		}
	}
	return c
}

// writeTables writes the counts by package and by kind, as one Markdown table.
func (b *bench) writeTables(text *strings.Builder, total counts) {
	columns := 5
	if b.baseline != "" {
		columns++
	}
	line := func(cells ...string) { fmt.Fprintf(text, "| %s |\n", strings.Join(cells[:columns], " | ")) }
	row := func(label string, c counts) {
		line(label, strconv.Itoa(c.mutants), strconv.Itoa(c.killed), strconv.Itoa(c.explained), strconv.Itoa(c.unexplained), strconv.Itoa(c.baseline))
	}
	text.WriteString("\n")
	line("Part", "Mutants", "Killed", "Explained", "Unexplained", "Killed by the baseline")
	line("---", "--:", "--:", "--:", "--:", "--:")
	var packages []string
	for _, m := range b.mutants {
		packages = append(packages, packageOf(m.File))
	}
	for _, pkg := range slices.Compact(packages) {
		row("`"+pkg+"`", tally(b.mutants, func(m *mutant) bool { return packageOf(m.File) == pkg }))
	}
	row("**all**", total)
	for _, kind := range schema.Kinds {
		row("of which "+string(kind), tally(b.mutants, func(m *mutant) bool { return m.Kind == kind }))
	}
}
