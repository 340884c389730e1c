package audit

import (
	"context"
	"fmt"

	"github.com/canoncheck/canoncheck/internal/records"
	"github.com/canoncheck/canoncheck/internal/records/chain"
)

// Lookups is the stage of Options.Progress whose total is the number of UIDs.
const Lookups = "lookups"

// Chain is where the records were looked up.
type Chain struct {
	Name string `json:"name"`
	ID   uint64 `json:"id"`
	// For a listing: the blocks whose records all have a finding that another try would not change,
	// if there are any, and the block to go on from, if the audit stopped short of its last.
	FromBlock   *uint64 `json:"fromBlock,omitempty"`
	ToBlock     *uint64 `json:"toBlock,omitempty"`
	ResumeBlock *uint64 `json:"resumeBlock,omitempty"`
}

// askChain replaces the records with what the chain holds of them or, for a listing, of all.
func (a *auditor) askChain(ctx context.Context, node *chain.Node) (listing *chain.Listing, err error) {
	if a.List {
		if listing, err = node.List(ctx, a.FromBlock, a.ToBlock, func(done, total int) { a.Progress("blocks", done, total) }); err != nil {
			return nil, err
		}
		a.Notes, a.Problems = append(a.Notes, listing.Notes...), append(a.Problems, listing.Problems...)
		a.Results, listing.Records = resultsOf(listing.Records), nil
	}
	chosen := make([]*records.Record, len(a.Results))
	for i := range chosen {
		chosen[i] = &a.Results[i].Record
	}
	if err := node.Resolve(ctx, chosen, func(done, total int) { a.Progress(Lookups, done, total) }); err != nil {
		a.Problems = append(a.Problems, err)
	}
	for _, record := range chosen { // before the shard is taken, which needs a record's URL
		if record.Block != nil && record.Basis != records.OnChain {
			listing.Next = min(listing.Next, *record.Block)
		}
	}
	return listing, ctx.Err()
}

// claim says which blocks the audit has dealt with for good.
func (a *auditor) claim(listing *chain.Listing) {
	next := listing.Next
	for i := range a.Results {
		if result := &a.Results[i]; a.mayChange(result) {
			next = min(next, *result.Record.Block)
		}
	}
	if next > listing.From {
		a.Chain.FromBlock, a.Chain.ToBlock = new(listing.From), new(next-1)
	}
	if next <= listing.To {
		a.Chain.ResumeBlock = &next
		a.Problems = append(a.Problems, fmt.Errorf("the blocks from %d on are not done: go on with --from-block %[1]d", next))
	}
}
