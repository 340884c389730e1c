// Package audit gives each of many records its finding. Its subpackage report sums them up.
package audit

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"runtime"
	"slices"
	"sync"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/pages/stored"
	"github.com/canoncheck/canoncheck/internal/prose"
	"github.com/canoncheck/canoncheck/internal/records"
	"github.com/canoncheck/canoncheck/internal/records/chain"
	"github.com/canoncheck/canoncheck/internal/verify"
	"github.com/canoncheck/canoncheck/reference/attestation"
	"github.com/canoncheck/canoncheck/reference/snapshot"
)

// maxProblems bounds a report on a source that is damaged throughout.
const maxProblems = 100

// Options say what to audit, and against which pages.
type Options struct {
	// Node, if set, says what the records hold. With List, it also chooses them, between the blocks.
	Node               *chain.Options
	List               bool
	FromBlock, ToBlock *uint64
	Shard, Shards      int // from 1; zero shards are the whole
	Rules              verify.Rules

	Archives []string
	Store    string
	Limits   stored.Limits
	// Fetch, if set, gets a page that no source has. The store keeps it.
	Fetch func(ctx context.Context, url string) (snapshot.Snapshot, error)
	// AllowedFailures is how many fetches may fail in a way that may pass.
	AllowedFailures int

	// Verifiers are copies of one verifier, to be asked about each contradicted record.
	Verifiers []adapter.Verifier
	Command   string // names a verifier that gives no name
	// Progress, if set, is told how far a stage has come. A total of -1 is not known.
	Progress func(stage string, done, total int)
}

// Outcome is what came of an audit.
type Outcome struct {
	Chain         *Chain
	Verifier      string // the name of the one that was asked, if any
	Results       []Result
	FailedFetches int // of those that another try might mend
	Notes         []string
	Problems      []error // each makes the audit incomplete
}

// Result is a record and its finding, which is empty if the audit was cut short before it.
type Result struct {
	Record records.Record
	verify.Check
	Answer *Answer // nil if no verifier was asked

	fetchFailed bool
}

type auditor struct {
	Options
	verifiers chan adapter.Verifier // nil if none has started
	cores     chan struct{}         // a slot for each page that is being hashed

	mutex sync.Mutex
	Outcome
	damage map[string]bool
	done   int
}

// Run audits the records of files, in their order, or those that the node lists. It goes on past whatever
// leaves something to audit, and stops at once when ctx is done.
func Run(ctx context.Context, files records.List, options Options) Outcome {
	a := &auditor{Options: options, cores: make(chan struct{}, runtime.GOMAXPROCS(0)), damage: map[string]bool{}}
	if a.Progress == nil {
		a.Progress = func(string, int, int) {}
	}
	a.Results, a.Notes, a.Problems = resultsOf(files.Records), files.Warnings, files.Damage
	listing, err := a.run(ctx)
	if ctx.Err() != nil {
		a.Problems = slices.DeleteFunc(a.Problems, func(problem error) bool { return errors.Is(problem, context.Canceled) })
		err = errors.New("interrupted")
	}
	a.sumUp(err)
	if listing != nil {
		a.claim(listing)
	}
	return a.Outcome
}

func resultsOf(list []records.Record) []Result {
	results := make([]Result, len(list))
	for i, record := range list {
		results[i].Record = record
	}
	return results
}

// run first opens all that it needs, so that a mistake in a flag does not show after a long listing.
func (a *auditor) run(ctx context.Context) (listing *chain.Listing, err error) {
	var node *chain.Node
	if a.Node != nil {
		if node, err = chain.Dial(ctx, *a.Node); err != nil {
			return nil, a.notBegun(ctx, err)
		}
		a.Chain = &Chain{Name: node.Chain.Name, ID: node.Chain.ID}
	}
	source, err := a.openSource(ctx)
	if err != nil {
		return nil, a.notBegun(ctx, err)
	}
	defer source.Close()
	a.startVerifier(ctx)
	if node != nil {
		if listing, err = a.askChain(ctx, node); err != nil {
			return listing, err
		}
	}
	a.Results = shard(a.Results, a.Shard, a.Shards)
	left := a.judge()
	if err = a.fromSource(ctx, source, left); err == nil && a.Fetch != nil {
		err = a.fromWeb(ctx, left)
	}
	return listing, err
}

// notBegun leaves the records out of an audit that was refused, and not merely interrupted.
func (a *auditor) notBegun(ctx context.Context, err error) error {
	if ctx.Err() == nil {
		a.Results = nil
	}
	return err
}

func (a *auditor) openSource(ctx context.Context) (*stored.Source, error) {
	a.Progress("reading the pages", 0, -1)
	if a.Store != "" && a.Fetch != nil {
		if err := os.MkdirAll(a.Store, 0o777); err != nil {
			return nil, fmt.Errorf("creating the store: %w", err)
		}
	}
	source, err := stored.Open(ctx, a.Archives, a.Store, a.Limits)
	if err == nil {
		a.noteDamage(source.Damage())
	}
	return source, err
}

// judge gives the findings that need no page, and returns the other results.
func (a *auditor) judge() (left []*Result) {
	for i := range a.Results {
		var decided bool
		if a.Results[i].Outcome, decided = a.Rules.Judge(a.Results[i].Record); !decided {
			left = append(left, &a.Results[i])
		}
	}
	a.advance(len(a.Results) - len(left))
	return left
}

func (a *auditor) advance(records int) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.done += records
	a.Progress("records", a.done, len(a.Results))
}

func (a *auditor) noteDamage(damage []error) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	for _, err := range damage {
		a.damage[err.Error()] = true
	}
}

func (a *auditor) sumUp(err error) {
	for i, text := range slices.Sorted(maps.Keys(a.damage)) {
		if i == maxProblems {
			a.Problems = append(a.Problems, fmt.Errorf("the pages are damaged in %s", prose.Count(len(a.damage)-i, "more place")))
			break
		}
		a.Problems = append(a.Problems, errors.New(text))
	}
	if first := slices.IndexFunc(a.Results, func(r Result) bool { return r.fetchFailed }); first >= 0 {
		failed := fmt.Sprintf("could not fetch %s that another try may give", prose.Count(a.FailedFetches, "page"))
		if a.FailedFetches <= a.AllowedFailures {
			a.Notes = append(a.Notes, "The audit "+failed+", and --allow-failed-fetches allows that.")
		} else {
			a.Problems = append(a.Problems, fmt.Errorf("%s: run the audit again, or give --allow-failed-fetches N. The first: %s", failed, a.Results[first].Reason))
		}
	}
	if err != nil {
		a.Problems = append(a.Problems, err)
	}
}

// mayChange reports whether another try might give a record another finding.
func (a *auditor) mayChange(r *Result) bool {
	_, decided := a.Rules.Judge(r.Record)
	return r.Finding == "" || r.fetchFailed && a.FailedFetches > a.AllowedFailures || len(a.damage) > 0 && !decided && r.Raw != attestation.Match
}
