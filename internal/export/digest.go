package export

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/vectors"
)

// Digest identifies a set of vectors by all that a verifier is sent and judged
// by. Their order, clauses and descriptions do not count.
func Digest(suites ...*vectors.Suite) string {
	var all []*vectors.Vector
	for _, suite := range suites {
		for i := range suite.Vectors {
			all = append(all, &suite.Vectors[i])
		}
	}
	slices.SortFunc(all, func(a, b *vectors.Vector) int { return strings.Compare(a.ID, b.ID) })
	digest := sha256.New()
	for _, v := range all {
		for _, field := range []string{
			v.ID, v.Op, v.Format, v.URL, string(v.Input), v.Markdown, v.ContentHash, string(v.Reply), strings.Join(v.Checks, "\n"),
		} {
			_, _ = fmt.Fprintf(digest, "%d:%s", len(field), field) // a hash takes every write
		}
	}
	return fmt.Sprintf("sha256:%x", digest.Sum(nil))
}

// Altered returns the names of the suites whose vectors are not the built-in ones.
func Altered(suites []*vectors.Suite) []string {
	var names []string
	for _, suite := range suites {
		if own, err := vectors.Embedded(suite.Name); err != nil || Digest(own) != Digest(suite) {
			names = append(names, suite.Name)
		}
	}
	return names
}
