package steps

import (
	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/vectors"
)

// Results is what a run found.
type Results struct {
	Verifier adapter.Hello
	Features []Feature // in the order of Options.Suites
	// GaveUp says that the run ended early, after FaultsInARow faults.
	GaveUp bool
}

// Feature holds a Result for each selected vector of a suite, in the feature's order.
type Feature struct {
	Suite   *vectors.Suite
	Results []Result
}

// Result is the outcome for one vector.
type Result struct {
	Vector  vectors.Vector
	Status  Status
	Failure *Failure // nil unless the status is Failed
}

// Status says what became of a vector.
type Status string

// Only Passed counts toward conformance.
const (
	Passed     Status = "passed"
	Failed     Status = "failed"
	NotOffered Status = "not-offered" // hello does not list its procedure, its format or its feature's ops
	NotRun     Status = "not-run"     // the run ended before it
)

// Failure says why a vector failed. Its strings hold the verifier's own text,
// control characters included.
type Failure struct {
	Kind    Kind
	Message string
	// Want and Got are the Markdown, the hash or the result that differs, if one does.
	// Got is cut short where it is far longer than Want.
	Want, Got string
	GotHash   string // the SHA-256 of all that Got was cut from
	Article   string // that the verifier says it extracted, if it said so and that is short
	Stderr    string // of a subprocess, around a fault
}

// Error returns the message.
func (f *Failure) Error() string { return f.Message }

// Kind is the first thing that was wrong with a reply.
type Kind string

// Later releases may add kinds.
const (
	KindFault       Kind = "fault"        // no valid reply: a crash, a time-out, a breach of the protocol
	KindStatus      Kind = "status"       // error, unsupported, or another status than the expected one
	KindThin        Kind = "thin"         // thin where a hash is expected, or the reverse
	KindMarkdown    Kind = "markdown"     // wrong Markdown
	KindContentHash Kind = "content-hash" // a wrong hash of the right Markdown
	KindRawHash     Kind = "raw-hash"     // the right content, with a wrong rawHash
	KindResult      Kind = "result"       // a wrong result of an optional op
)
