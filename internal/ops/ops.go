// Package ops answers the optional ops of the adapter protocol with the Go
// reference. docs/attestations.md and docs/snapshots.md define them.
package ops

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// ErrUnsupported is the error for an op that is not among Names.
var ErrUnsupported = errors.New("unsupported op")

type handler func(params json.RawMessage) (any, error)

var handlers = map[string]handler{}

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
	if err != nil {
		return nil, fmt.Errorf("%s: %w", op, err)
	}
	return json.Marshal(result)
}
