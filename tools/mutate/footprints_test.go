package main

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/tools/mutate/schema"
	"github.com/canoncheck/canoncheck/vectors"
)

func TestOnlyDistinctNarrowFootprintsAreKept(t *testing.T) {
	var tried []vectors.Vector
	for i := range 8 {
		tried = append(tried, vectors.Vector{ID: fmt.Sprint("v", i)})
	}
	a, b := &mutant{Mutant: schema.Mutant{Clause: "a"}}, &mutant{Mutant: schema.Mutant{Clause: "b"}}
	record := footprintsOf(tried, []*mutant{a, a, a, b, b}, [][]string{{"v5", "v2"}, {"v2", "v5"}, nil, {"v0", "v1", "v2"}, {"v2", "v5"}})
	if diff := cmp.Diff(map[string][][]int{"a": {{2, 5}}, "b": {{2, 5}}}, record.Clauses); diff != "" || record.Vectors[5] != "v5" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
