// Package hint holds the record of what each named mistake gives on each vector. docs/evidence.md describes the mistakes.
package hint

import (
	"cmp"
	"crypto/sha256"
	_ "embed"
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/vectors"
)

// Version is the version of the record's format.
const Version = 1

// TriedByAll is the size of the largest vector that every mistake is run on. Those in JavaScript would take minutes on the others.
const TriedByAll = 128 << 10

// Record says which vectors each named mistake fails. `make mistakes` writes it.
type Record struct {
	Version int `json:"version"`
	// Messages holds the hint for each mistake, by ID.
	Messages map[string]string `json:"messages"`
	// Vectors holds, for each vector that was tried, the IDs of the mistakes
	// that fail it, separated by spaces. One line each reads well in a diff.
	Vectors map[string]string `json:"vectors"`
	// Results holds, in the same order, the Fingerprint of each of those failures.
	Results map[string]string `json:"results"`
	// Clauses holds the clause that each mistake breaks. One that exchanges a whole library has none.
	Clauses   map[string]string `json:"clauses"`
	RealPages RealPages         `json:"realPages"`
	// MeasuredOn tells which results still stand after a change. A diagnosis does not need it.
	MeasuredOn Digests `json:"measuredOn"`
}

// RealPages says how many of the project's real pages each mistake changes. A new mistake may have no count yet.
type RealPages struct {
	All     int            `json:"all"`
	Changed map[string]int `json:"changed"`
	// Fewer holds the total for each mistake that is too slow to be counted on all.
	Fewer map[string]int `json:"fewer,omitempty"`
}

// Total returns the number of pages that a mistake was counted on.
func (p RealPages) Total(mistake string) int { return cmp.Or(p.Fewer[mistake], p.All) }

// Digests identifies each mistake's code and each vector, by ID.
type Digests struct {
	Mistakes map[string]string `json:"mistakes"`
	Vectors  map[string]string `json:"vectors"`
}

//go:embed failures.json
var embedded []byte

// Embedded returns the record that this binary was built with.
func Embedded() (Record, error) { return Parse(embedded) }

// Parse reads a record, and refuses any version but its own.
func Parse(data []byte) (Record, error) {
	var record Record
	if err := json.Unmarshal(data, &record); err != nil {
		return Record{}, fmt.Errorf("reading the record of mistakes: %w", err)
	}
	if record.Version != Version {
		return Record{}, fmt.Errorf("the record of mistakes has version %d, and this release reads version %d", record.Version, Version)
	}
	return record, nil
}

// Failures returns the sorted IDs of the vectors that each mistake fails.
func (r Record) Failures() map[string][]string {
	failures := map[string][]string{}
	for _, vector := range slices.Sorted(maps.Keys(r.Vectors)) {
		for mistake := range strings.FieldsSeq(r.Vectors[vector]) {
			failures[mistake] = append(failures[mistake], vector)
		}
	}
	return failures
}

// Wrong yields each mistake that fails a vector, with the fingerprint of its failure, or "" if that is not known.
func (r Record) Wrong(vector string) iter.Seq2[string, string] {
	return func(yield func(mistake, fingerprint string) bool) {
		results := r.Results[vector]
		for mistake := range strings.FieldsSeq(r.Vectors[vector]) {
			var fingerprint string
			if fingerprint, results, _ = strings.Cut(results, " "); !yield(mistake, fingerprint) {
				return
			}
		}
	}
}

// Fingerprint identifies a wrong result. It covers the input too, so a record of another vector by the same ID matches nothing.
func Fingerprint(v vectors.Vector, failure *steps.Failure) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%x %s %s %s %s", sha256.Sum256(v.Input), v.Format, v.URL, failure.Kind, failure.GotHash))
	return fmt.Sprintf("%x", sum[:4])
}
