// Package report judges a run and writes it up: as text for a terminal, and as
// JSON, JUnit, Markdown and HTML. docs/reports.md describes each.
package report

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/registry"
	"github.com/canoncheck/canoncheck/internal/run/cause"
	"github.com/canoncheck/canoncheck/internal/run/knownfail"
	"github.com/canoncheck/canoncheck/internal/run/selection"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/internal/version"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/vectors"
)

// What a JSON report says that it is.
const (
	FormatName    = "canoncheck-report"
	FormatVersion = 1
)

// Formats are the ways to render a report. The first is for a terminal.
var Formats = []outputs.Format[*Report]{
	{Name: "text", Render: (*Report).text},
	{Name: "json", Render: outputs.JSON[*Report]},
	{Name: "junit", Render: (*Report).junit},
	{Name: "markdown", Render: (*Report).markdown},
	{Name: "html", Render: (*Report).html},
	{Name: "badge", Render: (*Report).badge},
}

// Run is what a report is made from.
type Run struct {
	Results steps.Results
	Err     error // of steps.Run
	Known   knownfail.List
	Stderr  string // of the verifier
	// Causes are those of cause.Find. If nil, they are found without asking the verifier.
	Causes []cause.Cause

	Altered []string // the features whose vectors are not the built-in ones
	Oneshot bool
	Verbose bool // the text shows every failure in full, and not a screenful

	Command   []string // of the verifier; empty for the built-in reference
	Rerun     []string // the command up to the choice of vectors, such as "canoncheck run --oneshot"
	Selection []string // the flags that chose the vectors
}

// Report is the JSON report, from which the others are rendered. Its strings
// are as the verifier sent them: each renderer makes them safe for its medium.
type Report struct {
	Format   string    `json:"format"`
	Version  int       `json:"version"`
	Verdict  Verdict   `json:"verdict"`
	Reason   string    `json:"reason"`
	ExitCode int       `json:"exitCode"`
	Verifier Verifier  `json:"verifier"`
	Suite    Suite     `json:"suite"`
	Totals   Totals    `json:"totals"`
	Core     Core      `json:"core"`
	Features []Feature `json:"features"`
	Causes   []Cause   `json:"causes"`
	Hints    []Hint    `json:"hints"`
	Notes    []string  `json:"notes"`
	// StaleKnownFailures passed, or no longer exist.
	StaleKnownFailures []string `json:"staleKnownFailures"`
	NotJudged          []string `json:"notJudged"`
	Results            []Result `json:"results"`

	procedure reference.Procedure
	rules     map[string]string // by clause
	verbose   bool
	altered   bool // so its core is not the suite's
}

// Verifier is what was tested.
type Verifier struct {
	Name    string   `json:"name"`
	Version string   `json:"version"`
	Command []string `json:"command"`
	Stderr  string   `json:"stderr,omitempty"`
}

// Suite is what it was tested with.
type Suite struct {
	Version string `json:"version"`
	Digest  string `json:"digest"`
	Vectors int    `json:"vectors"`
	// Procedure and ProtocolVersion say what the pages were to be canonicalized by.
	Procedure       string `json:"procedure"`
	ProtocolVersion int    `json:"protocolVersion"`
}

// Totals counts vectors. Known is the part of Failed that was listed.
type Totals struct {
	Passed      int `json:"passed"`
	Failed      int `json:"failed"`
	Known       int `json:"known"`
	NotOffered  int `json:"notOffered"`
	NotRun      int `json:"notRun"`
	NotSelected int `json:"notSelected"`
}

// Core counts the vectors that real pages depend on. Total includes those that were not selected.
type Core struct {
	Passed int `json:"passed"`
	Total  int `json:"total"`
}

// Feature is the verdict on one feature.
type Feature struct {
	Name     string  `json:"name"`
	Optional bool    `json:"optional"`
	Verdict  Verdict `json:"verdict"`
	Reason   string  `json:"reason"`
	Totals   Totals  `json:"totals"`
}

// Result is the outcome for one selected vector.
type Result struct {
	ID      string       `json:"id"`
	Feature string       `json:"feature"`
	Clause  string       `json:"clause"`
	Pins    string       `json:"pins"`
	Tags    []string     `json:"tags"`
	Status  steps.Status `json:"status"`
	Known   bool         `json:"known"`
	Failure *Failure     `json:"failure,omitempty"`

	rule, format string
}

// Failure is all that is needed to understand and repeat a failure.
type Failure struct {
	Kind    steps.Kind `json:"kind"`
	Message string     `json:"message"`
	Rule    string     `json:"rule"`
	URL     string     `json:"url,omitempty"`
	Input   string     `json:"input"`
	Want    string     `json:"want"`
	Got     string     `json:"got"`
	Stderr  string     `json:"stderr,omitempty"`
	Rerun   string     `json:"rerun"`

	at string // where the whole texts first differ
}

// setTexts keeps both texts, or of long ones the part around the first difference.
func (f *Failure) setTexts(want, got string) {
	if d, differ := safetext.FirstDifference(want, got); differ && f.comparesTexts() {
		f.at = fmt.Sprintf("line %d, column %d: want %s, got %s", d.Line, d.Column, d.WantChar, d.GotChar)
	}
	if len(want) > keptWhole {
		same := 0
		for same < min(len(want), len(got)) && want[same] == got[same] {
			same++
		}
		if start := same - keptInput/8; start > 0 {
			want, got = "…"+strings.ToValidUTF8(safetext.Clip(want[start:], keptInput), ""), "…"+strings.ToValidUTF8(safetext.Clip(got[start:], keptInput), "")
		} else {
			want, got = safetext.Clip(want, keptInput), safetext.Clip(got, keptInput)
		}
	}
	f.Want, f.Got = want, got
}

// What a report keeps of a verifier's name and of an input or a long result, in characters.
const (
	keptName  = 200
	keptInput = 16 << 10
	keptWhole = 256 << 10 // bytes of a result
)

// New judges a run.
func New(run Run) *Report {
	hello := run.Results.Verifier
	r := &Report{
		Format: FormatName, Version: FormatVersion,
		Verifier: Verifier{
			Name: safetext.Clip(hello.Name, keptName), Version: safetext.Clip(hello.Version, keptName),
			Command: append([]string{}, run.Command...),
		},
		Features: []Feature{}, Causes: []Cause{}, Hints: []Hint{}, Notes: []string{}, Results: []Result{},
		StaleKnownFailures: []string{}, NotJudged: []string{}, verbose: run.Verbose, altered: slices.ContainsFunc(run.Altered, func(name string) bool { return registry.VersionOfSuite(name) != 0 }),
	}
	var suites []*vectors.Suite
	for _, feature := range run.Results.Features {
		suites = append(suites, feature.Suite)
		r.addFeature(run, feature)
	}
	r.Suite.Version, r.Suite.Digest = version.Number, vectors.Digest(suites...)
	if len(suites) > 0 {
		r.procedure, _ = suites[0].Procedure() // an unknown one is run.Err
	}
	r.Suite.Procedure, r.Suite.ProtocolVersion = r.procedure.Identifier, r.procedure.Version
	r.StaleKnownFailures = append(r.StaleKnownFailures, run.staleEntries()...)

	r.judge(run)
	r.addCauses(run)
	if r.Verdict != None {
		r.addNotes(run)
	}
	if _, fault := errors.AsType[*adapter.Fault](run.Err); fault || r.Totals.Failed > 0 {
		r.Verifier.Stderr = run.Stderr
	}
	return r
}

// staleEntries returns the stale known failures that are no single vector.
func (run Run) staleEntries() []string {
	return slices.Concat(run.Known.PassedPatterns(run.Results), run.Known.Missing())
}

func (r *Report) addFeature(run Run, feature steps.Feature) {
	suite := feature.Suite
	totals := Totals{NotSelected: len(suite.Vectors) - len(feature.Results)}
	for _, outcome := range feature.Results {
		vector := outcome.Vector
		result := Result{
			ID: vector.ID, Feature: suite.Name, Clause: vector.Clause, Pins: vector.Pins, Tags: selection.Tags(vector),
			Status: outcome.Status, rule: r.ruleOf(run, vector.Clause), format: vector.Format,
		}
		result.Known = run.Known.Expects(vector.ID) || result.failed() && run.Known.Allows(vector.ID)
		if f := outcome.Failure; f != nil {
			result.Failure = &Failure{
				Kind: f.Kind, Message: f.Message, Stderr: f.Stderr,
				Rule: result.rule, URL: vector.URL, Rerun: run.rerun(vector.ID),
				Input: safetext.Visible(safetext.Clip(string(vector.Input[:min(len(vector.Input), 4*keptInput+1)]), keptInput)),
			}
			result.Failure.setTexts(f.Want, f.Got)
		}
		if result.stale() {
			r.StaleKnownFailures = append(r.StaleKnownFailures, result.ID)
		}
		if result.inCore() && result.Status == steps.Passed {
			r.Core.Passed++
		}
		totals.count(result)
		r.Totals.count(result)
		r.Results = append(r.Results, result)
	}
	for _, vector := range suite.Vectors {
		if slices.Contains(vector.Tags, selection.Core) {
			r.Core.Total++
		}
	}
	r.Totals.NotSelected += totals.NotSelected
	r.Suite.Vectors += len(suite.Vectors)
	r.NotJudged = append(r.NotJudged, suite.NotJudged...)
	r.Features = append(r.Features, Feature{Name: suite.Name, Optional: !suite.Required(), Totals: totals})
}

func (t *Totals) count(result Result) {
	switch result.Status {
	case steps.Passed:
		t.Passed++
	case steps.NotOffered:
		t.NotOffered++
	case steps.NotRun:
		t.NotRun++
	case steps.Failed:
		t.Failed++
		if result.Known {
			t.Known++
		}
	}
}

// Judged counts the vectors that passed or failed.
func (t Totals) Judged() int { return t.Passed + t.Failed }

func (t Totals) selected() int { return t.Judged() + t.NotOffered + t.NotRun }

func (r Result) stale() bool      { return r.Known && r.Status == steps.Passed }
func (r Result) inCore() bool     { return slices.Contains(r.Tags, selection.Core) }
func (r Result) failed() bool     { return r.Status == steps.Failed }
func (r Result) unexpected() bool { return r.failed() && !r.Known }

// Outcome is the status in words.
func (r Result) Outcome() string {
	switch {
	case r.stale():
		return "passed, but listed as a known failure"
	case r.Known && r.failed():
		return "known failure"
	}
	return strings.ReplaceAll(string(r.Status), "-", " ")
}

// where returns the results that match.
func (r *Report) where(match func(Result) bool) []Result {
	return slices.DeleteFunc(slices.Clone(r.Results), func(result Result) bool { return !match(result) })
}

// heading is the clause, or for a bare folder, which has none, the feature.
func (r Result) heading() string {
	return cmp.Or(r.Clause, r.Feature)
}

// Scope says how many vectors the verdict is on, and how many more there are.
func (r *Report) Scope() string {
	optional := 0
	for _, feature := range r.Features {
		if feature.Optional {
			optional += feature.Totals.selected() + feature.Totals.NotSelected
		}
	}
	scope := fmt.Sprintf("%d for the verdict on %s, version %d", r.Suite.Vectors-optional, r.Suite.Procedure, r.Suite.ProtocolVersion)
	if optional > 0 {
		scope += fmt.Sprintf("; %d more for optional features", optional)
	}
	return scope
}

// Title is the verifier's name and version, safe to print.
func (v Verifier) Title() string {
	if v.Name == "" {
		v.Name = shellJoin(v.Command)
	}
	if v.Name == "" {
		return "none"
	}
	return safetext.Line(strings.TrimSpace(v.Name + " " + v.Version))
}
