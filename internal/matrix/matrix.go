// Package matrix sets the saved JSON reports of several runs side by side. docs/reports.md describes it.
package matrix

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/canoncheck/canoncheck/internal/run/report"
	"github.com/canoncheck/canoncheck/internal/run/selection"
	"github.com/canoncheck/canoncheck/steps"
)

// Matrix is the JSON form, from which the others are rendered. Its strings are as the reports have them.
type Matrix struct {
	Format        string `json:"format"`
	FormatVersion int    `json:"formatVersion"`
	// Error says why there is no matrix.
	Error     string     `json:"error,omitempty"`
	SameSuite bool       `json:"sameSuite"`
	Verifiers []Verifier `json:"verifiers"`
	Stages    []*Row     `json:"stages"`
}

// Verifier is one report, and so one column.
type Verifier struct {
	File    string         `json:"file"`
	Name    string         `json:"name"`
	Verdict report.Verdict `json:"verdict"`
	Suite   report.Suite   `json:"suite"`
	Totals  Cell           `json:"totals"`
	Core    Cell           `json:"core"`
}

// Row is a stage or a clause, with a cell for each verifier.
type Row struct {
	Name    string `json:"name"`
	Cells   []Cell `json:"cells"`
	Clauses []*Row `json:"clauses,omitempty"`
}

// Cell counts selected vectors. Those that neither passed nor failed were not offered or not run.
type Cell struct {
	Passed int `json:"passed"`
	Failed int `json:"failed"`
	Total  int `json:"total"`
}

func empty() *Matrix {
	return &Matrix{Format: "canoncheck-matrix", FormatVersion: 1, Verifiers: []Verifier{}, Stages: []*Row{}}
}

// Failed returns what stands in for a matrix that could not be made.
func Failed(err error) *Matrix {
	m := empty()
	m.Error = err.Error()
	return m
}

// Read makes the matrix of the reports in files.
func Read(files []string) (*Matrix, error) {
	m := empty()
	stages, clauses := map[string]*Row{}, map[string]*Row{}
	row := func(known map[string]*Row, list *[]*Row, name string) *Row {
		if known[name] == nil {
			known[name] = &Row{Name: name, Cells: make([]Cell, len(files))}
			*list = append(*list, known[name])
		}
		return known[name]
	}
	for i, file := range files {
		r, err := readReport(file)
		if err != nil {
			return nil, err
		}
		column := Verifier{File: file, Name: r.Verifier.Title(), Verdict: r.Verdict, Suite: r.Suite}
		for _, result := range r.Results {
			clause := cmp.Or(result.Clause, result.Feature) // a bare folder has no clauses
			stage := row(stages, &m.Stages, selection.Stage(clause))
			stage.Cells[i].count(result)
			row(clauses, &stage.Clauses, clause).Cells[i].count(result)
			if !slices.ContainsFunc(r.Features, func(f report.Feature) bool { return f.Optional && f.Name == result.Feature }) {
				column.Totals.count(result)
			}
			if slices.Contains(result.Tags, selection.Core) {
				column.Core.count(result)
			}
		}
		column.Core.Total = r.Core.Total
		m.Verifiers = append(m.Verifiers, column)
	}
	m.SameSuite = !slices.ContainsFunc(m.Verifiers, func(v Verifier) bool { return v.Suite.Digest != m.Verifiers[0].Suite.Digest })
	return m, nil
}

func readReport(file string) (*report.Report, error) {
	data, err := os.ReadFile(file)
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	}
	if err != nil {
		return nil, err
	}
	var r report.Report
	switch err := json.Unmarshal(data, &r); {
	case r.Format == report.FormatName && r.Version > report.FormatVersion:
		return nil, fmt.Errorf("%s is a report of version %d, and this release reads version %d: upgrade canoncheck", file, r.Version, report.FormatVersion)
	case err != nil:
		return nil, fmt.Errorf("%s is not a JSON report, as `canoncheck run -o report.json` writes: %w", file, err)
	case r.Format != report.FormatName || r.Verdict == "":
		return nil, fmt.Errorf("%s is JSON, but not a report, as `canoncheck run -o report.json` writes", file)
	}
	for _, result := range r.Results {
		if !slices.Contains([]steps.Status{steps.Passed, steps.Failed, steps.NotOffered, steps.NotRun}, result.Status) {
			return nil, fmt.Errorf("%s: %q has the unknown status %q", file, result.ID, result.Status)
		}
	}
	return &r, nil
}

func (c *Cell) count(result report.Result) {
	c.Total++
	switch result.Status {
	case steps.Passed:
		c.Passed++
	case steps.Failed:
		c.Failed++
	}
}

// String is a dash if no vector was judged.
func (c Cell) String() string {
	if c.Passed+c.Failed == 0 {
		return "-"
	}
	return fmt.Sprintf("%d/%d", c.Passed, c.Total)
}

// Fails reports whether any verifier fails a vector of the row.
func (r *Row) Fails() bool {
	return slices.ContainsFunc(r.Cells, func(c Cell) bool { return c.Failed > 0 })
}

// Warning is empty if the reports are all of one suite.
func (m *Matrix) Warning() string {
	if m.SameSuite {
		return ""
	}
	return "These reports come from different suites, so their counts cannot be compared one to one."
}

// SuiteName is the release, and the start of the digest.
func (v Verifier) SuiteName() string {
	return fmt.Sprintf("%s %.8s", v.Suite.Version, strings.TrimPrefix(v.Suite.Digest, "sha256:"))
}
