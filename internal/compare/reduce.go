package compare

import (
	"context"
	"slices"
	"time"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/compare/shrink"
	"github.com/canoncheck/canoncheck/reference"
)

// ballast keeps a page from being thin. With it in front, the rest can shrink to
// the cause alone. Without it, links and list items stay only for their length.
const ballast = "This sentence is here only so that the page is long enough to have a content hash."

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
	reduce, prefix := shrink.Text, []byte(ballast+"\n")
	if found.page.Format == reference.HTML {
		reduce, prefix = shrink.HTML, []byte("<p>"+ballast+"</p>")
	}

	// The requests are not under this deadline, which would kill the verifier.
	deadline, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	if len(found.original) <= 2*len(prefix) || !keeps(slices.Concat(prefix, found.original)) {
		prefix = nil
	}
	reduce(deadline, found.original, func(body []byte) bool { return keeps(slices.Concat(prefix, body)) })
	found.minimal = deadline.Err() == nil
	return found
}
