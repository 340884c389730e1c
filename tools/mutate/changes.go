package main

import (
	"context"
	"path/filepath"
	"strconv"
	"sync"

	"github.com/canoncheck/canoncheck/tools/measurement"
	"github.com/canoncheck/canoncheck/tools/mutate/trial"
)

// changes is what a mutant does to some pages.
type changes struct {
	Pages   int
	Example string
}

// changesOn returns the survivors that change one of the pages, and counts up to most pages for each.
// The results are kept, since a run that finds a hole in the core is followed by another.
func (b *bench) changesOn(ctx context.Context, pages []trial.Case, most int) (map[*mutant]changes, error) {
	source, err := measurement.SourceDigest(subject)
	if err != nil {
		return nil, err
	}
	grounds := []string{source, strconv.Itoa(most)}
	for _, page := range pages {
		grounds = append(grounds, page.Name, string(page.Body))
	}
	path := filepath.Join(b.cache, "pages-"+measurement.Digest(grounds...)+".json")
	known := map[string]changes{}
	if err := readCache(path, &known); err != nil {
		return nil, err
	}
	var untried []*mutant
	for _, m := range b.survivors() {
		if _, tried := known[m.cacheKey()]; !tried {
			untried, known[m.cacheKey()] = append(untried, m), changes{}
		}
	}
	var mu sync.Mutex
	err = b.hunt(ctx, "pages", untried, pages, func(ctx context.Context, m *mutant, cases []trial.Case) error {
		count, err := b.countDiffering(ctx, m, cases, most)
		mu.Lock()
		defer mu.Unlock()
		known[m.cacheKey()] = changes{count, cases[0].Name}
		return err
	})
	if err != nil {
		return nil, err
	}
	changing := map[*mutant]changes{}
	for _, m := range b.survivors() {
		if changed := known[m.cacheKey()]; changed.Pages > 0 {
			changing[m] = changed
		}
	}
	return changing, writeCache(path, known)
}

func (b *bench) countDiffering(ctx context.Context, m *mutant, cases []trial.Case, most int) (count int, _ error) {
	for ; len(cases) > 0 && count < most; count++ {
		kill, err := b.program.Try(ctx, []int{m.ID}, cases)
		if kill == nil {
			return count, err
		}
		cases = cases[kill.Case+1:]
	}
	return count, nil
}
