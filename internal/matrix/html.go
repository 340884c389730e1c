package matrix

import (
	"fmt"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/outputs/frame"
	"github.com/canoncheck/canoncheck/internal/run/report"
	"github.com/canoncheck/canoncheck/steps"
)

func (m *Matrix) html(w outputs.Writer) error {
	page := frame.Page{Title: "canoncheck: verifiers side by side", Heading: "Verifiers side by side"}
	if m.Error != "" {
		page.Remarks = []frame.Fact{{Label: "No matrix", Text: m.Error}}
		return page.Write(w)
	}
	page.Remarks = []frame.Fact{{Label: "Note", Text: m.Warning()}}
	page.List = &frame.List{
		Heading: "Vectors", Noun: "vector", Search: "by ID, clause or description", Items: m.items,
		Facets: slices.Concat(report.VectorFacets, []frame.Facet{{Name: "verifiers", Label: "Verifiers"}}),
	}
	table := frame.Table{Heading: "By stage and clause", Columns: []string{"stage"}, Rows: []frame.Row{
		{Name: frame.Link{Text: "verdict"}},
		{Name: frame.Link{Text: "core", Address: frame.Filter("core", "yes")}},
		{Name: frame.Link{Text: "all required"}},
	}}
	for i, v := range m.Verifiers {
		column := fmt.Sprintf("[%d] %s", i+1, v.Name)
		page.Facts = append(page.Facts, frame.Fact{Label: fmt.Sprintf("[%d]", i+1), Text: fmt.Sprintf("%s, from %s, on suite %s", v.Name, v.File, v.SuiteName())})
		page.List.Facets = append(page.List.Facets, frame.Facet{Name: fmt.Sprint("verifier-", i+1), Label: column})
		table.Columns = append(table.Columns, column)
		for row, cell := range []frame.Mark{v.Verdict.Mark(), v.Core.Mark(), v.Totals.Mark()} {
			table.Rows[row].Cells = append(table.Rows[row].Cells, cell)
		}
	}
	table.Rows = append(table.Rows, m.Stages.Rows()...)
	page.Tables = []frame.Table{table}
	return page.Write(w)
}

// items lists the vectors that someone fails, and then the rest.
func (m *Matrix) items(yield func(frame.Item) bool) {
	for _, failing := range []bool{true, false} {
		for _, v := range m.vectors {
			if v.has(steps.Failed) == failing && !yield(v.item()) {
				return
			}
		}
	}
}

func (v *vector) has(status steps.Status) bool {
	return slices.ContainsFunc(v.outcomes, func(o outcome) bool { return o.status == status })
}

func (v *vector) item() frame.Item {
	agreement := "none fails"
	if v.has(steps.Failed) {
		agreement = map[bool]string{true: "some fail, some pass", false: "none passes"}[v.has(steps.Passed)]
	}
	item := frame.Item{
		ID: v.id, Name: v.id, Note: v.pins, Keys: append(report.VectorKeys(v.clause, v.core), agreement),
		Facts: []frame.Fact{{Label: "clause", Text: v.rule, Links: []frame.Link{{Text: v.clause, Address: frame.Filter("clause", v.clause)}}}},
	}
	for i, o := range v.outcomes {
		status := strings.ReplaceAll(string(o.status), "-", " ")
		if status == "" {
			status = "not selected"
		}
		column := fmt.Sprintf("[%d] ", i+1)
		item.Keys = append(item.Keys, status)
		item.Marks = append(item.Marks, frame.Mark{Text: column + status, Tone: report.ToneOf(o.status)})
		item.Facts = append(item.Facts,
			frame.Fact{Label: column + "problem", Text: o.message}, frame.Fact{Label: column + "rerun", Text: o.rerun, Kind: frame.Command})
	}
	return item
}
