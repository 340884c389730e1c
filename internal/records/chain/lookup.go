package chain

import (
	"context"
	"errors"
	"fmt"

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

// Resolve replaces each record with what the chain holds under its UID. Each that cannot be had gets
// a Problem. The error says that this is the node's fault for some, so that asking again may help.
func (n *Node) Resolve(ctx context.Context, chosen []records.Record, progress func(done, total int)) error {
	var uids []string
	held := map[string]*records.Record{}
	for _, record := range chosen {
		if _, seen := held[record.UID]; !seen && record.UID != "" {
			held[record.UID], uids = nil, append(uids, record.UID)
		}
	}
	fault := n.lookUpAll(ctx, uids, held, progress)
	for i, given := range chosen {
		record := given
		switch found := held[given.UID]; {
		case given.UID == "" && given.Problem != nil:
		case given.UID == "":
			record.Problem = fmt.Errorf("it has no UID, so it cannot be found on %s", n.Chain.Name)
		case found == nil:
			record.Problem = fmt.Errorf("it was not looked up, because the node failed: %w", fault)
		case found.Basis != records.OnChain:
			record.Problem = found.Problem
		default:
			record, record.Origin = *found, given.Origin
			record.Disagrees = given.URL != "" && (given.URL != found.URL || given.ContentHash != found.ContentHash)
		}
		chosen[i] = record
	}
	return fault
}

func (n *Node) lookUpAll(ctx context.Context, uids []string, held map[string]*records.Record, progress func(done, total int)) (fault error) {
	failedInARow := 0
	for done := 0; done < len(uids); {
		batch := uids[done:min(done+n.batch, len(uids))]
		results, err := n.askTogether(ctx, batch)
		if err != nil && (ctx.Err() != nil || errors.Is(err, errStalled) || errors.As(err, new(throttled))) {
			return fmt.Errorf("looking up records: %w", err)
		} else if err != nil {
			n.batch = len(batch) / 2 // nodes refuse a batch in many ways
			continue
		}
		for i, uid := range batch {
			record, err := n.lookUp(ctx, uid, results[i])
			if err == nil {
				failedInARow, held[uid] = 0, &record
				continue
			}
			fault = fmt.Errorf("looking up %s: %w", uid, err)
			held[uid] = &records.Record{Problem: err}
			if failedInARow++; failedInARow == maxFailedInARow || ctx.Err() != nil || errors.Is(err, errStalled) || errors.As(err, new(throttled)) {
				return fault
			}
		}
		done += len(batch)
		progress(done, len(uids))
	}
	return fault
}

func lookupCall(uid string) call {
	return call{Method: "eth_call", Params: []any{map[string]string{"to": easAddress, "data": getAttestation + uid[len("0x"):]}, "latest"}}
}

// askTogether leaves a single UID to lookUp, for a node that takes no batches.
func (n *Node) askTogether(ctx context.Context, uids []string) (results []string, err error) {
	if len(uids) == 1 {
		return make([]string, 1), nil
	}
	calls := make([]call, 0, len(uids))
	for _, uid := range uids {
		calls = append(calls, lookupCall(uid))
	}
	return n.rpc.callAll(ctx, calls)
}

// lookUp decodes the result for a UID, and first asks for it if a batch gave none. The error is for a node's fault.
func (n *Node) lookUp(ctx context.Context, uid, result string) (records.Record, error) {
	if result == "" {
		if err := n.rpc.call(ctx, lookupCall(uid), &result, retryAll); err != nil {
			return records.Record{}, err
		}
	}
	a, err := eas.DecodeCall(result)
	if errors.Is(err, eas.ErrMissing) {
		return records.Record{Problem: fmt.Errorf("there is no attestation with this UID on %s", n.Chain.Name)}, nil
	}
	if err == nil && a.UID != uid {
		return records.Record{}, fmt.Errorf("the node answered for another UID, %s", a.UID)
	}
	if err == nil {
		_, err = a.CheckUID()
	}
	if err != nil {
		return records.Record{}, fmt.Errorf("the node's answer is not the record: %w", err)
	}
	record := records.Of(a)
	record.Basis = records.OnChain
	return record, nil
}
