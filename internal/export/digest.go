package export

import (
	"github.com/canoncheck/canoncheck/vectors"
)

// Digest identifies a set of vectors by all that a verifier is sent and judged
// by. Their order, clauses and descriptions do not count.
func Digest(suites ...*vectors.Suite) string {
	return vectors.Digest(suites...)
}

// Altered returns the names of the suites whose vectors are not the built-in ones.
func Altered(suites []*vectors.Suite) []string {
	var names []string
	for _, suite := range suites {
		if own, err := vectors.List(suite.Name); err != nil || Digest(own) != Digest(suite) {
			names = append(names, suite.Name)
		}
	}
	return names
}
