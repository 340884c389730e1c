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
	DoctypeName          Kind = "doctype-name"
	StyleBackground      Kind = "style-background"
	NoscriptImage        Kind = "noscript-image"
	BasePrefixedHref     Kind = "base-prefixed-href"
	CandidateOutsideBody Kind = "candidate-outside-body"
	EmptiedStack         Kind = "emptied-stack"
	FramesetArticle      Kind = "frameset-article"
	DeepNesting          Kind = "deep-nesting"
)

// The kinds on which its result depends on the runtime, or on what it read before.
const (
	RecentNFC    Kind = "recent-nfc"
	RecentHost   Kind = "recent-host"
	RecentCase   Kind = "recent-case"
	StyleMath    Kind = "style-math"
	StyleBracket Kind = "style-bracket"
	URLParser    Kind = "url-parser"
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
