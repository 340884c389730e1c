//go:build slow

package reference_test

import (
	"bytes"
	"regexp"
	"slices"
	"testing"

	v1 "github.com/canoncheck/canoncheck/reference/v1"
	"github.com/canoncheck/canoncheck/vectors"
)

// Mutation testing drops only the entries of tables in Go source. For the other tables of the parser,
// this test respells an entry in a vector, as a verifier that lacks it would read it, and wants the vector to fail.
func TestEveryEntryOfTheParserDecidesAVector(t *testing.T) {
	suite, err := vectors.Embedded(vectors.Canonicalize)
	if err != nil {
		t.Fatal(err)
	}
	for _, table := range []struct {
		name, ids, entry string
		size             int
	}{
		{"named references", `^(entries|tokens)/references-`, `\(&(\w+;?)`, 2231},
		{"numbers of windows-1252", `^entries/numbers-`, `\(&(#\d+;)`, 32},
		{"quirky public identifiers", `^doctype/quirks-`, `(?i)public "([^"]+)"`, 58},
	} {
		ids, entry := regexp.MustCompile(table.ids), regexp.MustCompile(table.entry)
		decisive := map[string]bool{}
		for _, v := range suite.Vectors {
			if !ids.MatchString(v.ID) {
				continue
			}
			for _, at := range entry.FindAllSubmatchIndex(v.Input, -1) {
				// After an ampersand, this makes the rest plain text.
				unknown := slices.Insert(bytes.Clone(v.Input), at[2], []byte("amp;")...)
				if result, err := v1.Canonicalize(unknown, v.URL, v1.HTML); err == nil && result.ContentHash != v.ContentHash {
					decisive[string(v.Input[at[2]:at[3]])] = true
				}
			}
		}
		if len(decisive) != table.size {
			t.Errorf("%d of the %d %s decide a vector", len(decisive), table.size, table.name)
		}
	}
}
