package main

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/internal/run/footprint"
	"github.com/canoncheck/canoncheck/tools/measurement"
	"github.com/canoncheck/canoncheck/vectors"
)

const (
	footprintsPath = "internal/run/footprint/footprints.json"
	// A larger vector, like a whole page, fails for too many reasons to tell clauses apart.
	largestInFootprint = 16 << 10
	// A mutant that fails more of the vectors has broken more than the clause that its code cites.
	widestFootprint = 0.25
)

// recordFootprints runs each mutant that has a clause on all the small vectors that reach it.
func recordFootprints(ctx context.Context, files selection, o options) error {
	suite, err := measurement.Suite()
	if err != nil {
		return err
	}
	b, cleanUp, err := newBench(ctx, suite, files, logicFamily, o)
	if err != nil {
		return err
	}
	defer cleanUp()
	small := slices.DeleteFunc(slices.Clone(suite.Vectors), func(v vectors.Vector) bool {
		return len(v.Input) > largestInFootprint || strings.HasPrefix(v.Clause, "size.") || strings.HasPrefix(v.Clause, "procedure.")
	})
	corpus, err := b.study(ctx, vectorCases(small))
	if err != nil {
		return err
	}
	if len(corpus.Wrong) > 0 {
		return fmt.Errorf("the unmutated reference fails %v", corpus.Wrong)
	}
	failed := make([][]string, len(b.mutants))
	err = each(ctx, b.jobs, "footprints", b.mutants, func(ctx context.Context, m *mutant) (err error) {
		if m.Clause != "" {
			failed[m.ID], err = b.program.Failures(ctx, m.ID, corpus.Touching([]int{m.ID}, ""))
		}
		return err
	})
	if err != nil {
		return err
	}
	data, err := json.Marshal(footprintsOf(small, b.mutants, failed))
	if err != nil {
		return err
	}
	return atomicfile.Write(footprintsPath, append(data, '\n'))
}

// footprintsOf takes the IDs of the vectors that each mutant failed.
func footprintsOf(tried []vectors.Vector, mutants []*mutant, failed [][]string) footprint.Record {
	record, index := footprint.Record{Clauses: map[string][][]int{}}, map[string]int{}
	for i, v := range tried {
		record.Vectors, index[v.ID] = append(record.Vectors, v.ID), i
	}
	for i, m := range mutants {
		var indices []int
		for _, id := range failed[i] {
			indices = append(indices, index[id])
		}
		slices.Sort(indices)
		isKnown := slices.ContainsFunc(record.Clauses[m.Clause], func(known []int) bool { return slices.Equal(known, indices) })
		if len(indices) > 0 && float64(len(indices)) <= widestFootprint*float64(len(tried)) && !isKnown {
			record.Clauses[m.Clause] = append(record.Clauses[m.Clause], indices)
		}
	}
	return record
}
