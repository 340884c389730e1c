package report

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/outputs/frame"
	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/internal/prose"
	"github.com/canoncheck/canoncheck/internal/verify"
)

// The rows of a table on the page: those in view at first, and all.
const (
	unfoldedRows = 8
	pageRows     = 1000
)

var findingTones = map[verify.Finding]frame.Tone{
	verify.Contradicted: frame.Bad, verify.Verified: frame.Good, verify.Changed: frame.Quiet, verify.NoPage: frame.Quiet,
	verify.Undecided: frame.Warning, verify.OtherAttester: frame.Warning, verify.Withdrawn: frame.Warning,
}

func (r *Report) html(w outputs.Writer) error {
	page := frame.Page{
		Title: "canoncheck audit: " + string(r.Verdict), Heading: "Audit",
		Verdicts: []frame.Mark{{Text: string(r.Verdict), Tone: []frame.Tone{frame.Good, frame.Bad, frame.Warning}[r.ExitCode]}},
		Facts:    []frame.Fact{{Label: "audited", Text: r.Scope() + ": " + r.Tally()}, {Label: "exit code", Text: fmt.Sprint(r.ExitCode)}},
	}
	if !r.Complete && r.Verdict != Incomplete {
		page.Verdicts = append(page.Verdicts, frame.Mark{Text: string(Incomplete), Tone: frame.Warning})
	}
	for _, finding := range r.found() {
		page.Facts = append(page.Facts, frame.Fact{Label: string(finding), Text: meanings[finding] + ":", Links: []frame.Link{
			{Text: prose.Count(r.Totals[finding], "record"), Address: frame.Filter("finding", string(finding))},
		}})
	}
	remarks := r.Remarks()
	notes := len(remarks) - len(r.Problems) // what cut the audit short goes first
	page.Remarks = slices.Concat(remarks[notes:], remarks[:notes])
	if len(r.Results) > 0 {
		page.Tables = []frame.Table{r.pageTable("attester", r.ByAttester), r.pageTable("host", r.ByHost)}
		page.List = &frame.List{
			Heading: "Records", Noun: "record", Search: "by host, URL, UID, attester or reason", InFacts: true, Items: r.items,
			Facets: []frame.Facet{{Name: "finding", Label: "Finding"}, {Name: "host", Label: "Host", Exact: true}, {Name: "attester", Label: "Attester"}},
		}
	}
	return page.Write(w)
}

// pageTable has a row for each group, whose name leads to its records.
func (r *Report) pageTable(facet string, groups []Group) frame.Table {
	totals, found := r.groupTable(facet, groups, pageRows), r.found()
	var rows []frame.Row
	for i, cells := range totals.Rows {
		row := frame.Row{Name: frame.Link{Text: cells[0]}, Cells: []frame.Mark{{Text: cells[1]}}}
		if len(groups) <= pageRows || i < pageRows-1 { // or else it is the sum of the rest
			row.Name.Address = frame.Filter(facet, cells[0])
		}
		for column, finding := range found {
			row.Cells = append(row.Cells, frame.Mark{})
			if count := cells[2+column]; count != "0" {
				row.Cells[1+column] = frame.Mark{Text: count, Tone: findingTones[finding]}
			}
		}
		rows = append(rows, row)
	}
	if len(rows) > unfoldedRows+1 {
		rows = append(rows[:unfoldedRows:unfoldedRows], frame.Row{Name: frame.Link{Text: fmt.Sprint(len(groups)-unfoldedRows, " more")}, Under: rows[unfoldedRows:]})
	}
	return frame.Table{Heading: "By " + facet, Columns: totals.Header, Rows: rows}
}

func (r *Report) items(yield func(frame.Item) bool) {
	for _, result := range r.gravestFirst() {
		item := frame.Item{
			Marks: []frame.Mark{{Text: string(result.Finding), Tone: findingTones[result.Finding]}}, Name: cmp.Or(result.URL, result.UID, result.Origin),
			Keys:  []string{string(result.Finding), cmp.Or(pages.Host(result.URL), notKnown), cmp.Or(result.Attester, notKnown)},
			Facts: result.Details(),
		}
		if !yield(item) {
			return
		}
	}
}
