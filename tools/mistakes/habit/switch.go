// Package habit is what patched source calls: the switches of the named
// mistakes, and the ways in which other languages and libraries treat text.
package habit

import (
	"os"
	"slices"
)

// asked is read from the command line, since switches are set before main runs.
var asked, known = os.Args[1:], map[string]bool{}

// On reports whether the command line names a mistake.
func On(id string) bool {
	known[id] = true
	return slices.Contains(asked, id)
}

// Unknown returns the arguments for which no switch exists.
func Unknown() []string {
	return slices.DeleteFunc(slices.Clone(asked), func(id string) bool { return known[id] })
}

// Swap returns right, or the value of wrong if its switch is on.
func Swap[T any](on bool, wrong func() any, right T) T {
	if on {
		return wrong().(T)
	}
	return right
}
