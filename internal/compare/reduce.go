package compare

import (
	"context"
	"time"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/compare/shrink"
)

// shrunk reduces a difference while both outcomes and its kind stay the same.
// An error or a crash is neither outcome, so it cannot slide into one. Nor may it slide into what is unspecified.
func (r *run) shrunk(ctx context.Context, verifier adapter.Verifier, found finding, budget time.Duration) finding {
	keeps := func(body []byte) bool {
		page := found.page
		page.Body = body
		// The reference goes first, as it turns many tries down at no cost to the verifier.
		want, err := r.askReference(ctx, page)
		if err != nil || want.Status != found.want.Status || want.Unspecified != "" && found.want.Unspecified == "" {
			return false
		}
		got, err := verifier.Do(ctx, r.request(page))
		if err != nil || got.Status != found.got.Status || differenceOf(want, got) != found.kind {
			return false
		}
		found.page, found.want, found.got = page, want, got
		return true
	}

	// The requests are not under this deadline, which would kill the verifier.
	deadline, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	shrink.Page(deadline, found.original, found.page.Format, keeps)
	found.minimal = deadline.Err() == nil
	return found
}
