package vectors

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
)

// Digest identifies a set of vectors by all that a verifier is sent and judged
// by. Their order, clauses and descriptions do not count.
func Digest(suites ...*Suite) string {
	type member struct {
		*Vector
		suite string
	}
	var all []member
	for _, suite := range suites {
		for i := range suite.Vectors {
			all = append(all, member{&suite.Vectors[i], suite.Name})
		}
	}
	slices.SortFunc(all, func(a, b member) int { return strings.Compare(a.ID, b.ID) })

	// A hash takes every write, and a test sees that no embedded file is missing.
	digest, buffer := sha256.New(), make([]byte, 32<<10)
	add := func(size int, field io.Reader) {
		_, _ = fmt.Fprintf(digest, "%d:", size)
		_, _ = io.CopyBuffer(digest, struct{ io.Reader }{field}, buffer) // without WriteTo, which would copy a string whole
	}
	addTexts := func(texts ...string) {
		for _, text := range texts {
			add(len(text), strings.NewReader(text))
		}
	}
	// Listed vectors run to megabytes, so their files pass through the buffer and are not kept.
	addFile := func(suite, name string) {
		if file, err := embedded.Open(path.Join(suite, name)); err == nil {
			info, _ := file.Stat()
			add(int(info.Size()), file)
		}
	}
	for _, v := range all {
		addTexts(v.ID, v.Op, v.Format, v.URL)
		if v.Input == nil && v.Op == opCanonicalize && !v.Thin {
			hash, _ := embedded.ReadFile(path.Join(v.suite, v.Outputs()[1]))
			addFile(v.suite, v.Path)
			addFile(v.suite, v.Outputs()[0])
			addTexts(hashIn(hash), "")
		} else {
			whole, _ := (&Suite{Name: v.suite}).Read(*v.Vector)
			add(len(whole.Input), bytes.NewReader(whole.Input))
			addTexts(whole.Markdown, whole.ContentHash, string(whole.Reply))
		}
		addTexts(strings.Join(v.Checks, "\n"))
	}
	return fmt.Sprintf("sha256:%x", digest.Sum(nil))
}
