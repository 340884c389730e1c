package chain

import (
	"context"
	"errors"
	"fmt"
)

// maxLag is how many blocks a backend is feared to be behind: a day's.
const maxLag = 43200

// behind is the error for a backend that lacks blocks which the node has announced.
type behind struct{ has uint64 }

func (b behind) Error() string {
	return fmt.Sprintf("the node lags, and may lack the blocks after %d", b.has)
}

// confirm lists the blocks from l.Next to last again, in one batch with questions on how far the backend has come.
// One URL can stand for several backends, and one that lags answers [] for the logs that it lacks.
func (n *Node) confirm(ctx context.Context, l *Listing, last uint64) error {
	header := func(block any) call { return call{Method: "eth_getBlockByNumber", Params: []any{block, false}} }
	answers, err := n.closeTogether(ctx, call{Method: "eth_blockNumber", Params: []any{}}, header("latest"), header(quantity(last)), logsCall(l.Next, last))
	if err != nil {
		return err
	}
	var has quantity
	if err := n.rpc.decode(answers[0], &has); err != nil {
		return err
	}
	var latest, wanted struct{ Number *quantity }
	if n.rpc.decode(answers[1], &latest) == nil && latest.Number != nil { // else the node gives no headers at all
		if has = min(has, *latest.Number); n.rpc.decode(answers[2], &wanted) != nil {
			has = min(has, quantity(last-1))
		}
	}
	if uint64(has) < last {
		return behind{uint64(has)}
	}
	var logs []log
	if err := n.rpc.decode(answers[3], &logs); err != nil {
		return err
	}
	return l.add(logs, last)
}

// closeTogether sends calls in one batch or, to a node that does not take it whole, one after the other.
// None that is denied is tried again, which might only reach another backend.
func (n *Node) closeTogether(ctx context.Context, calls ...call) (answers []answer, err error) {
	err = n.persist(ctx, split, func() error {
		answers, err = n.rpc.callAll(ctx, calls...)
		for _, reply := range answers {
			if reply.Error != nil && n.rpc.refusal(reply.Error).throttled {
				return n.rpc.refusal(reply.Error)
			}
		}
		return err
	})
	if !errors.Is(err, errAskLess) {
		return answers, err
	}
	answers = make([]answer, len(calls))
	for i, request := range calls {
		err := n.persist(ctx, narrow, func() error {
			if answers[i].failed = n.rpc.call(ctx, request, &answers[i].Result); denied(answers[i].failed) {
				return nil
			}
			return answers[i].failed
		})
		if err != nil && !errors.Is(err, errAskLess) {
			return nil, err
		}
	}
	return answers, nil
}
