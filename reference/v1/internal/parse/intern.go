package parse

import "github.com/canoncheck/canoncheck/reference/v1/internal/ecma"

// A glossary holds the one value that stands for every spelling of a name (clause token.names).
type glossary[T any] struct {
	values map[string]*T
	recent recent[T]
}

func (g *glossary[T]) intern(spelling string, create func(string) *T) *T {
	slot := g.recent.slot(spelling)
	if slot.spelling != spelling {
		slot.spelling, slot.value = spelling, g.find(spelling, create)
	}
	return slot.value
}

func (g *glossary[T]) find(spelling string, create func(string) *T) *T {
	value := g.values[spelling]
	if value == nil {
		if lower := ecma.LowerASCII(replaceRare(spelling, "\x00", "\uFFFD")); lower != spelling { // clause token.names
			value = g.find(lower, create)
		} else {
			value = create(spelling)
		}
		g.values[spelling] = value
	}
	return value
}
