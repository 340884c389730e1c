// Package ops answers the optional ops of the adapter protocol with the Go
// reference. docs/attestations.md and docs/snapshots.md define them.
package ops

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/canoncheck/canoncheck/reference/attestation"
	"github.com/canoncheck/canoncheck/reference/snapshot"
)

// ErrUnsupported is the error for an op that is not among Names.
var ErrUnsupported = errors.New("unsupported op")

type handler func(params json.RawMessage) (any, error)

var handlers = map[string]handler{
	"attestation.decode": typed(decodeAttestation),
	"attestation.verify": typed(verifyAttestation),
	"snapshot.capture":   typed(captureSnapshot),
	"snapshot.load":      typed(loadSnapshot),
	"snapshot.save":      typed(saveSnapshot),
	"snapshot.replay":    typed(replaySnapshots),
	"snapshot.extract":   typed(extractText),
}

// refusals are the errors that are a right answer, each with its code on the wire.
var refusals = map[error]string{
	attestation.ErrMalformed: "malformed",
	snapshot.ErrMalformed:    "malformed",
	snapshot.ErrHashMismatch: "hash-mismatch",
	snapshot.ErrUnsafeName:   "unsafe-name",
	snapshot.ErrNoExtractor:  "no-extractor",
	snapshot.ErrNoBytes:      "no-bytes",
}

// Names lists the optional ops, sorted.
func Names() []string { return slices.Sorted(maps.Keys(handlers)) }

// Answer returns the result of one op. An error that wraps
// reference.ErrUnknownProcedure is a deliberate refusal, not a failure.
func Answer(op string, params json.RawMessage) (json.RawMessage, error) {
	handle, ok := handlers[op]
	if !ok {
		return nil, ErrUnsupported
	}
	result, err := handle(params)
	if err == nil {
		return json.Marshal(result)
	}
	for refusal, code := range refusals {
		if errors.Is(err, refusal) {
			return json.Marshal(map[string]string{"refused": code})
		}
	}
	return nil, fmt.Errorf("%s: %w", op, err)
}

func typed[Params any](handle func(Params) (any, error)) handler {
	return func(raw json.RawMessage) (any, error) {
		var params Params
		if err := json.Unmarshal(raw, &params); err != nil {
			return nil, fmt.Errorf("params: %w", err)
		}
		return handle(params)
	}
}
