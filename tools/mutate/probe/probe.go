// Package probe is the switchboard that rewritten source calls. Each function
// behaves as the code that it replaces, unless its mutant is switched on.
//
// A mutant is "touched" when it would have made a difference at its own site.
// An input that does not touch a mutant cannot kill it.
package probe

import (
	"cmp"
	"os"
	"slices"
	"strconv"
	"strings"
)

const (
	// Env lists the numbers of the mutants to switch on. The environment is
	// the only channel that is open before package-level initializers run.
	Env = "CANONCHECK_MUTANTS"
	// MaxMutants bounds the numbers of mutants.
	MaxMutants = 1 << 16
	// ExitLoop is the exit code of a process that ran out of steps.
	ExitLoop = 71
	// startUpSteps is the budget of the package-level initializers.
	startUpSteps = 50_000_000
)

// Set is a set of mutant numbers.
type Set [MaxMutants / 8]byte

// Has reports whether the set holds the mutant.
func (s *Set) Has(id int) bool { return s[id>>3]&(1<<(id&7)) != 0 }

// Add puts the mutant into the set.
func (s *Set) Add(id int) { s[id>>3] |= 1 << (id & 7) }

var (
	active Set
	// Touched holds the mutants touched since it was last cleared.
	Touched Set
	// StepsLeft is how many more loop iterations the process may run.
	StepsLeft int64 = startUpSteps
)

func init() {
	for field := range strings.FieldsSeq(os.Getenv(Env)) {
		id, err := strconv.Atoi(field)
		if err != nil {
			panic(err)
		}
		active.Add(id)
	}
}

// Step counts one loop iteration. Unlike a clock, it ignores the machine's load.
func Step() {
	if StepsLeft--; StepsLeft < 0 {
		os.Exit(ExitLoop)
	}
}

// On touches a mutant, and reports whether it is switched on.
//
//go:noinline
func On(id int) bool {
	Touched.Add(id)
	return active.Has(id)
}

// Force replaces a condition's value.
func Force(id int, forced, value bool) bool {
	return value != (value != forced && On(id))
}

// Swap replaces a value.
func Swap[T any](id int, mutated, value T) T {
	if On(id) {
		return mutated
	}
	return value
}

// Zero replaces a value with its type's zero.
func Zero[T any](id int, value T) T { return Swap(id, *new(T), value) }

// Apply is f(s), or s alone.
func Apply(id int, f func(string) string, s string) string {
	if result := f(s); result != s && !On(id) {
		return result
	}
	return s
}

// Less is a < b, or a <= b.
func Less[T cmp.Ordered](id int, a, b T) bool { return a < b || a == b && On(id) }

// Greater is a > b, or a >= b.
func Greater[T cmp.Ordered](id int, a, b T) bool { return a > b || a == b && On(id) }

// AtMost is a <= b, or a < b.
func AtMost[T cmp.Ordered](id int, a, b T) bool { return a < b || a == b && !On(id) }

// AtLeast is a >= b, or a > b.
func AtLeast[T cmp.Ordered](id int, a, b T) bool { return a > b || a == b && !On(id) }

type number interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~float32 | ~float64
}

// Negate turns an addition to a variable into a subtraction, and the reverse.
func Negate[T number](id int, value T) T {
	if value != 0 && On(id) {
		return -value
	}
	return value
}

// Add is a + b, or a - b.
func Add[T number](id int, a, b T) T { return a + Negate(id, b) }

// Subtract is a - b, or a + b.
func Subtract[T number](id int, a, b T) T { return a - Negate(id, b) }

// Multiply is a * b, or a / b.
func Multiply[T number](id int, a, b T) T {
	if On(id) {
		return a / b
	}
	return T(a * b)
}

// Divide is a / b, or a * b.
func Divide[T number](id int, a, b T) T {
	if On(id) {
		return T(a * b)
	}
	return a / b
}

// Miss hides one entry of a switch's case lists, by giving a tag that matches
// none in its place. The entries' mutants are numbered from first.
func Miss[T comparable](first int, none T, entries []T, tag T) T {
	if i := slices.Index(entries, tag); i >= 0 && On(first+i) {
		return none
	}
	return tag
}

// Without drops one entry, of width elements, from a list.
func Without[S ~[]E, E any](first, width int, list S) S {
	for i := len(list)/width - 1; i >= 0; i-- {
		if On(first + i) {
			list = slices.Delete(list, i*width, (i+1)*width)
		}
	}
	return list
}

// WithoutKey drops one entry from a map.
func WithoutKey[M ~map[K]V, K comparable, V any](first int, keys []K, table M) M {
	for i, key := range keys {
		if On(first + i) {
			delete(table, key)
		}
	}
	return table
}

// Blank drops one part from a string. Bounds holds each part's start and end.
func Blank[S ~string](first int, bounds []int, s S) S {
	for i := len(bounds)/2 - 1; i >= 0; i-- {
		if On(first + i) {
			s = s[:bounds[2*i]] + s[min(bounds[2*i+1], len(s)):]
		}
	}
	return s
}
