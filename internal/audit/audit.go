// Package audit gives each of many records its finding. Its subpackage report sums them up.
package audit

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/internal/records"
	"github.com/canoncheck/canoncheck/internal/verify"
	"github.com/canoncheck/canoncheck/reference/attestation"
	"github.com/canoncheck/canoncheck/reference/snapshot"
)

// hostsAtOnce bounds the fetches under way, and so the bodies in memory.
const hostsAtOnce = 8

// Options say where an audit gets its pages.
type Options struct {
	Rules   verify.Rules
	Sources []pages.Source
	// Fetch, if set, gets a page that no source has. Keep, if set, stores it.
	Fetch func(ctx context.Context, url string) (snapshot.Snapshot, error)
	Keep  func(snapshot.Snapshot) error
	// Verifiers are copies of one verifier, to be asked about each contradicted record.
	Verifiers []adapter.Verifier
	// Done is told each time that so many more records have their finding.
	Done func(records int)
}

// Result is a record and its finding, which is empty if the audit was cut short before it.
type Result struct {
	Record records.Record
	verify.Check
	Answer *Answer // nil if no verifier was asked
}

// target is the records that one request would fetch the page of.
type target struct {
	url string
	// A fragment or a version can differ among them, and the result with it.
	alike [][]*Result
}

type auditor struct {
	Options
	verifiers chan adapter.Verifier
	cores     chan struct{} // a slot for each page that is being hashed

	mutex  sync.Mutex
	damage []error
}

// Run returns a result for each record, in their order, also when an error cuts
// it short. damage names each capture that turned out to be corrupt in its archive.
func Run(ctx context.Context, list []records.Record, options Options) (results []Result, damage []error, err error) {
	a := &auditor{Options: options, cores: make(chan struct{}, runtime.GOMAXPROCS(0)), verifiers: make(chan adapter.Verifier, len(options.Verifiers))}
	for _, verifier := range options.Verifiers {
		a.verifiers <- verifier
	}
	results = make([]Result, len(list))
	targets := a.plan(list, results)
	err = each(ctx, targets, cap(a.cores), a.fromSources)
	if err == nil {
		err = each(ctx, a.lanes(targets), hostsAtOnce, a.fromWeb)
	}
	return results, a.damage, err
}

// plan judges the records that need no page, and groups the rest.
func (a *auditor) plan(list []records.Record, results []Result) (targets []*target) {
	type subject struct {
		url, schema string
		version     int
	}
	type place struct {
		*target
		index int
	}
	byURL, places := map[string]*target{}, map[subject]place{}
	for i, record := range list {
		var decided bool
		results[i].Record = record
		if results[i].Outcome, decided = a.Rules.Judge(record); decided {
			a.Done(1)
			continue
		}
		key := subject{record.URL, record.SchemaUID, record.ProtocolVersion}
		at, seen := places[key]
		if !seen {
			url := pages.Requested(record.URL)
			if byURL[url] == nil {
				byURL[url] = &target{url: url}
				targets = append(targets, byURL[url])
			}
			at = place{byURL[url], len(byURL[url].alike)}
			places[key], at.alike = at, append(at.alike, nil)
		}
		at.alike[at.index] = append(at.alike[at.index], &results[i])
	}
	return targets
}

// each works on so many items at once, and starts no more after an error.
func each[T any](ctx context.Context, items []T, atOnce int, work func(context.Context, T) error) error {
	group, ctx := errgroup.WithContext(ctx)
	queue := make(chan T, len(items))
	for _, item := range items {
		queue <- item
	}
	close(queue)
	for range atOnce {
		group.Go(func() error {
			for item := range queue {
				if err := ctx.Err(); err != nil {
					return err
				}
				if err := work(ctx, item); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

// fromSources leaves the records without a finding if their page is still to be fetched.
func (a *auditor) fromSources(ctx context.Context, t *target) error {
	var captures []pages.Capture
	for _, source := range a.Sources {
		captures = append(captures, source.Captures(t.url)...)
	}
	return a.examine(ctx, t, captures, a.Fetch == nil)
}

// lanes returns the targets that are left, with a list for each host, so that a slow one holds up no other.
func (a *auditor) lanes(targets []*target) (lanes [][]*target) {
	laneOf := map[string]int{}
	for _, t := range targets {
		if t.alike[0][0].Finding != "" {
			continue
		}
		host := pages.Host(t.url)
		if _, seen := laneOf[host]; !seen {
			laneOf[host], lanes = len(lanes), append(lanes, nil)
		}
		lanes[laneOf[host]] = append(lanes[laneOf[host]], t)
	}
	slices.SortStableFunc(lanes, func(a, b []*target) int { return len(b) - len(a) }) // the longest decides the time
	return lanes
}

func (a *auditor) fromWeb(ctx context.Context, lane []*target) error {
	for _, t := range lane {
		s, err := a.Fetch(ctx, t.url)
		if err == nil && a.Keep != nil {
			if err := a.Keep(s); err != nil {
				return fmt.Errorf("storing a page: %w", err)
			}
		}
		if err := a.examine(ctx, t, []pages.Capture{pages.Fetched(s, err)}, true); err != nil {
			return err
		}
	}
	return nil
}

func (a *auditor) examine(ctx context.Context, t *target, captures []pages.Capture, lastResort bool) error {
	for _, alike := range t.alike {
		claims := make([]attestation.Record, len(alike))
		for i, result := range alike {
			claims[i] = result.Record.Record
		}
		a.cores <- struct{}{}
		examined, err := verify.Examine(ctx, claims, captures)
		<-a.cores
		if err != nil {
			return err
		}
		a.noteDamage(examined.Damage())
		if examined.Checks[0].Finding == verify.NoPage && !lastResort {
			return nil
		}
		for i, result := range alike {
			result.Check = examined.Checks[i]
		}
		if err := a.ask(ctx, alike); err != nil {
			return err
		}
		for _, result := range alike {
			if result.Page != nil {
				result.Page.Load = nil // it may hold a fetched body
			}
		}
		a.Done(len(alike))
	}
	return nil
}

func (a *auditor) noteDamage(err error) {
	if err != nil {
		a.mutex.Lock()
		defer a.mutex.Unlock()
		a.damage = append(a.damage, err)
	}
}
