package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/canoncheck/canoncheck/tools/mistakes/catalogue"
	"github.com/canoncheck/canoncheck/vectors"
)

const remedy = "run `make measurements`"

// outdated says how the record differs from what renewing it would be measured on.
func (s *state) outdated() error {
	var problems []error
	report := func(what string, ids []string) {
		if len(ids) > 0 {
			problems = append(problems, fmt.Errorf("%s is out of date, so %s. %s: %d, such as %s", recordPath, remedy, what, len(ids), slices.Min(ids)))
		}
	}
	messages := map[string]string{}
	for _, m := range catalogue.All() {
		messages[m.ID] = m.Hint
	}
	report("Vectors that are new, changed or gone", differing(s.record.MeasuredOn.Vectors, s.now.Vectors))
	report("Mistakes whose code is new, changed or gone", differing(s.record.MeasuredOn.Mistakes, s.now.Mistakes))
	report("Hints that are new, reworded or gone", differing(s.record.Messages, messages))
	report("Clauses that are new, changed or gone", differing(s.record.Clauses, catalogue.Clauses()))
	report("Counts of real pages that are new or changed", differing(s.record.RealPages.Changed, s.pages.Changed))
	return errors.Join(problems...)
}

func differing[V comparable](was, is map[string]V) []string {
	all := slices.AppendSeq(slices.Collect(maps.Keys(was)), maps.Keys(is))
	slices.Sort(all)
	return slices.DeleteFunc(slices.Compact(all), func(id string) bool { return was[id] == is[id] })
}

// witnesses returns, for each mistake, a trial on the smallest vector that still stands of those that caught it.
func (s *state) witnesses(mistakes []catalogue.Mistake) (trials []trial, err error) {
	failures := s.standingFailures()
	bySize := slices.SortedStableFunc(slices.Values(s.suite.Vectors), func(a, b vectors.Vector) int { return cmp.Compare(len(a.Input), len(b.Input)) })
	for _, m := range mistakes {
		i := slices.IndexFunc(bySize, func(v vectors.Vector) bool { return failures[m.ID][v.ID] != "" })
		if i < 0 {
			err = errors.Join(err, fmt.Errorf("no vector is known to catch %s: add or restore one, and %s", m.ID, remedy))
			continue
		}
		trials = append(trials, trial{m, bySize[i : i+1]})
	}
	return trials, err
}

// confirm does not take the record's word: it sees each mistake fail a vector.
func (s *state) confirm(ctx context.Context, folder string, mistakes []catalogue.Mistake) error {
	trials, err := s.witnesses(mistakes)
	if err != nil {
		return err
	}
	failed, err := runAll(ctx, folder, trials)
	if err != nil {
		return err
	}
	standing := s.standingFailures()
	for i, t := range trials {
		if id := t.mistake.ID; failed[i][t.vectors[0].ID] != standing[id][t.vectors[0].ID] {
			err = errors.Join(err, fmt.Errorf("%s no longer gives its recorded result on %s: run `go run ./tools/mistakes record %[1]s`", id, t.vectors[0].ID))
		}
	}
	return err
}
