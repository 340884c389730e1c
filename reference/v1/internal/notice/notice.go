// Package notice collects the ways in which a page depends on something that the protocol
// leaves unspecified (docs/spec/v1/unspecified.md). Nothing that is noticed changes a hash.
package notice

import (
	"slices"
	"strings"
)

// Kind is one such way. Its name is permanent, since reports show it.
type Kind string

// The kinds on which the stack throws.
const (
	CandidateOutsideBody Kind = "candidate-outside-body"
	FramesetArticle      Kind = "frameset-article"
)

// Log is the set of kinds that one page has shown. A nil Log keeps nothing.
type Log struct{ kinds []Kind }

// Add notes a kind.
func (l *Log) Add(kind Kind) {
	if l != nil && !slices.Contains(l.kinds, kind) {
		l.kinds = append(l.kinds, kind)
	}
}

// String lists the kinds in alphabetical order, with a comma and a space between them.
func (l *Log) String() string {
	var names []string
	for _, kind := range l.kinds {
		names = append(names, string(kind))
	}
	slices.Sort(names)
	return strings.Join(names, ", ")
}
