package chain

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/cenkalti/backoff/v5"
)

// DefaultPatience is how long a node may keep failing. One that says it limits the rate gets twice as long.
const DefaultPatience = 30 * time.Second

const (
	// maxStalls is how often one request may outlast the timeout.
	maxStalls = 2
	// leastTries is how often a request fails, for no stated cause, before it is made smaller or given up.
	leastTries = 3
)

// errAskLess ends the tries of a request that can be made smaller.
var errAskLess = errors.New("ask for less")

// A policy says when the tries of a request end with errAskLess.
type policy int

const (
	insist policy = iota
	narrow        // soon, for any failure but a rate limit or a stall
	split         // also for a rate limit that lasts, since it may count the calls of a batch
)

// persist repeats a request, with growing pauses, for as long as that may help.
func (n *Node) persist(ctx context.Context, policy policy, request func() error) error {
	pauses := backoff.ExponentialBackOff{InitialInterval: n.patience / 128, RandomizationFactor: 0.5, Multiplier: 2, MaxInterval: n.patience / 8}
	start, stalls := time.Now(), 0
	for try := 1; ; try++ {
		err := request()
		f, _ := errors.AsType[failure](err)
		patience := n.patience
		switch {
		case err == nil:
			n.answered, n.givenUp = true, false
			return nil
		case ctx.Err() != nil:
			return ctx.Err()
		case errors.Is(err, errStalled):
			stalls, start = stalls+1, time.Now()
		case errors.As(err, new(behind)): // time may mend that, and asking for less does not
		case policy != insist && !f.throttled && (f.refused || f.pruned || n.givenUp || try >= leastTries),
			policy == split && try >= 2*leastTries:
			return errAskLess
		case f.pruned:
			return err
		case n.givenUp, !n.answered && !f.throttled && f.status != http.StatusOK && f.status < http.StatusInternalServerError:
			patience /= 16 // it has had its time, or the URL or its key is wrong
		case f.throttled:
			patience *= 2
		}
		if stalls == maxStalls || time.Since(start)+f.retryAfter > patience && (try >= leastTries || f.retryAfter > 0) {
			n.givenUp = true
			return err
		}
		select {
		case <-time.After(max(f.retryAfter, pauses.NextBackOff())):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// sizer finds how much a node takes at once. It halves what is refused, and doubles it again after some
// successes, since the cause may have been one busy block or an outage. It waits longer each time that fails.
type sizer struct {
	size, most        int
	successes, needed int
	justWidened       bool
}

func newSizer(most int) *sizer { return &sizer{size: most, most: most, needed: 1} }

func (s *sizer) refused(size int) {
	if s.justWidened {
		s.needed = min(2*s.needed, 32)
	}
	s.size, s.successes, s.justWidened = size/2, 0, false
}

func (s *sizer) served() {
	if s.justWidened {
		s.needed = 1
	}
	s.successes++
	if s.justWidened = s.successes >= s.needed && s.size < s.most; s.justWidened {
		s.size, s.successes = min(2*s.size, s.most), 0
	}
}
