// Package explain shows what each stage of the reference made of one page, or what a
// clause says, as text or as JSON. docs/explain.md describes both.
package explain

import (
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/vectors"
)

const formatVersion = 1

// Explanation is the outcome of explain, and its --json.
type Explanation struct {
	FormatVersion   int    `json:"formatVersion"`
	Procedure       string `json:"procedure"`
	ProtocolVersion int    `json:"protocolVersion"`
	Page
	reference.Stages

	foreign bool // the page is a vector of another procedure
}

// Page says how a body is to be read.
type Page struct {
	URL    string           `json:"url"`
	Format reference.Format `json:"format"`
	Vector *Vector          `json:"vector,omitempty"`
}

// Vector says what a page is for, if it is a vector.
type Vector struct {
	ID      string `json:"id"`
	Feature string `json:"feature"`
	Pins    string `json:"pins"`
	Clause  string `json:"clause"`
	Rule    string `json:"rule"`
}

// PageOf returns the page of a suite's vector.
func PageOf(suite *vectors.Suite, v vectors.Vector) Page {
	about := &Vector{ID: v.ID, Feature: suite.Name, Pins: v.Pins, Clause: v.Clause}
	for _, clause := range suite.Clauses {
		if clause.Name == v.Clause {
			about.Rule = clause.Description
		}
	}
	return Page{v.URL, reference.Format(v.Format), about}
}

// New puts a page through a procedure.
func New(procedure reference.Procedure, page Page, body []byte) (Explanation, error) {
	stages, err := procedure.Trace(body, page.URL, page.Format)
	return Explanation{
		FormatVersion: formatVersion, Procedure: procedure.Identifier, ProtocolVersion: procedure.Version, Page: page, Stages: stages,
		foreign: page.Vector != nil && page.Vector.Feature != procedure.Suite,
	}, err
}
