package audit

import (
	"cmp"
	"context"
	"strings"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/internal/verify"
	"github.com/canoncheck/canoncheck/reference"
)

// Answer is what another verifier makes of the page of a contradicted record.
type Answer struct {
	// Reproduces says that it gives the attested contentHash.
	Reproduces  bool   `json:"reproduces"`
	ContentHash string `json:"contentHash,omitempty"`
	// Message says why it gave none.
	Message string `json:"message,omitempty"`
}

// ask puts each contradicted page to the verifier, once however many of these records it contradicts.
func (a *auditor) ask(ctx context.Context, alike []*Result) error {
	var answers map[*verify.Page]Answer
	for _, result := range alike {
		if result.Finding != verify.Contradicted || len(a.Verifiers) == 0 {
			continue
		}
		answer, asked := answers[result.Page]
		if !asked {
			if answer = a.answer(ctx, result); ctx.Err() != nil {
				return ctx.Err()
			}
			if answers == nil {
				answers = map[*verify.Page]Answer{}
			}
			answers[result.Page] = answer
		}
		answer.Reproduces = answer.ContentHash == result.Record.ContentHash
		result.Answer = &answer
	}
	return nil
}

func (a *auditor) answer(ctx context.Context, result *Result) Answer {
	if result.Page.Format == "" {
		return Answer{Message: "it was not asked: the page is neither HTML nor Markdown"}
	}
	reply, err := a.request(ctx, result)
	switch {
	case err != nil:
		return Answer{Message: safetext.Clip(err.Error(), 500)}
	case reply.Status != adapter.StatusOK:
		return Answer{Message: safetext.Clip(strings.TrimSuffix(string(reply.Status)+": "+reply.Message, ": "), 500)}
	}
	return Answer{ContentHash: safetext.Clip(reply.ContentHash, 64)}
}

func (a *auditor) request(ctx context.Context, result *Result) (adapter.Reply, error) {
	record := result.Record
	procedure, unknown := reference.Lookup(record.SchemaUID, record.ProtocolVersion)
	page, err := result.Page.Load()
	if err := cmp.Or(unknown, err); err != nil {
		return adapter.Reply{}, err
	}
	verifier := <-a.verifiers
	defer func() { a.verifiers <- verifier }()
	return verifier.Do(ctx, adapter.PageRequest(procedure, page.Body, record.URL, result.Page.Format))
}
