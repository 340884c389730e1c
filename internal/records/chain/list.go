package chain

import (
	"cmp"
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

	// maxSpan is the widest range of blocks that the public endpoint has been known to take.
	maxSpan = 2000
)

// Listing is the records that were attested in a range of blocks. Each has only its UID and its block, for Resolve.
type Listing struct {
	From, To uint64
	Next     uint64 // the first block that is not known to be listed in full
	Records  []records.Record
	Notes    []string
	Problems []error // each names blocks that were asked for, and not listed

	listed map[string]bool
}

// List finds every record of Wuzzy's schema in the blocks from and to and between. By default they
// are the schema's registration and the latest block. The error is for a listing that could not start.
func (n *Node) List(ctx context.Context, from, to *uint64, progress func(done, total int)) (*Listing, error) {
	l, latest, err := n.blocks(ctx, from, to)
	if err != nil {
		return nil, err
	}
	span, end := newSizer(maxSpan), min(l.To, latest)
	var soughtStart, shortened bool // each is done once
	for l.Next <= end && ctx.Err() == nil {
		last := min(l.Next+uint64(span.size)-1, end)
		policy := narrow
		if last == l.Next {
			policy = insist
		}
		err := n.persist(ctx, policy, func() error {
			var logs []log
			if err := n.rpc.call(ctx, logsCall(l.Next, last), &logs); err != nil {
				return err
			}
			return l.add(logs, last)
		})
		if err == nil && last+maxLag > latest {
			err = n.persist(ctx, policy, func() error { return n.confirm(ctx, l, last) })
		}
		lag, lags := errors.AsType[behind](err)
		switch {
		case err == nil:
			span.served()
			l.Next = last + 1
			progress(int(l.Next-l.From), int(end-l.From+1))
			continue
		case errors.Is(err, errAskLess):
			span.refused(int(last - l.Next + 1))
			continue
		case l.Next == l.From && !soughtStart && !lags:
			if soughtStart = true; n.skipPruned(ctx, l, end, err) {
				span = newSizer(maxSpan)
				continue
			}
		}
		if l.Problems = append(l.Problems, fmt.Errorf("listing the records: %w", err)); !lags || shortened {
			break
		}
		end, shortened = lag.has, true
	}
	return l, nil
}

func (n *Node) blocks(ctx context.Context, from, to *uint64) (l *Listing, latest uint64, err error) {
	if latest, err = n.number(ctx, "eth_blockNumber"); err != nil {
		return nil, 0, err
	}
	l = &Listing{From: n.Chain.registered, To: *cmp.Or(to, &latest), listed: map[string]bool{}}
	switch {
	case from != nil:
		l.From = *from
	case n.Chain.registered > latest:
		l.From = 0
		l.Notes = append(l.Notes, fmt.Sprintf(
			"The node's latest block is before %d, in which the schema was registered on %s. It is a test node, or is far behind.", n.Chain.registered, n.Chain.Name))
	}
	if l.From > min(l.To, latest) {
		return nil, 0, fmt.Errorf("there are no blocks from %d to %d; the node's latest is %d", l.From, l.To, latest)
	}
	if l.Next = l.From; l.To > latest {
		l.Problems = append(l.Problems, fmt.Errorf("the node's latest block is %d, so the listing cannot reach %d", latest, l.To))
	}
	return l, latest, nil
}

// skipPruned moves the start of a listing that failed there to the first block that the node serves, and reports whether it can go on.
func (n *Node) skipPruned(ctx context.Context, l *Listing, end uint64, cause error) bool {
	f, refused := errors.AsType[failure](cause)
	serves := func(block uint64) bool {
		n.givenUp = true // a refusal is expected, and not worth a long wait
		return n.persist(ctx, insist, func() error { return n.rpc.call(ctx, logsCall(block, block), new([]log)) }) == nil
	}
	if !refused || f.throttled {
		return false
	}
	lacking, first := l.From, end
	if !serves(end) {
		if !f.pruned {
			return false
		}
		lacking, first = end, end+1
	}
	for lacking+1 < first {
		if middle := lacking + (first-lacking)/2; serves(middle) {
			first = middle
		} else {
			lacking = middle
		}
	}
	if serves(l.From) || ctx.Err() != nil { // it was an outage, and has just ended
		return true
	}
	l.Problems = append(l.Problems, fmt.Errorf("the node does not serve the blocks before %d (%w). "+
		"Audit those through an archive node, with --rpc, or leave them out, with --from-block %[1]d", first, cause))
	l.From, l.Next = first, first
	return true
}

type log struct {
	Data        string
	Topics      []string
	BlockNumber quantity
	Removed     bool
}

func logsCall(from, to uint64) call {
	return call{Method: "eth_getLogs", Params: []any{map[string]any{
		"address": easAddress, "fromBlock": quantity(from), "toBlock": quantity(to),
		"topics": []any{attestedTopic, nil, nil, reference.SchemaUID},
	}}}
}

// add takes the logs of the blocks from l.Next to last.
func (l *Listing) add(logs []log, last uint64) error {
	for _, log := range logs {
		uid, ok := eas.ParseUID(log.Data)
		if !ok || !slices.ContainsFunc(log.Topics, func(topic string) bool { return strings.EqualFold(topic, attestedTopic) }) {
			return errors.New("the node answered with a log that is not of an attestation")
		}
		if !log.Removed && !l.listed[uid] {
			block := min(max(uint64(log.BlockNumber), l.Next), last)
			l.listed[uid], l.Records = true, append(l.Records, records.Record{UID: uid, Block: &block, Problem: records.ErrOnlyUID})
		}
	}
	return nil
}
