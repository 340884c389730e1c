package chain

import (
	"context"
	"errors"
	"fmt"
)

// maxLag is how many blocks a backend is feared to be behind: a day's.
const maxLag = 43200

const headerMethod = "eth_getBlockByNumber"

// behind is the error for a backend that lacks blocks which the node has announced.
type behind struct{ has uint64 }

func (b behind) Error() string {
	return fmt.Sprintf("the node lags, and may lack the blocks after %d", b.has)
}

// confirm lists the blocks from l.Next to last again, in one batch with questions on how far the backend has come.
// One URL can stand for several backends, and one that lags answers [] for the logs that it lacks.
func (n *Node) confirm(ctx context.Context, l *Listing, last uint64) error {
	header := func(block any) call { return call{Method: headerMethod, Params: []any{block, false}} }
	calls := []call{{Method: "eth_blockNumber", Params: []any{}}, header("latest"), header(quantity(last)), logsCall(l.Next, last)}
	var has quantity
	var latest, wanted struct{ Number *quantity }
	var logs []log

	answers, batchErr := n.together(ctx, calls)
	if batchErr != nil && !errors.Is(batchErr, errAskLess) {
		return batchErr
	}
	// get asks again alone for what the batch did not give: not every node takes one, or takes it whole.
	// A header that is refused is an answer too.
	get := func(i int, result any) error {
		policy := insist
		if calls[i].Method == headerMethod {
			policy = narrow
		}
		if batchErr == nil {
			if err := n.rpc.decode(answers[i], result); err == nil || policy == narrow && !throttled(err) {
				return nil
			}
		}
		if err := n.persist(ctx, policy, func() error { return n.rpc.call(ctx, calls[i], result) }); !errors.Is(err, errAskLess) {
			return err
		}
		return nil
	}
	for i, result := range []any{&has, &latest, &wanted} {
		if err := get(i, result); err != nil {
			return err
		}
	}
	if latest.Number != nil { // else the node gives no headers at all
		if has = min(has, *latest.Number); wanted.Number == nil {
			has = min(has, quantity(last-1))
		}
	}
	if uint64(has) < last {
		return behind{uint64(has)}
	}
	if err := get(len(calls)-1, &logs); err != nil {
		return err
	}
	return l.add(logs, last)
}
