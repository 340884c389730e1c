package adapter

import (
	"context"
	"errors"
	"fmt"

	"github.com/canoncheck/canoncheck/adapter/internal/ops"
	"github.com/canoncheck/canoncheck/internal/version"
	"github.com/canoncheck/canoncheck/reference"
	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

// Reference returns the Go reference as a Verifier. It is safe for concurrent use.
func Reference() Verifier {
	return referenceVerifier{engine{name: "canoncheck-reference", version: version.Number}}
}

// Func makes a Verifier for both formats of a function like v1.Canonicalize.
// It offers version 1's procedure alone.
func Func(name, version string, canonicalize func(body []byte, url string, format v1.Format) (v1.Result, error)) Verifier {
	return engine{name, version, canonicalize}
}

// referenceVerifier adds the optional ops to the reference's engine.
type referenceVerifier struct{ engine }

func (r referenceVerifier) Hello(context.Context) (hello Hello, err error) {
	hello = pageHello(r.name, r.version)
	hello.Ops = append(hello.Ops, ops.Names()...)
	hello.ProtocolVersions, err = reference.Versions()
	return hello, err
}

func (r referenceVerifier) Do(ctx context.Context, request Request) (Reply, error) {
	if request.Op == OpCanonicalize {
		return r.engine.Do(ctx, request)
	}
	result, err := ops.Answer(request.Op, request.Params)
	switch {
	case errors.Is(err, ops.ErrUnsupported):
		return Reply{Status: StatusUnsupported}, nil
	case errors.Is(err, reference.ErrUnknownProcedure):
		return Reply{Status: StatusUnknownProcedure, Message: err.Error()}, nil
	case err != nil:
		return Reply{Status: StatusError, Message: err.Error()}, nil
	}
	return Reply{Status: StatusOK, Result: result}, nil
}

type engine struct {
	name, version string
	// canonicalize is nil for the reference, which runs the procedure that a request names.
	canonicalize func(body []byte, url string, format v1.Format) (v1.Result, error)
}

func (e engine) Hello(context.Context) (Hello, error) { return pageHello(e.name, e.version), nil }

// pageHello offers to canonicalize both formats.
func pageHello(name, version string) Hello {
	return Hello{
		Name: name, Version: version, Ops: []string{OpCanonicalize},
		Formats: []string{string(reference.HTML), string(reference.Markdown)},
	}
}

func (e engine) Do(ctx context.Context, request Request) (Reply, error) {
	format := v1.Format(request.Format)
	if request.Op != OpCanonicalize || (format != v1.HTML && format != v1.Markdown) {
		return Reply{Status: StatusUnsupported}, nil
	}
	procedure, err := reference.Lookup(request.SchemaUID, request.ProtocolVersion)
	if err != nil {
		return Reply{Status: StatusUnknownProcedure, Message: err.Error()}, nil
	}
	if e.canonicalize == nil {
		result, err := procedure.RunContext(ctx, request.Body, request.URL, reference.Format(format))
		if err != nil && ctx.Err() != nil {
			return Reply{}, ctx.Err()
		}
		return replyOf(request, result, err), nil
	}
	if !procedure.AnswersTo(reference.DefaultVersion) {
		return Reply{Status: StatusUnknownProcedure, Message: fmt.Sprintf("%s does not implement version %d", e.name, procedure.Version)}, nil
	}
	r, err := e.canonicalize(request.Body, request.URL, format)
	return replyOf(request, reference.Result{RawHash: r.RawHash, ContentHash: r.ContentHash, Markdown: r.Markdown, Title: r.Title, Article: r.Article, Thin: r.Thin}, err), nil
}

// articleUpTo is the largest body whose reply has the article. It serves to explain small inputs, and real pages would only pay for it.
const articleUpTo = 32 << 10

func replyOf(request Request, r reference.Result, err error) Reply {
	if len(request.Body) > articleUpTo {
		r.Article = ""
	}
	switch {
	case errors.Is(err, reference.ErrLimit): // the limit is the cause, whatever else the page has
		return Reply{Status: StatusError, Message: err.Error()}
	case err != nil:
		return Reply{Status: StatusError, Message: err.Error(), Unspecified: r.Unspecified}
	case r.Thin:
		return Reply{Status: StatusThin, RawHash: r.RawHash, Article: r.Article, Unspecified: r.Unspecified}
	}
	return Reply{Status: StatusOK, RawHash: r.RawHash, ContentHash: r.ContentHash, Markdown: r.Markdown, Title: r.Title, Article: r.Article, Unspecified: r.Unspecified}
}
