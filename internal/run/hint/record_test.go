package hint

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

// These tests use only the embedded record, so a new vector cannot break them.
// With -v they print the figures of docs/mistakes.md.

type trial struct {
	Record
	all      []string
	failures map[string][]string
	random   *rand.Rand
}

func newTrial(t *testing.T) trial {
	record, err := Embedded()
	if err != nil {
		t.Fatal(err)
	}
	return trial{record, slices.Sorted(maps.Keys(record.Vectors)), record.Failures(), rand.New(rand.NewPCG(1, 2))}
}

func (tr trial) anyVectors(n int) (ids []string) {
	for _, i := range tr.random.Perm(len(tr.all))[:n] {
		ids = append(ids, tr.all[i])
	}
	return ids
}

func TestFirstHintIsRight(t *testing.T) {
	tr := newTrial(t)
	for _, c := range []struct {
		name    string
		percent int
		alter   func(failed []string) []string
	}{
		{"exactly its vectors", 90, slices.Clone[[]string]},
		{"five unrelated vectors besides", 85, func(failed []string) []string { return append(tr.anyVectors(5), failed...) }},
		{"a fifth fewer and a fifth more", 85, func(failed []string) []string {
			failed = slices.Clone(failed)
			tr.random.Shuffle(len(failed), func(i, j int) { failed[i], failed[j] = failed[j], failed[i] })
			return append(tr.anyVectors(len(failed)/5), failed[len(failed)/5:]...)
		}},
	} {
		var wrong []string
		for _, id := range slices.Sorted(maps.Keys(tr.Messages)) {
			if hints := tr.Diagnose(c.alter(tr.failures[id]), tr.all); len(hints) == 0 || hints[0].Message != tr.Messages[id] {
				wrong = append(wrong, id)
			}
		}
		right := len(tr.Messages) - len(wrong)
		t.Logf("%s: right for %d of %d, not for %v", c.name, right, len(tr.Messages), wrong)
		if right < 35 || 100*right < c.percent*len(tr.Messages) {
			t.Errorf("%s: want at least %d%%", c.name, c.percent)
		}
	}
}

func TestNoHintWhenNothingFits(t *testing.T) {
	tr := newTrial(t)
	runs, hinted := 0, 0
	for _, n := range []int{1, 2, 5, 10, 30, 100, 300, len(tr.all) / 2, len(tr.all) * 3 / 4, len(tr.all)} {
		for range 10 {
			if runs++; len(tr.Diagnose(tr.anyVectors(n), tr.all)) > 0 {
				hinted++
			}
		}
	}
	t.Logf("%d of %d random sets of failures get a hint", hinted, runs)
	if hinted > 0 {
		t.Error("want none")
	}
}

// A mistake that the record lacks often fails the vectors of one that it has.
func TestMistakeOutsideTheRecord(t *testing.T) {
	tr := newTrial(t)
	hinted := 0
	for _, id := range slices.Sorted(maps.Keys(tr.Messages)) {
		run := tr.observe(tr.failures[id], tr.all)
		run.suspects = slices.DeleteFunc(run.suspects, func(s *suspect) bool { return s.id == id })
		if named := run.bestFit(); len(named) > 0 {
			hinted++
			var ids []string
			for _, s := range named {
				ids = append(ids, s.id)
			}
			t.Logf("%s is taken for %v", id, ids)
		}
	}
	t.Logf("%d of %d mistakes get a hint when the record lacks them", hinted, len(tr.Messages))
	if 2*hinted > len(tr.Messages) {
		t.Error("want under half")
	}
}
