// Package matrix sets the saved JSON reports of several runs side by side. docs/reports.md describes it.
package matrix

import (
	"bytes"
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
	Error     string        `json:"error,omitempty"`
	SameSuite bool          `json:"sameSuite"`
	Verifiers []Verifier    `json:"verifiers"`
	Stages    report.Stages `json:"stages"`

	vectors []*vector // for the HTML alone
}

// Verifier is one report, and so one column.
type Verifier struct {
	File    string         `json:"file"`
	Name    string         `json:"name"`
	Verdict report.Verdict `json:"verdict"`
	Suite   report.Suite   `json:"suite"`
	Totals  report.Cell    `json:"totals"`
	Core    report.Cell    `json:"core"`
}

// vector is how each verifier did on one vector.
type vector struct {
	id, clause, pins, rule string
	core                   bool
	outcomes               []outcome
}

type outcome struct {
	status         steps.Status // empty if the report lacks the vector
	message, rerun string
}

// saved is the part of a JSON report that a matrix needs. The inputs and texts that it leaves out are most of the file.
type saved struct {
	Format   string
	Version  int
	Verdict  report.Verdict
	Verifier report.Verifier
	Suite    report.Suite
	Core     report.Core
	Features []report.Feature
	Results  []struct {
		ID, Feature, Clause, Pins string
		Tags                      []string
		Status                    steps.Status
		Failure                   struct{ Message, Rule, Rerun string }
	}
}

func empty() *Matrix {
	return &Matrix{Format: "canoncheck-matrix", FormatVersion: 1, Verifiers: []Verifier{}, Stages: report.Stages{}}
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
	// Another release may file a vector under another clause, and the list must agree with the counts.
	byClauseAndID := map[[2]string]*vector{}
	for i, file := range files {
		r, err := readReport(file)
		if err != nil {
			return nil, err
		}
		column := Verifier{File: file, Name: r.Verifier.Title(), Verdict: r.Verdict, Suite: r.Suite}
		for _, result := range r.Results {
			clause := cmp.Or(result.Clause, result.Feature) // a bare folder has no clauses
			m.Stages.Count(clause, result.Status, i, len(files))
			v := byClauseAndID[[2]string{clause, result.ID}]
			if v == nil {
				v = &vector{id: result.ID, clause: clause, pins: result.Pins, outcomes: make([]outcome, len(files))}
				byClauseAndID[[2]string{clause, result.ID}], m.vectors = v, append(m.vectors, v)
			}
			v.rule, v.outcomes[i] = cmp.Or(v.rule, result.Failure.Rule), outcome{result.Status, result.Failure.Message, result.Failure.Rerun}
			if !slices.ContainsFunc(r.Features, func(f report.Feature) bool { return f.Optional && f.Name == result.Feature }) {
				column.Totals.Count(result.Status)
			}
			if slices.Contains(result.Tags, selection.Core) {
				column.Core.Count(result.Status)
				v.core = true
			}
		}
		column.Core.Total = r.Core.Total
		m.Verifiers = append(m.Verifiers, column)
	}
	m.SameSuite = !slices.ContainsFunc(m.Verifiers, func(v Verifier) bool { return v.Suite.Digest != m.Verifiers[0].Suite.Digest })
	return m, nil
}

func readReport(file string) (*saved, error) {
	data, err := os.ReadFile(file)
	if err == nil && !bytes.HasPrefix(data, []byte("{")) { // a byte order mark, as PowerShell writes
		data, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	}
	if err != nil {
		return nil, err
	}
	var r saved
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
