package main

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/canoncheck/canoncheck/tools/measurement"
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
		vectorCount-len(wrong), total.Killed, total.Mutants, total.Explained, total.Unexplained, len(problems))
	if _, err := io.WriteString(out, text.String()); err != nil {
		return err
	}
	if total.Unexplained+len(problems) > 0 {
		return errNotMet
	}
	return nil
}

type counts struct {
	Name        string `json:"name,omitempty"`
	Mutants     int    `json:"mutants"`
	Killed      int    `json:"killed"`
	Explained   int    `json:"explained"`
	Unexplained int    `json:"unexplained"`
	Baseline    int    `json:"baseline"`
}

func tally(mutants []*mutant, counted func(*mutant) bool) (c counts) {
	for _, m := range mutants {
		if !counted(m) {
			continue
		}
		c.Mutants++
		switch {
		case m.killedBy != "":
			c.Killed++
		case m.explanation != "":
			c.Explained++
		default:
			c.Unexplained++
		}
		if m.baseline {
			c.Baseline++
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
		line(label, strconv.Itoa(c.Mutants), strconv.Itoa(c.Killed), strconv.Itoa(c.Explained), strconv.Itoa(c.Unexplained), strconv.Itoa(c.Baseline))
	}
	text.WriteString("\n")
	line("Part", "Mutants", "Killed", "Explained", "Unexplained", "Killed by the baseline")
	line("---", "--:", "--:", "--:", "--:", "--:")
	packages, kinds := b.breakdown()
	for _, c := range packages {
		row("`"+c.Name+"`", c)
	}
	row("**all**", total)
	for _, c := range kinds {
		row("of which "+c.Name, c)
	}
}

func (b *bench) breakdown() (packages, kinds []counts) {
	named := func(name string, counted func(*mutant) bool) counts {
		c := tally(b.mutants, counted)
		c.Name = name
		return c
	}
	var names []string
	for _, m := range b.mutants {
		names = append(names, packageOf(m.File))
	}
	for _, pkg := range slices.Compact(slices.Sorted(slices.Values(names))) {
		packages = append(packages, named(pkg, func(m *mutant) bool { return packageOf(m.File) == pkg }))
	}
	for _, kind := range schema.Kinds {
		kinds = append(kinds, named(string(kind), func(m *mutant) bool { return m.Kind == kind }))
	}
	return packages, kinds
}

func (b *bench) save() error {
	packages, kinds := b.breakdown()
	figures := map[string]any{
		"all": tally(b.mutants, func(*mutant) bool { return true }), "packages": packages, "kinds": kinds,
		"baselineVectors": b.baselineVectors, "pages": b.pagesTried, "changePages": b.changePages,
	}
	return measurement.Save("mutants", figures)
}
