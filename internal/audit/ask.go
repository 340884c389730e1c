package audit

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/internal/verify"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/attestation"
)

// Answer is what another verifier makes of the page of a contradicted record.
type Answer struct {
	// Reproduces says that it gives the attested contentHash.
	Reproduces  bool   `json:"reproduces"`
	ContentHash string `json:"contentHash,omitempty"`
	// Message says why it gave none.
	Message string `json:"message,omitempty"`
}

// startVerifier gives up a verifier that does not start, since the findings do not need it.
func (a *auditor) startVerifier(ctx context.Context) {
	if len(a.Verifiers) == 0 {
		return
	}
	hello, err := a.Verifiers[0].Hello(ctx)
	if err != nil {
		a.Problems = append(a.Problems, fmt.Errorf("the verifier did not start, so the audit went on without it: %w", err))
		return
	}
	a.Verifier, a.verifiers = cmp.Or(strings.TrimSpace(hello.Name+" "+hello.Version), a.Command), make(chan adapter.Verifier, len(a.Verifiers))
	for _, verifier := range a.Verifiers {
		a.verifiers <- verifier
	}
}

// ask puts each contradicted page to the verifier, once however many of these records it contradicts.
func (a *auditor) ask(ctx context.Context, results []*Result) error {
	answers := map[attestation.Record]Answer{}
	for _, result := range results {
		if result.Finding != verify.Contradicted || a.verifiers == nil {
			continue
		}
		r := result.Record
		key := attestation.Record{URL: r.URL, SchemaUID: r.SchemaUID, ProtocolVersion: r.ProtocolVersion, RawHash: r.RawHash}
		answer, asked := answers[key]
		if !asked {
			if answer = a.answer(ctx, result); ctx.Err() != nil {
				return ctx.Err()
			}
			answers[key] = answer
		}
		answer.Reproduces = answer.ContentHash == r.ContentHash
		result.Answer = &answer
	}
	return nil
}

func (a *auditor) answer(ctx context.Context, result *Result) Answer {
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
