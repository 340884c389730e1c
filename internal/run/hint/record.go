package hint

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Version is the version of the record's format.
const Version = 1

// Record says which vectors each named mistake fails. `make records` writes it.
type Record struct {
	Version int `json:"version"`
	// Messages holds the hint for each mistake, by ID.
	Messages map[string]string `json:"messages"`
	// Vectors holds, for each vector that was tried, the IDs of the mistakes
	// that fail it, separated by spaces. One line each reads well in a diff.
	Vectors   map[string]string `json:"vectors"`
	RealPages RealPages         `json:"realPages"`
	// MeasuredOn tells which results still stand after a change. A diagnosis does not need it.
	MeasuredOn Digests `json:"measuredOn"`
}

// RealPages says how many of the project's real pages each mistake changes. A new mistake may have no count yet.
type RealPages struct {
	All     int            `json:"all"`
	Changed map[string]int `json:"changed"`
}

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
