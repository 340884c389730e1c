package chain

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/canoncheck/canoncheck/internal/eas"
	"github.com/canoncheck/canoncheck/internal/records"
)

const (
	getAttestation = "0xa3112a64"

	// maxBatch is the public endpoint's limit.
	maxBatch = 10
	// maxFailedInARow is how many lookups may fail before the node is given up.
	maxFailedInARow = 3
)

var errListedAndMissing = errors.New("the node listed this UID, and then said that it has no such attestation")

// Resolve replaces each record with what the chain holds under its UID. Each that cannot be had gets
// a Problem. The error says that this is the node's fault for some, so that asking again may help.
func (n *Node) Resolve(ctx context.Context, chosen []*records.Record, progress func(done, total int)) error {
	var wanted [][]*records.Record // those with one UID stand together
	place := map[string]int{}
	for _, record := range chosen {
		switch at, seen := place[record.UID]; {
		case seen:
			wanted[at] = append(wanted[at], record)
		case record.UID != "":
			place[record.UID], wanted = len(wanted), append(wanted, []*records.Record{record})
		case record.Problem == nil:
			record.Problem = fmt.Errorf("it has no UID, so it cannot be found on %s", n.Chain.Name)
		}
	}
	fault := n.lookUpAll(ctx, wanted, progress)
	// A backend that lags gives the empty record for what another has listed. It has one wait for all.
	lacking := func() bool {
		wanted = slices.DeleteFunc(wanted, func(alike []*records.Record) bool { return !errors.Is(alike[0].Problem, errListedAndMissing) })
		return len(wanted) > 0
	}
	if fault != nil || !lacking() {
		return fault
	}
	err := n.persist(ctx, insist, func() error {
		if fault = n.lookUpAll(ctx, wanted, progress); fault == nil && lacking() {
			return fmt.Errorf("looking up %s: %w", wanted[0][0].UID, errListedAndMissing)
		}
		return nil
	})
	return errors.Join(fault, err)
}

func (n *Node) lookUpAll(ctx context.Context, wanted [][]*records.Record, progress func(done, total int)) (fault error) {
	size, failedInARow := newSizer(maxBatch), 0
	giveUp := func(rest [][]*records.Record, err error) error {
		problem := fmt.Errorf("it was not looked up, because the node failed: %w", err)
		for _, alike := range rest {
			settle(alike, records.Record{Problem: problem})
		}
		return fmt.Errorf("looking up records: %w", err)
	}
	for done := 0; done < len(wanted); {
		batch := wanted[done:min(done+size.size, len(wanted))]
		answers, err := n.askTogether(ctx, batch)
		if errors.Is(err, errAskLess) { // nodes refuse a batch in many ways
			size.refused(len(batch))
			continue
		} else if err != nil {
			return giveUp(wanted[done:], err)
		}
		size.served()
		for i, alike := range batch {
			record, err := n.lookUp(ctx, *alike[0], answers[i])
			if done++; err == nil {
				failedInARow = 0
				settle(alike, record)
				continue
			}
			settle(alike, records.Record{Problem: err})
			fault = fmt.Errorf("looking up %s: %w", alike[0].UID, err)
			if failedInARow++; failedInARow == maxFailedInARow || ctx.Err() != nil || errors.Is(err, errStalled) {
				return giveUp(wanted[done:], err)
			}
		}
		progress(done, len(wanted))
	}
	return fault
}

// settle gives the records with one UID what was found under it, or the reason why nothing was.
func settle(alike []*records.Record, found records.Record) {
	for _, given := range alike {
		if found.Basis != records.OnChain {
			given.Problem = found.Problem
			continue
		}
		found.Origin, found.Block = given.Origin, given.Block
		found.Disagrees = given.URL != "" &&
			(given.URL != found.URL || given.ContentHash != found.ContentHash || given.RawHash != "" && given.RawHash != found.RawHash)
		*given = found
	}
}

func lookupCall(uid string) call {
	return call{Method: "eth_call", Params: []any{map[string]string{"to": easAddress, "data": getAttestation + uid[len("0x"):]}, "latest"}}
}

// askTogether leaves a single UID to lookUp, for a node that takes no batches.
func (n *Node) askTogether(ctx context.Context, batch [][]*records.Record) (answers []answer, err error) {
	if len(batch) == 1 {
		return make([]answer, 1), nil
	}
	var calls []call
	for _, alike := range batch {
		calls = append(calls, lookupCall(alike[0].UID))
	}
	err = n.persist(ctx, split, func() error {
		answers, err = n.rpc.callAll(ctx, calls...)
		return err
	})
	return answers, err
}

// lookUp decodes the answer for a record, and first asks for it if a batch gave none. The error is for a node's fault.
func (n *Node) lookUp(ctx context.Context, given records.Record, batched answer) (records.Record, error) {
	var result string
	if n.rpc.decode(batched, &result) != nil {
		if err := n.persist(ctx, insist, func() error { return n.rpc.call(ctx, lookupCall(given.UID), &result) }); err != nil {
			return records.Record{}, err
		}
	}
	a, err := eas.DecodeCall(result)
	switch {
	case errors.Is(err, eas.ErrMissing) && given.Block != nil:
		return records.Record{Problem: errListedAndMissing}, nil
	case errors.Is(err, eas.ErrMissing):
		return records.Record{Problem: fmt.Errorf("there is no attestation with this UID on %s", n.Chain.Name)}, nil
	case err != nil:
		return records.Record{}, fmt.Errorf("the node's answer is not the record: %w", err)
	case a.UID != given.UID:
		return records.Record{}, errors.New("the node answered for another UID")
	}
	record := records.Of(a)
	if record.Basis != records.OwnUID {
		return records.Record{}, fmt.Errorf("the node's answer is not the record: %w", record.Problem)
	}
	record.Basis = records.OnChain
	return record, nil
}
