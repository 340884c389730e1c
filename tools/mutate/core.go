package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/canoncheck/canoncheck/tools/measurement"
	"github.com/canoncheck/canoncheck/tools/mutate/trial"
)

// coreQuestion is what tools/core asks: the IDs of the core so far, and of the vectors that may join it.
type coreQuestion struct {
	Core     []string `json:"core"`
	Eligible []string `json:"eligible"`
}

type coreAnswer struct {
	Added   []string    `json:"added"`
	Missed  []string    `json:"missed"` // mutants that change a page, and that no eligible vector kills
	Figures coreFigures `json:"figures"`
}

type coreFigures struct {
	Mutants      int `json:"mutants"`
	Pages        int `json:"pages"`
	HeldOutPages int `json:"heldOutPages"`
	// HeldOutMutants pass the core as it was completed without the held-out pages, and change one of them.
	HeldOutMutants int `json:"heldOutMutants"`
	// HeldOutWorst is the most pages that one of those changes.
	HeldOutWorst int `json:"heldOutWorst"`
}

// completeCore adds vectors until each mutant that changes a page in the folders fails one. It
// does so on half of the pages first, so that the other half shows what such a core still misses.
func completeCore(ctx context.Context, question coreQuestion, files selection, folders []string, o options) (answer coreAnswer, _ error) {
	chosenOn, heldOut, err := halvesOf(folders)
	if err != nil {
		return answer, err
	}
	suite, err := measurement.Suite()
	if err != nil {
		return answer, err
	}
	b, cleanUp, err := newBench(ctx, suite, files, o)
	if err != nil {
		return answer, err
	}
	defer cleanUp()
	all := vectorCases(suite)
	eligible, err := b.study(ctx, among(all, question.Eligible))
	if err != nil {
		return answer, err
	}
	complete := func(pages []trial.Case, counted int) (map[*mutant]changes, error) {
		changing, err := b.changesOn(ctx, pages, counted)
		if err != nil {
			return nil, err
		}
		return changing, b.cover(ctx, &answer, changing, eligible)
	}
	if _, err := b.runVectors(ctx, among(all, question.Core), files, filepath.Join(b.cache, "core")); err != nil {
		return answer, err
	}
	// The held-out pages stay unseen until the vectors that the others call for are authored.
	if _, err := complete(chosenOn, 1); err != nil || len(answer.Missed) > 0 {
		return answer, err
	}
	if err := b.killWith(ctx, among(all, answer.Added)); err != nil {
		return answer, err
	}
	slipped, err := complete(heldOut, len(heldOut))
	answer.Figures = coreFigures{Mutants: len(b.mutants), Pages: len(chosenOn) + len(heldOut), HeldOutPages: len(heldOut), HeldOutMutants: len(slipped)}
	for _, changed := range slipped {
		answer.Figures.HeldOutWorst = max(answer.Figures.HeldOutWorst, changed.Pages)
	}
	return answer, err
}

func among(cases []trial.Case, names []string) []trial.Case {
	return slices.DeleteFunc(slices.Clone(cases), func(c trial.Case) bool { return !slices.Contains(names, c.Name) })
}

// halvesOf splits the pages by a hash of their names.
func halvesOf(folders []string) (chosenOn, heldOut []trial.Case, _ error) {
	for _, folder := range folders {
		pages, err := pageCases(folder, "")
		if err != nil {
			return nil, nil, err
		}
		for _, page := range pages {
			if sha256.Sum256([]byte(page.Name))[0]%2 == 0 {
				chosenOn = append(chosenOn, page)
			} else {
				heldOut = append(heldOut, page)
			}
		}
	}
	return chosenOn, heldOut, nil
}

// killWith tries the survivors on some vectors.
func (b *bench) killWith(ctx context.Context, cases []trial.Case) error {
	corpus, err := b.study(ctx, cases)
	if err != nil {
		return err
	}
	return b.tryEach(ctx, "mutants", b.survivors(), corpus, func(m *mutant, killer string) { m.killedBy = killer })
}

// cover adds the smallest eligible killer of each changing mutant, unless one that was added before will do.
func (b *bench) cover(ctx context.Context, answer *coreAnswer, changing map[*mutant]changes, eligible *trial.Corpus) (err error) {
	for _, m := range b.mutants {
		changed, changes := changing[m]
		if !changes {
			continue
		}
		switch m.killedBy, err = b.firstKiller(ctx, m, eligible.Touching([]int{m.ID}, "", answer.Added...)); {
		case err != nil:
			return err
		case m.killedBy == "":
			answer.Missed = append(answer.Missed, fmt.Sprintf("%s:%d %s (changes %s)", shortPath(m.File), m.Line, m.Key, changed.Example))
		case !slices.Contains(answer.Added, m.killedBy):
			answer.Added = append(answer.Added, m.killedBy)
		}
	}
	return nil
}
