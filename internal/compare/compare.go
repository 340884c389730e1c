// Package compare sends pages to a verifier and to the reference, and shrinks,
// groups and saves those on which the two differ. docs/compare.md is its manual.
package compare

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/reference"
)

// Options says what to compare, and what to do with a difference.
type Options struct {
	Procedure reference.Procedure
	Source    Source
	Shard     Shard
	Reference adapter.Verifier   // safe for concurrent use
	Verifiers []adapter.Verifier // one for each job
	Store     Store

	Timeout     time.Duration // for the reference on one page; 0 for none
	ShrinkEach  time.Duration // for one difference
	ShrinkTotal time.Duration // for all of them, summed over the jobs

	FailFast bool   // stop after the first difference
	Done     func() // called after each input, if not nil
}

// patience is how many pages a verifier may crash or hang on before its first reply.
const patience = 10

var errFailedFast = errors.New("stopped at the first difference")

type run struct {
	Options
	spentShrinking, faults atomic.Int64
	replied                atomic.Bool

	mutex   sync.Mutex
	summary Summary
}

// Run compares every input of the shard. It holds one input for each job in
// memory. If ctx ends or an error stops it, the summary has what was found so far.
func Run(ctx context.Context, options Options) (Summary, error) {
	r := &run{Options: options, summary: Summary{
		Total: options.Shard.Size(options.Source.Size), generated: options.Source.generated, sourceNotes: options.Source.notes,
		protocolVersion: options.Procedure.Version, command: options.Store.Command,
	}}
	inputs := make(chan input)
	jobs, jobsCtx := errgroup.WithContext(ctx)
	jobs.Go(func() error {
		defer close(inputs)
		return r.feed(jobsCtx, inputs)
	})
	for _, verifier := range options.Verifiers {
		jobs.Go(func() error { return r.work(jobsCtx, verifier, inputs) })
	}
	err := jobs.Wait()
	switch {
	case ctx.Err() != nil:
		r.summary.Interrupted, err = true, nil
	case errors.Is(err, errFailedFast):
		r.summary.failedFast, err = true, nil
	}
	r.summary.stopped = err
	return r.summary, err
}

func (r *run) feed(ctx context.Context, inputs chan<- input) error {
	position := 0
	for in, err := range r.Source.inputs {
		if err != nil {
			return err
		}
		if r.Shard.has(position) {
			select {
			case inputs <- in:
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		position++
	}
	return nil
}

func (r *run) work(ctx context.Context, verifier adapter.Verifier, inputs <-chan input) error {
	for in := range inputs {
		// This restarts a verifier that the last input brought down.
		hello, err := verifier.Hello(ctx)
		if err != nil {
			return err
		}
		r.tally(func(s *Summary) { s.hello = hello })
		if !hello.Offers(r.Procedure) {
			return fmt.Errorf(`the verifier does not offer protocol version %d: its reply to hello must list it in "protocolVersions"`, r.Procedure.Version)
		}
		if err := r.check(ctx, verifier, hello.Formats, in); err != nil {
			return err
		}
		if r.Done != nil {
			r.Done()
		}
		if r.faults.Load() >= patience && !r.replied.Load() {
			return fmt.Errorf("gave up, as the verifier replied to none of its first %d pages", patience)
		}
	}
	return nil
}

func (r *run) check(ctx context.Context, verifier adapter.Verifier, formats []string, in input) error {
	page, err := in.load()
	if err != nil {
		r.tally(func(s *Summary) { s.Unreadable.add(in.name, err.Error(), "") })
		return nil
	}
	if formats != nil && !slices.Contains(formats, string(page.Format)) {
		r.tally(func(s *Summary) {
			s.NoAnswer.add(in.name, fmt.Sprintf("not sent, as its reply to hello lacks %q in formats", page.Format), "")
		})
		return nil
	}
	found := finding{name: in.name, version: r.Procedure.Version, original: page.Body, page: page}
	if found.want, err = r.askReference(ctx, page); err != nil {
		return fmt.Errorf("the reference failed on %s: %w", in.name, err)
	}
	got, fault := verifier.Do(ctx, r.request(page))
	found.got = got
	if fault == nil {
		r.replied.Store(true)
	} else {
		r.faults.Add(1)
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case fault != nil:
		found.got.Message = fault.Error()
		return r.setApart(&r.summary.NoAnswer, found, fault.Error())
	case isExcused(found.want, got):
		return r.setApart(&r.summary.Unspecified, found, string(found.want.Unspecified))
	case got.Status == adapter.StatusError:
		return r.setApart(&r.summary.VerifierErrors, found, got.Message)
	case !answered(got):
		return r.setApart(&r.summary.NoAnswer, found, fmt.Sprintf("the verifier answered %q to %s", got.Status, page.Format))
	case !answered(found.want):
		return r.setApart(&r.summary.ReferenceErrors, found, found.want.Message)
	}
	if found.kind = differenceOf(found.want, got); found.kind == none {
		r.tally(func(s *Summary) { s.Agreed++ })
		return nil
	}
	return r.keep(ctx, verifier, found)
}

// askReference takes a page that outlasts the time-out as one that the reference refuses.
func (r *run) askReference(ctx context.Context, page Page) (adapter.Reply, error) {
	bounded, cancel := context.WithTimeout(ctx, cmp.Or(r.Timeout, math.MaxInt64))
	defer cancel()
	reply, err := r.Reference.Do(bounded, r.request(page))
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		return adapter.Reply{Status: adapter.StatusError, Message: fmt.Sprintf("no result within %v (--timeout)", r.Timeout)}, nil
	}
	return reply, err
}

func (r *run) tally(change func(*Summary)) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	change(&r.summary)
}

func (r *run) setApart(list *Apart, found finding, why string) error {
	saved, err := r.Store.save(found)
	r.tally(func(*Summary) { list.add(found.name, why, saved.folder) })
	return err
}

// keep saves a difference before it shrinks it, so that not even a kill loses it.
func (r *run) keep(ctx context.Context, verifier adapter.Verifier, found finding) error {
	whole := found
	saved, err := r.Store.save(found)
	budget := min(r.ShrinkEach, r.ShrinkTotal-time.Duration(r.spentShrinking.Load()))
	if err == nil && budget > 0 {
		start := time.Now()
		found = r.shrunk(ctx, verifier, found, budget)
		r.spentShrinking.Add(int64(time.Since(start)))
		saved, err = r.Store.save(found)
	}
	r.tally(func(s *Summary) { s.addDifference(whole, found, saved) })
	if err == nil && r.FailFast {
		return errFailedFast
	}
	return err
}

func (r *run) request(page Page) adapter.Request {
	return adapter.PageRequest(r.Procedure, page.Body, page.URL, page.Format)
}

func answered(reply adapter.Reply) bool {
	return reply.Status == adapter.StatusOK || reply.Status == adapter.StatusThin
}
