package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/outputs/frame"
	"github.com/canoncheck/canoncheck/internal/run/selection"
	"github.com/canoncheck/canoncheck/steps"
)

// This file holds what the page of one run shares with the matrix of several.

// Stages counts results by stage and clause, in the order of their first appearance.
type Stages []*Row

// Row is a stage or a clause, with a cell for each run.
type Row struct {
	Name    string `json:"name"`
	Cells   []Cell `json:"cells"`
	Clauses Stages `json:"clauses,omitempty"`
}

// Cell counts selected vectors. Those that neither passed nor failed were not offered or not run.
type Cell struct {
	Passed int `json:"passed"`
	Failed int `json:"failed"`
	Total  int `json:"total"`
}

// Count adds a result in one of several runs.
func (s *Stages) Count(clause string, status steps.Status, run, runs int) {
	stage := s.row(selection.Stage(clause), runs)
	stage.Cells[run].Count(status)
	stage.Clauses.row(clause, runs).Cells[run].Count(status)
}

func (s *Stages) row(name string, runs int) *Row {
	i := slices.IndexFunc(*s, func(row *Row) bool { return row.Name == name })
	if i < 0 {
		i, *s = len(*s), append(*s, &Row{Name: name, Cells: make([]Cell, runs)})
	}
	return (*s)[i]
}

// Rows returns the stages for a page. Each unfolds to its clauses, which lead to their vectors.
func (s Stages) Rows() (rows []frame.Row) {
	row := func(from *Row, text, facet string) frame.Row {
		row := frame.Row{Name: frame.Link{Text: text, Address: frame.Filter(facet, from.Name)}}
		for _, cell := range from.Cells {
			row.Cells = append(row.Cells, cell.Mark())
		}
		return row
	}
	for _, stage := range s {
		top := row(stage, stage.Name, "stage")
		for _, clause := range stage.Clauses {
			top.Under = append(top.Under, row(clause, clause.Name, "clause"))
		}
		rows = append(rows, top)
	}
	return rows
}

// Count adds a result.
func (c *Cell) Count(status steps.Status) {
	c.Total++
	switch status {
	case steps.Passed:
		c.Passed++
	case steps.Failed:
		c.Failed++
	}
}

// String gives each count with its name, since "33/37" can be read either way.
func (c Cell) String() string {
	var parts []string
	for i, n := range []int{c.Failed, c.Passed, c.Total - c.Failed - c.Passed} {
		if n > 0 {
			parts = append(parts, fmt.Sprint(n, []string{" failed", " passed", " not judged"}[i]))
		}
	}
	if parts == nil {
		return "not selected"
	}
	return strings.Join(parts, ", ")
}

// Mark is the cell for a page.
func (c Cell) Mark() frame.Mark {
	switch {
	case c.Failed > 0:
		return frame.Mark{Text: c.String(), Tone: frame.Bad}
	case c.Passed > 0 && c.Passed == c.Total:
		return frame.Mark{Text: c.String(), Tone: frame.Good}
	}
	return frame.Mark{Text: c.String(), Tone: frame.Quiet}
}

// Mark is the verdict for a page.
func (v Verdict) Mark() frame.Mark {
	return frame.Mark{Text: string(v), Tone: map[Verdict]frame.Tone{Conformant: frame.Good, Partial: frame.Warning, NotConformant: frame.Bad, None: frame.Bad}[v]}
}

// ToneOf gives a status its colour.
func ToneOf(status steps.Status) frame.Tone {
	switch status {
	case steps.Passed:
		return frame.Good
	case steps.Failed:
		return frame.Bad
	}
	return frame.Quiet
}

// VectorFacets are the first controls of a list of vectors.
var VectorFacets = []frame.Facet{{Name: "stage", Label: "Stage"}, {Name: "clause", Label: "Clause"}, {Name: "core", Label: "In the core"}}

// VectorKeys returns a vector's values in VectorFacets.
func VectorKeys(clause string, inCore bool) []string {
	return []string{selection.Stage(clause), clause, map[bool]string{true: "yes", false: "no"}[inCore]}
}
