package adapter

import (
	"context"

	"github.com/canoncheck/canoncheck/reference"
	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

// Reference returns the Go reference as a Verifier. It is safe for concurrent use.
func Reference() Verifier { return referenceVerifier{} }

type referenceVerifier struct{}

func (referenceVerifier) Hello(context.Context) (Hello, error) {
	return Hello{
		Name:    "canoncheck-reference",
		Ops:     []string{OpCanonicalize},
		Formats: []string{string(v1.HTML), string(v1.Markdown)},
	}, nil
}

func (referenceVerifier) Do(_ context.Context, request Request) (Reply, error) {
	format := v1.Format(request.Format)
	if request.Op != OpCanonicalize || (format != v1.HTML && format != v1.Markdown) {
		return Reply{Status: StatusUnsupported}, nil
	}
	procedure, err := reference.Lookup(request.SchemaUID, request.ProtocolVersion)
	if err != nil {
		return Reply{Status: StatusUnknownProcedure, Message: err.Error()}, nil
	}
	result, err := procedure.Canonicalize(request.Body, request.URL, format)
	switch {
	case err != nil:
		return Reply{Status: StatusError, Message: err.Error()}, nil
	case result.Thin:
		return Reply{Status: StatusThin, RawHash: result.RawHash}, nil
	}
	return Reply{Status: StatusOK, RawHash: result.RawHash, ContentHash: result.ContentHash, Markdown: result.Markdown, Title: result.Title}, nil
}
