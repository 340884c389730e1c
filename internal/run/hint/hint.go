// Package hint names the mistakes that would explain a set of failing vectors.
// docs/mistakes.md describes the method.
package hint

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"
)

// Hint is a named mistake that fits a run.
type Hint struct {
	ID       string   // such as "length-bytes"
	Message  string   // such as "lengths look like bytes, not UTF-16 units"
	Explains []string // the failed vectors that this mistake fails too, sorted
	// ChangedPages of AllPages real pages get another hash by this mistake. Both are 0 if that was not measured.
	ChangedPages, AllPages int
}

// Diagnose returns the mistakes that fit a run, the best supported first, or
// none when nothing fits. Both arguments hold vector IDs: those that got a wrong
// answer, and all that got an answer. IDs that the record lacks are ignored.
func Diagnose(failed, ran []string) []Hint {
	record, err := Embedded()
	if err != nil {
		panic(err) // A test reads the embedded record.
	}
	return record.Diagnose(failed, ran)
}

// Diagnose is the package's Diagnose, on this record.
func (r Record) Diagnose(failed, ran []string) []Hint {
	run := r.observe(failed, ran)
	var hints []Hint
	for _, s := range run.bestFit() {
		hint := Hint{ID: s.id, Message: r.Messages[s.id]}
		if changed, counted := r.RealPages.Changed[s.id]; counted {
			hint.ChangedPages, hint.AllPages = changed, r.RealPages.All
		}
		for _, v := range s.fails {
			if run.failed[v] {
				hint.Explains = append(hint.Explains, run.vectors[v])
			}
		}
		hints = append(hints, hint)
	}
	slices.SortStableFunc(hints, func(a, b Hint) int { return cmp.Compare(len(b.Explains), len(a.Explains)) })
	return hints
}

// observe restricts the record to the vectors that ran.
func (r Record) observe(failed, ran []string) observation {
	failures := map[string]bool{}
	for _, id := range failed {
		failures[id] = true
	}
	var run observation
	fails := map[string][]int{}
	for _, id := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(failed, ran)))) {
		mistakes, known := r.Vectors[id]
		if !known {
			continue
		}
		for mistake := range strings.FieldsSeq(mistakes) {
			fails[mistake] = append(fails[mistake], len(run.vectors))
		}
		run.vectors = append(run.vectors, id)
		run.failed = append(run.failed, failures[id])
	}
	for _, id := range slices.Sorted(maps.Keys(fails)) {
		if s := (&suspect{id, fails[id]}); run.admits(s) {
			run.suspects = append(run.suspects, s)
		}
	}
	run.price = math.Log(float64(1 + len(fails)))
	return run
}
