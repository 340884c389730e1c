// Package footprint holds which vectors fail when a clause is broken. A footprint is the
// set of small vectors that one mutant of the reference fails. tools/mutate measures them.
package footprint

import (
	_ "embed"
	"encoding/json"
)

// Record has the footprints of each clause. It may lack the newest vectors, which then count neither for nor against a clause.
type Record struct {
	// Vectors are the IDs of those that were tried.
	Vectors []string `json:"vectors"`
	// Clauses holds the distinct footprints of each clause, as indices into Vectors.
	Clauses map[string][][]int `json:"clauses"`
}

//go:embed footprints.json
var embedded []byte

// Embedded returns the record that this binary was built with.
func Embedded() (record Record, err error) {
	err = json.Unmarshal(embedded, &record)
	return record, err
}
