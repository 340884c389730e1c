package main

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/canoncheck/canoncheck/reference"
)

// shares are the sizes at which a page is tried, as shares of the full one: about 10 KB, 100 KB, 500 KB and 2 MB.
var shares = []float64{0.005, 0.05, 0.25, 1}

// A tree or an output above these is itself huge, and may take long.
const (
	hugeNodes = 400_000
	hugeBytes = 16 << 20
)

// patience ends a run that is plainly too slow.
const patience = time.Minute

// A trial is one page at any size.
type trial struct {
	page func(share float64) []byte
	cost func(page []byte) time.Duration
}

// grow tries ever larger sizes while the last two foretell a cost near the bound.
// It returns the cost at the full size, or 0 if it did not get there.
func (t trial) grow(bound time.Duration) time.Duration {
	var last time.Duration
	for i, share := range shares {
		page := t.page(share)
		cost := t.cost(page)
		if share == 1 {
			// A page is slow only if it is so three times: the machine may have been busy.
			for again := 0; again < 2 && cost > bound && cost < 3*bound; again++ {
				cost = min(cost, t.cost(page))
			}
			return cost
		}
		if i > 0 && foretell(shares[i-1], last, share, cost) < bound*3/4 {
			break
		}
		last = cost
	}
	return 0
}

// foretell returns the cost at the full size, on the line or the parabola through zero and two measurements.
func foretell(small float64, smallCost time.Duration, large float64, largeCost time.Duration) time.Duration {
	smallRate, largeRate := float64(smallCost)/small, float64(largeCost)/large
	slope := max(largeRate-smallRate, 0) / (large - small)
	return time.Duration(largeRate + slope*(1-large))
}

// A subject is the procedure, for the pages of one URL and format.
type subject struct {
	procedure reference.Procedure
	url       string
	format    reference.Format
}

// cost is the processor time of a page. A refusal costs time like any result.
func (s subject) cost(ctx context.Context, page []byte) time.Duration {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	start := processorTime()
	_, _ = s.procedure.RunContext(ctx, page, s.url, s.format)
	return processorTime() - start
}

// isHuge reports whether the tree or the output of a page accounts for its cost.
func (s subject) isHuge(page []byte) bool {
	stages, err := s.procedure.Trace(page, s.url, s.format)
	if errors.Is(err, reference.ErrLimit) {
		return !strings.Contains(err.Error(), "steps") // which is the limit on work, not on size
	}
	// This counts the start tags, the texts after a tag, and the attributes.
	nodes := func(markup string) int {
		return strings.Count(markup, "<") - strings.Count(markup, "</") + strings.Count(markup, ">") - strings.Count(markup, "><") + strings.Count(markup, `"`)/2
	}
	return max(nodes(stages.Stripped), nodes(stages.Article), len(stages.Reparsed)) > hugeNodes ||
		max(len(stages.Stripped), len(stages.Article), len(stages.Converted)) > hugeBytes
}
