package footprint

import (
	"slices"
	"testing"

	"github.com/canoncheck/canoncheck/vectors"
)

func TestTheRecordFitsTheSuite(t *testing.T) {
	record, err := Embedded()
	if err != nil {
		t.Fatal(err)
	}
	suite, err := vectors.List(vectors.Canonicalize)
	if err != nil {
		t.Fatal(err)
	}
	for clause, footprints := range record.Clauses {
		if !slices.ContainsFunc(suite.Clauses, func(c vectors.Clause) bool { return c.Name == clause }) {
			t.Errorf("no clause is called %s", clause)
		}
		for _, indices := range footprints {
			if !slices.IsSorted(indices) || indices[len(indices)-1] >= len(record.Vectors) {
				t.Errorf("%s has the footprint %v", clause, indices)
			}
		}
	}
	if 5*len(record.Vectors) < 4*len(suite.Vectors) {
		t.Errorf("it covers %d of %d vectors: run `make measure WHAT=footprints`", len(record.Vectors), len(suite.Vectors))
	}
}
