package audit

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/internal/pages/fetch"
	"github.com/canoncheck/canoncheck/internal/pages/stored"
	"github.com/canoncheck/canoncheck/internal/verify"
	"github.com/canoncheck/canoncheck/reference/attestation"
	"github.com/canoncheck/canoncheck/reference/snapshot"
)

// hostsAtOnce bounds the fetches under way, and so the bodies in memory.
const hostsAtOnce = 8

// search is a record on its way through the places that its URL leads to.
type search struct {
	*Result
	best   verify.Check
	places []stored.Place // those that are left
}

// fromSource takes each record's first place, then its second, until it has found the attested bytes. So a page
// that many URLs lead to is read once in a round. It leaves a record without a finding if its page is to be fetched.
func (a *auditor) fromSource(ctx context.Context, source *stored.Source, left []*Result) error {
	searches := make([]*search, 0, len(left))
	for _, result := range left {
		if err := ctx.Err(); err != nil {
			return err
		}
		if places := source.Places(result.Record.URL); len(places) > 0 {
			searches = append(searches, &search{Result: result, places: places})
		} else if a.Fetch == nil {
			result.Check = verify.WithoutPage(verify.ErrNoCapture)
			a.advance(1)
		}
	}
	for len(searches) > 0 {
		groups := groupBy(searches, func(s *search) stored.Place { return s.places[0] })
		err := each(ctx, groups, cap(a.cores), func(ctx context.Context, group []*search) error {
			return a.examine(ctx, group, source.At(group[0].places[0]), a.Fetch == nil)
		})
		if err != nil {
			return err
		}
		searches = slices.DeleteFunc(searches, func(s *search) bool { return len(s.places) == 0 })
	}
	return nil
}

// fromWeb works through a list for each host, so that a slow one holds up no other.
func (a *auditor) fromWeb(ctx context.Context, left []*Result) error {
	var searches []*search
	for _, result := range left {
		if result.Finding == "" {
			searches = append(searches, &search{Result: result})
		}
	}
	byURL := groupBy(searches, func(s *search) string { return pages.Requested(s.Record.URL) })
	lanes := groupBy(byURL, func(group []*search) string { return pages.Host(group[0].Record.URL) })
	slices.SortStableFunc(lanes, func(a, b [][]*search) int { return len(b) - len(a) }) // the longest decides the time
	return each(ctx, lanes, hostsAtOnce, func(ctx context.Context, lane [][]*search) error {
		return each(ctx, lane, 1, a.fetch)
	})
}

func (a *auditor) fetch(ctx context.Context, group []*search) error {
	s, failure := a.Fetch(ctx, pages.Requested(group[0].Record.URL))
	if failure == nil && a.Store != "" {
		if err := (snapshot.FileStore{Root: a.Store}).Put(s); err != nil {
			return fmt.Errorf("storing a page: %w", err)
		}
	}
	if err := a.examine(ctx, group, []pages.Capture{pages.Fetched(s, failure)}, true); err != nil || !fetch.MayDiffer(s, failure) {
		return err
	}
	failed := false
	for _, search := range group {
		search.fetchFailed = search.Raw != attestation.Match
		failed = failed || search.fetchFailed
	}
	if failed {
		a.mutex.Lock()
		defer a.mutex.Unlock()
		a.FailedFetches++
	}
	return nil
}

// examine takes a group of searches past one place, and gives each that ends there its finding.
func (a *auditor) examine(ctx context.Context, group []*search, captures []pages.Capture, lastResort bool) error {
	claims := make([]*attestation.Record, len(group))
	for i, s := range group {
		claims[i] = &s.Record.Record
	}
	a.cores <- struct{}{}
	checks, damage := verify.Examine(ctx, claims, captures)
	<-a.cores
	if err := ctx.Err(); err != nil {
		return err
	}
	a.noteDamage(damage)
	var ended []*Result
	for i, s := range group {
		if checks[i].Beats(s.best, claims[i]) {
			s.best = checks[i]
		}
		if len(s.places) > 1 && s.best.Raw != attestation.Match {
			s.places = s.places[1:]
		} else if s.places = nil; s.best.Finding != verify.NoPage || lastResort {
			s.Check, ended = s.best, append(ended, s.Result)
		}
	}
	err := a.ask(ctx, ended)
	for _, result := range ended {
		if result.Page != nil {
			result.Page.Load, result.Page.Others = nil, nil // they may hold a body
		}
	}
	a.advance(len(ended))
	return err
}

// groupBy keeps the order of the items, within a group and among the groups' first items.
func groupBy[T any, K comparable](items []T, keyOf func(T) K) (groups [][]T) {
	places := map[K]int{}
	for _, item := range items {
		key := keyOf(item)
		at, seen := places[key]
		if !seen {
			at, places[key], groups = len(groups), len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], item)
	}
	return groups
}

// each works on so many items at once, and starts no more after an error.
func each[T any](ctx context.Context, items []T, atOnce int, work func(context.Context, T) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	for range atOnce {
		group.Go(func() (err error) {
			for i := taken.Add(1); i <= int64(len(items)) && err == nil; i = taken.Add(1) {
				if err = ctx.Err(); err == nil {
					err = work(ctx, items[i-1])
				}
			}
			return err
		})
	}
	return group.Wait()
}
