package extract

import (
	"slices"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// tagSet spares cleaning a walk for each tag that the content lacks. Walks are costly once a tree outgrows the processor's cache.
type tagSet map[atom.Atom]bool

func tagsBelow(parent *tree.Node) tagSet {
	set := tagSet{}
	for n := range parent.Descendants() {
		set[n.Tag] = true
	}
	return set
}

func (s tagSet) hasAny(tags ...atom.Atom) bool {
	return slices.ContainsFunc(tags, func(tag atom.Atom) bool { return s[tag] })
}
