package generator

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/lockfile"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/reference"
)

// answer is what a verifier makes of an input.
type answer struct {
	inputSum string
	outcome  lockfile.Outcome
	outputs  [][]byte // in the order of row.outputs
	failure  string   // why there is no outcome
}

// matches reports whether the answer is the one on record. A page's hash follows from its Markdown.
func (a answer) matches(record lockfile.Record) bool {
	return a.outcome == record.Outcome && (len(a.outputs) == 0 || lockfile.Sum(a.outputs[0]) == record.Files[1].Sum)
}

// ask returns an error only if no reply came.
func ask(ctx context.Context, verifier adapter.Verifier, r row, input []byte) (got answer, _ error) {
	inputSum := lockfile.Sum(input)
	defer func() { got.inputSum = inputSum }()
	if err := ctx.Err(); err != nil {
		return answer{}, err
	}
	request := adapter.Request{Op: r.Op}
	if r.isPage() {
		request = adapter.PageRequest(r.procedure, input, r.URL, reference.Format(r.Format))
	} else if err := json.Unmarshal(input, &request.Params); err != nil {
		return answer{failure: "its input is not plain JSON: " + err.Error()}, nil
	}
	reply, err := verifier.Do(ctx, request)
	if err != nil {
		return answer{}, fmt.Errorf("%s: %w", r.ID, err)
	}

	switch ok := reply.Status == adapter.StatusOK; {
	case !r.isPage() && reply.Status != adapter.StatusError && reply.Status != adapter.StatusUnsupported:
		return replyAnswer(reply)
	case (ok || reply.RawHash != "") && reply.RawHash != inputSum:
		return answer{failure: fmt.Sprintf("%q is not the rawHash of the input", reply.RawHash)}, nil
	case ok && reply.ContentHash != lockfile.Sum([]byte(reply.Markdown)):
		return answer{failure: fmt.Sprintf("%q is not the contentHash of its Markdown", reply.ContentHash)}, nil
	case ok:
		return answer{outcome: lockfile.Hashed, outputs: [][]byte{[]byte(reply.Markdown), []byte(reply.ContentHash + "\n")}}, nil
	case reply.Status == adapter.StatusThin:
		return answer{outcome: lockfile.Thin}, nil
	}
	return answer{failure: fmt.Sprintf("status %q, message %q", reply.Status, reply.Message)}, nil
}

// replyAnswer leaves out the reply's message, which is for people and never judged.
func replyAnswer(reply adapter.Reply) (answer, error) {
	text, err := json.MarshalIndent(adapter.Reply{Status: reply.Status, Result: reply.Result}, "", "  ")
	if err != nil {
		return answer{}, fmt.Errorf("the reference's result: %w", err)
	}
	return answer{outcome: lockfile.Reply, outputs: [][]byte{append(text, '\n')}}, nil
}

// difference shows, on indented lines of their own, where two texts first part. It is "" if they are equal.
func difference(oldLabel, newLabel string, before, after []byte) string {
	d, differ := safetext.FirstDifference(string(before), string(after))
	if !differ {
		return ""
	}
	width := max(len(oldLabel), len(newLabel))
	return fmt.Sprintf("\n    line %d, column %d: %s against %s\n    %-*s  %s\n    %-*s  %s",
		d.Line, d.Column, d.WantChar, d.GotChar, width, oldLabel, d.Want, width, newLabel, d.Got)
}
