package reference

import (
	"context"
	"errors"
	"strings"

	"github.com/canoncheck/canoncheck/internal/registry"
)

// Procedure is one canonicalization procedure, under one of its versions.
// Lookup and ForVersion give one.
type Procedure struct {
	Identifier string
	SchemaUID  string // in lowercase
	Version    int    // the protocolVersion that it was asked for by
	Suite      string // the name of its feature, and of its folder of vectors
	ThinBelow  int    // the least length of a page that it hashes

	entry registry.Entry
	code  module
}

// module is the code of one procedure, in the types that belong to no version.
type module struct {
	run       func(ctx context.Context, body []byte, url string, format Format) (Result, error)
	trace     func(body []byte, url string, format Format) (Stages, error)
	convert   func(article string) (string, error)
	errLimit  error
	thinBelow int
}

// modules holds the code of each module that procedures.json names. Each file module_vN.go adds its own.
var modules = map[string]module{}

func newProcedure(entry registry.Entry, version int, code module) Procedure {
	p := Procedure{
		Identifier: entry.Identifier, SchemaUID: strings.ToLower(entry.SchemaUID), Version: version,
		Suite: entry.Suite(), ThinBelow: code.thinBelow, entry: entry, code: code,
	}
	// Only the freeze raises a procedure's version, so an earlier one was attested before it.
	if version < entry.ProtocolVersion {
		p.Identifier += registry.ExperimentalSuffix
	}
	return p
}

// AnswersTo reports whether a version names this procedure. Once the protocol
// is frozen, versions 1 and 2 name the same one.
func (p Procedure) AnswersTo(protocolVersion int) bool {
	return p.entry.FirstVersion <= protocolVersion && protocolVersion <= p.entry.ProtocolVersion
}

// Run canonicalizes a body that was fetched from url. It is safe for concurrent use.
func (p Procedure) Run(body []byte, url string, format Format) (Result, error) {
	return p.RunContext(context.Background(), body, url, format)
}

// RunContext is Run, but gives up with the context's error soon after that is done.
func (p Procedure) RunContext(ctx context.Context, body []byte, url string, format Format) (Result, error) {
	result, err := p.code.run(ctx, body, url, format)
	return result, p.code.markLimit(err)
}

// Trace is Run with a record of the stages, for people to read.
func (p Procedure) Trace(body []byte, url string, format Format) (Stages, error) {
	stages, err := p.code.trace(body, url, format)
	return stages, p.code.markLimit(err)
}

// Convert gives the canonical Markdown of an article's HTML, as if extraction had given that.
func (p Procedure) Convert(article string) (markdown string, err error) {
	markdown, err = p.code.convert(article)
	return markdown, p.code.markLimit(err)
}

// markLimit makes a module's own refusal count as ErrLimit.
func (m module) markLimit(err error) error {
	if errors.Is(err, m.errLimit) {
		return limitError{err}
	}
	return err
}

type limitError struct{ error }

func (e limitError) Unwrap() []error { return []error{e.error, ErrLimit} }

// convertAll converts a slice. The result is never nil, so that JSON shows it as a list.
func convertAll[From, To any](from []From, convert func(From) To) []To {
	to := make([]To, len(from))
	for i := range from {
		to[i] = convert(from[i])
	}
	return to
}
