package main

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"time"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/reference"
)

// timing is one pass over all the pages.
type timing struct {
	elapsed   time.Duration
	peakBytes int64 // 0 if unknown
	errors    int   // pages without a result, which may have cost less than the rest
}

type measureFunc func(context.Context, []page) (timing, error)

type contender struct {
	name    string
	rounds  int
	measure measureFunc
	best    timing // the least time, and the most memory
}

func (c *contender) seconds() float64 { return c.best.elapsed.Seconds() }

// race lets the contenders take turns, so that a slow spell of the machine hits them all.
func race(ctx context.Context, contenders []*contender, pages []page) error {
	for round := range contenders[0].rounds {
		for _, c := range contenders {
			if round >= c.rounds {
				continue
			}
			runtime.GC()
			m, err := c.measure(ctx, pages)
			if err = cmp.Or(ctx.Err(), err); err != nil {
				return fmt.Errorf("%s: %w", c.name, err)
			}
			c.best = timing{min(cmp.Or(c.best.elapsed, m.elapsed), m.elapsed), max(c.best.peakBytes, m.peakBytes), m.errors}
		}
	}
	return nil
}

func inProcess(process func(page) error) measureFunc {
	return func(_ context.Context, pages []page) (m timing, _ error) {
		start := time.Now()
		for _, p := range pages {
			if process(p) != nil {
				m.errors++
			}
		}
		m.elapsed = time.Since(start)
		return m, nil
	}
}

// subprocess times a verifier over the adapter protocol, without its start-up.
func subprocess(procedure reference.Procedure, argv ...string) measureFunc {
	return func(ctx context.Context, pages []page) (m timing, _ error) {
		verifier := &adapter.Process{Command: argv, Timeout: 5 * time.Minute}
		defer func() { _ = verifier.Close() }() // always nil
		if _, err := verifier.Hello(ctx); err != nil {
			return m, err
		}
		start := time.Now()
		for _, p := range pages {
			reply, err := verifier.Do(ctx, adapter.PageRequest(procedure, p.body, p.url, reference.HTML))
			if err != nil {
				return m, fmt.Errorf("%s: %w", p.name, err)
			}
			if reply.Status != adapter.StatusOK && reply.Status != adapter.StatusThin {
				m.errors++
			}
		}
		m.elapsed, m.peakBytes = time.Since(start), peakMemory(verifier.PID())
		return m, nil
	}
}
