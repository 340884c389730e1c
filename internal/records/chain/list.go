package chain

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/eas"
	"github.com/canoncheck/canoncheck/internal/records"
	"github.com/canoncheck/canoncheck/reference"
)

const (
	attestedTopic = "0x8bf46bf4cfd674fa735a3d63ec1c9ad4153f033c290341f3a588b75685141b35"

	// maxSpan is the public endpoint's limit on a range of blocks.
	maxSpan = 2000
)

// Listing is the records that were attested in a range of blocks. Each has only its UID, for Resolve.
type Listing struct {
	From, To uint64
	Next     uint64 // the first block that has not been listed
	Records  []records.Record
	Notes    []string
}

// List finds every record of Wuzzy's schema in the blocks from and to and between. By default they
// are the schema's registration and the latest block. With an error, it returns those found so far.
func (n *Node) List(ctx context.Context, from, to *uint64, progress func(done, total int)) (Listing, error) {
	listing, err := n.blocks(ctx, from, to)
	if err != nil {
		return listing, err
	}
	listed := map[string]bool{}
	span := spanner{size: maxSpan, needed: 1}
	for listing.Next = listing.From; listing.Next <= listing.To; {
		next := listing.Next
		last := min(next+span.size-1, listing.To)
		uids, err := n.attestedIn(ctx, next, last)
		if last > next && (errors.As(err, new(refusal)) || errors.As(err, new(badStatus))) {
			span.refused(last - next + 1)
			continue
		}
		if err != nil {
			return listing, fmt.Errorf("listing the blocks from %d on, where --from-block can take it up again: %w", next, err)
		}
		for _, uid := range uids {
			if !listed[uid] {
				listed[uid], listing.Records = true, append(listing.Records, records.Record{UID: uid, Problem: records.ErrOnlyUID})
			}
		}
		span.served()
		listing.Next = last + 1
		progress(int(listing.Next-listing.From), int(listing.To-listing.From+1))
	}
	return listing, nil
}

func (n *Node) blocks(ctx context.Context, from, to *uint64) (listing Listing, err error) {
	latest, err := n.number(ctx, "eth_blockNumber")
	if err != nil {
		return listing, err
	}
	note := func(format string, args ...any) { listing.Notes = append(listing.Notes, fmt.Sprintf(format, args...)) }
	listing.From, listing.To = n.Chain.registered, latest
	switch {
	case from != nil:
		listing.From = *from
	case n.Chain.registered > latest:
		listing.From = 0
		note("The node's latest block is before %d, in which the schema was registered on %s. It is a test node, or is far behind.", n.Chain.registered, n.Chain.Name)
	}
	if to != nil {
		if listing.To = min(*to, latest); *to > latest {
			note("The listing ends at the node's latest block, %d, and not at %d.", latest, *to)
		}
	}
	if listing.From > listing.To {
		return listing, fmt.Errorf("there are no blocks from %d to %d; the node's latest is %d", listing.From, listing.To, latest)
	}
	return listing, nil
}

// spanner halves a range that is refused. It doubles it again after some successes,
// since the cause may have been one busy block, and waits longer each time that fails.
type spanner struct {
	size              uint64
	successes, needed int
	justWidened       bool
}

func (s *spanner) refused(size uint64) {
	if s.justWidened {
		s.needed = min(2*s.needed, 32)
	}
	s.size, s.successes, s.justWidened = size/2, 0, false
}

func (s *spanner) served() {
	if s.justWidened {
		s.needed = 1
	}
	s.successes++
	if s.justWidened = s.successes >= s.needed && s.size < maxSpan; s.justWidened {
		s.size, s.successes = min(2*s.size, maxSpan), 0
	}
}

func (n *Node) attestedIn(ctx context.Context, from, to uint64) (uids []string, err error) {
	filter := map[string]any{
		"address": easAddress, "fromBlock": fmt.Sprintf("%#x", from), "toBlock": fmt.Sprintf("%#x", to),
		"topics": []any{attestedTopic, nil, nil, reference.SchemaUID},
	}
	var logs []struct {
		Data    string
		Topics  []string
		Removed bool
	}
	// One block cannot be narrowed, so its refusal is tried again like any failure.
	if err := n.rpc.call(ctx, call{Method: "eth_getLogs", Params: []any{filter}}, &logs, from == to); err != nil {
		return nil, err
	}
	for _, log := range logs {
		uid, ok := eas.ParseUID(log.Data)
		if !ok || !slices.ContainsFunc(log.Topics, func(topic string) bool { return strings.EqualFold(topic, attestedTopic) }) {
			return nil, errors.New("the node answered with a log that is not of an attestation")
		}
		if !log.Removed {
			uids = append(uids, uid)
		}
	}
	return uids, nil
}
