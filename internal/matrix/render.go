package matrix

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/run/report"
	"github.com/canoncheck/canoncheck/internal/safetext"
)

// Formats are the ways to render a matrix. The first is for a terminal.
var Formats = []outputs.Format[*Matrix]{
	{Name: "text", Render: (*Matrix).text},
	{Name: "markdown", Render: (*Matrix).markdown},
	{Name: "json", Render: outputs.JSON[*Matrix]},
	{Name: "html", Render: (*Matrix).html},
}

const legend = "A clause is listed if some verifier fails it."

// table returns the rows of a text or Markdown table, less its head. Of the clauses, it has those that someone fails.
func (m *Matrix) table(escape func(string) string, failing, indent string) [][]string {
	rows := [][]string{{"verdict"}, {"suite"}, {"core"}, {"all required"}}
	show := func(c report.Cell) string {
		if c.Failed > 0 {
			return fmt.Sprintf(failing, c)
		}
		return c.String()
	}
	for _, v := range m.Verifiers {
		for i, cell := range []string{escape(string(v.Verdict)), escape(v.SuiteName()), show(v.Core), show(v.Totals)} {
			rows[i] = append(rows[i], cell)
		}
	}
	add := func(prefix string, row *report.Row) {
		cells := []string{prefix + escape(row.Name)}
		for _, cell := range row.Cells {
			cells = append(cells, show(cell))
		}
		rows = append(rows, cells)
	}
	for _, stage := range m.Stages {
		add("", stage)
		for _, clause := range stage.Clauses {
			if slices.ContainsFunc(clause.Cells, func(c report.Cell) bool { return c.Failed > 0 }) && clause.Name != stage.Name {
				add(indent, clause)
			}
		}
	}
	return rows
}

// text numbers the columns, since a verifier's name may be as wide as the screen.
func (m *Matrix) text(w outputs.Writer) error {
	if m.Error != "" {
		w.Printf("No matrix: %s\n", safetext.Line(m.Error))
		return nil
	}
	if warning := m.Warning(); warning != "" {
		w.Printf("%s\n\n", warning)
	}
	head := []string{""}
	for i, v := range m.Verifiers {
		head = append(head, fmt.Sprintf("[%d]", i+1))
		w.Printf("[%d] %s (%s)\n", i+1, v.Name, safetext.Line(v.File))
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table) // w keeps the error
	for _, row := range append([][]string{head}, m.table(safetext.Line, "%s", "  ")...) {
		_, _ = fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	err := table.Flush()
	w.Printf("\n%s\n", legend)
	return err
}

func (m *Matrix) markdown(w outputs.Writer) error {
	w.Printf("# canoncheck: verifiers side by side\n\n")
	if m.Error != "" {
		w.Printf("No matrix: %s\n", safetext.Markdown(m.Error))
		return nil
	}
	if warning := m.Warning(); warning != "" {
		w.Printf("> **%s**\n\n", warning)
	}
	head := []string{""}
	for _, v := range m.Verifiers {
		head = append(head, safetext.Markdown(v.Name+" ("+v.File+")")+":")
	}
	w.Printf("%s\n%s\n", safetext.MarkdownTable(head, m.table(safetext.Markdown, "**%s**", "&emsp;")), legend)
	return nil
}
