// Package limit states what this implementation refuses. The protocol itself has no limits.
package limit

import (
	"errors"
	"fmt"
)

const (
	// Body is the size of the largest body, in bytes.
	Body = 32 << 20
	// Depth is the deepest nesting of elements.
	Depth = 10_000
	// Nodes is the size of the largest tree. Reopened formatting elements let a
	// small input ask for far more.
	Nodes = 4_000_000
	// Output is the size of the largest intermediate HTML or Markdown, in bytes.
	// Indentation and resolved URLs let a small input ask for far more.
	Output = 128 << 20
	// Work bounds the steps that the procedure repeats at each level of nesting,
	// such as reading headings within headings.
	Work = 200_000_000
)

// ErrExceeded is wrapped by every refusal.
var ErrExceeded = errors.New("over a limit of this implementation")

// The refusals, each naming its limit.
var (
	ErrBody   = fmt.Errorf("%w: the body is larger than 32 MiB", ErrExceeded)
	ErrDepth  = fmt.Errorf("%w: nesting is deeper than 10,000 elements", ErrExceeded)
	ErrNodes  = fmt.Errorf("%w: the tree has more than 4,000,000 nodes", ErrExceeded)
	ErrOutput = fmt.Errorf("%w: the output is larger than 128 MiB", ErrExceeded)
	ErrWork   = fmt.Errorf("%w: nested content takes more than 200,000,000 steps to extract", ErrExceeded)
)
