// Package adapter connects the suite to a verifier, in process or as a
// subprocess. docs/adapter-protocol.md describes the wire format.
//
// The names that .ci/api.txt lists, and version 1 of the protocol, keep working in every later release.
package adapter

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/canoncheck/canoncheck/reference"
)

// Version is the version of the adapter protocol.
const Version = 1

// Verifier is an implementation under test. It gets one request at a time.
type Verifier interface {
	// Hello says what the verifier is and what it offers.
	Hello(ctx context.Context) (Hello, error)
	// Do answers one request. An error means that no valid reply came.
	Do(ctx context.Context, request Request) (Reply, error)
}

// Hello is a verifier's description of itself.
type Hello struct {
	Name    string   `json:"name"`
	Version string   `json:"version"`
	Ops     []string `json:"ops"`
	Formats []string `json:"formats"`
	// ProtocolVersions names the procedures that it implements. None means the default one alone.
	ProtocolVersions []int `json:"protocolVersions,omitempty"`
}

// Offers reports whether the verifier implements a procedure, under any of its versions.
func (h Hello) Offers(procedure reference.Procedure) bool {
	if len(h.ProtocolVersions) == 0 {
		return procedure.AnswersTo(reference.DefaultVersion)
	}
	return slices.ContainsFunc(h.ProtocolVersions, procedure.AnswersTo)
}

// OpCanonicalize is the only op that conformance needs.
const OpCanonicalize = "canonicalize"

// Request is a request other than hello, without the id that the wire adds.
type Request struct {
	Op              string `json:"op"`
	SchemaUID       string `json:"schemaUid"`
	ProtocolVersion int    `json:"protocolVersion"`
	Format          string `json:"format"`
	URL             string `json:"url"`
	Body            []byte `json:"body"`

	// Params is the argument of an optional op.
	Params json.RawMessage `json:"params,omitempty"`
}

// PageRequest returns the request to canonicalize a page by a procedure.
func PageRequest(procedure reference.Procedure, body []byte, url string, format reference.Format) Request {
	return Request{
		Op: OpCanonicalize, SchemaUID: procedure.SchemaUID, ProtocolVersion: procedure.Version,
		Format: string(format), URL: url, Body: body,
	}
}

// Status is the kind of a reply.
type Status string

// The statuses of the protocol.
const (
	StatusOK               Status = "ok"
	StatusThin             Status = "thin"
	StatusUnknownProcedure Status = "unknown-procedure"
	StatusUnsupported      Status = "unsupported"
	StatusError            Status = "error"
)

// Reply answers a Request.
type Reply struct {
	Status      Status `json:"status"`
	RawHash     string `json:"rawHash,omitempty"`
	ContentHash string `json:"contentHash,omitempty"`
	Markdown    string `json:"markdown,omitempty"`
	Title       string `json:"title,omitempty"`
	Message     string `json:"message,omitempty"`
	// Article is the HTML that extraction gave. It is never judged, and tells a fault of extraction from one of conversion.
	Article string `json:"article,omitempty"`

	// Unspecified is set by Reference alone, and is no part of the wire format.
	Unspecified reference.Unspecified `json:"-"`

	// Result is the answer to an optional op.
	Result json.RawMessage `json:"result,omitempty"`
}
