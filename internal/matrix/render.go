package matrix

import (
	"bytes"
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
	outputs.Plain("text", (*Matrix).text, ".txt", ".log"),
	outputs.Plain("markdown", (*Matrix).markdown, ".md"),
	outputs.Plain("json", func(m *Matrix) ([]byte, error) { return safetext.JSON(m) }, ".json"),
	{Name: "html", Extensions: []string{".html", ".htm"}, Stream: writeHTML},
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
func (m *Matrix) text() ([]byte, error) {
	var out bytes.Buffer
	if m.Error != "" {
		fmt.Fprintf(&out, "No matrix: %s\n", safetext.Line(m.Error))
		return out.Bytes(), nil
	}
	if warning := m.Warning(); warning != "" {
		fmt.Fprintf(&out, "%s\n\n", warning)
	}
	head := []string{""}
	for i, v := range m.Verifiers {
		head = append(head, fmt.Sprintf("[%d]", i+1))
		fmt.Fprintf(&out, "[%d] %s (%s)\n", i+1, v.Name, safetext.Line(v.File))
	}
	table := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table) // a buffer takes every write
	for _, row := range append([][]string{head}, m.table(safetext.Line, "%s", "  ")...) {
		_, _ = fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	err := table.Flush()
	fmt.Fprintf(&out, "\n%s\n", legend)
	return out.Bytes(), err
}

func (m *Matrix) markdown() ([]byte, error) {
	out := []byte("# canoncheck: verifiers side by side\n\n")
	if m.Error != "" {
		return fmt.Appendf(out, "No matrix: %s\n", safetext.Markdown(m.Error)), nil
	}
	if warning := m.Warning(); warning != "" {
		out = fmt.Appendf(out, "> **%s**\n\n", warning)
	}
	head := []string{""}
	for _, v := range m.Verifiers {
		head = append(head, safetext.Markdown(v.Name+" ("+v.File+")")+":")
	}
	return fmt.Appendf(out, "%s\n%s\n", safetext.MarkdownTable(head, m.table(safetext.Markdown, "**%s**", "&emsp;")), legend), nil
}
