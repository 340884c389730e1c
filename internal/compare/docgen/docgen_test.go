package docgen

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/canoncheck/canoncheck/internal/compare/docgen/dice"
	v1 "github.com/canoncheck/canoncheck/reference/v1"
	"github.com/canoncheck/canoncheck/vectors"
)

func suiteGenerator(t *testing.T) *Generator {
	t.Helper()
	suite, err := vectors.Embedded(vectors.Canonicalize)
	if err != nil {
		t.Fatal(err)
	}
	return New(suite.Vectors)
}

// The digest holds on every platform. It changes only with the generator.
func TestSeedGivesTheSameDocumentsEverywhere(t *testing.T) {
	generator := New([]vectors.Vector{{Input: []byte("<div hidden><p>one <b>two</b></div>"), Format: "html", URL: "https://example.org/"}})
	digest := sha256.New()
	for index := range uint64(500) {
		// Package webpage has a digest of its own.
		if !isWebPage(index) {
			digest.Write(fmt.Appendf(nil, "%q", generator.Document(1<<40, index)))
		}
	}
	const want = "3fad1fac04ba71b8"
	if got := fmt.Sprintf("%x", digest.Sum(nil)[:8]); got != want {
		t.Errorf("digest of 500 documents = %s, want %s", got, want)
	}
}

func TestDocumentsTakeEveryPathAndStaySmall(t *testing.T) {
	const count = 1500
	generator, paths, size := suiteGenerator(t), map[string]int{}, 0
	for index := range uint64(count) {
		if isWebPage(index) {
			continue
		}
		document := generator.Document(1, index)
		stages, err := v1.Trace(document.Body, document.URL, document.Format)
		if err != nil {
			t.Fatalf("document %d: %v", index, err)
		}
		size += len(document.Body)
		switch {
		case stages.Result.Thin:
			if len(stages.Result.Markdown) > 81 {
				paths["thin, in over 80 bytes"]++
			}
			paths["thin"]++
		case stages.Fallback:
			paths["fallback"]++
		default:
			paths[fmt.Sprint(len(stages.Attempts), " attempts")]++
		}
	}
	for _, path := range []string{"thin", "thin, in over 80 bytes", "fallback", "0 attempts", "1 attempts", "2 attempts", "3 attempts", "4 attempts"} {
		if paths[path] < 3 {
			t.Errorf("%d documents of %d end in %s", paths[path], count, path)
		}
	}
	if paths["thin"] > count/20 || size/count > 2000 {
		t.Errorf("%d of %d documents are thin, and the mean size is %d bytes", paths["thin"], count, size/count)
	}
}

func TestLargeVectorsAreNotMutated(t *testing.T) {
	generator := New([]vectors.Vector{{Input: make([]byte, largestVector)}, {Input: make([]byte, largestVector+1)}})
	if len(generator.corpus) != 1 {
		t.Errorf("the corpus has %d vectors, want only the smaller", len(generator.corpus))
	}
}

func TestProseHasTheExactLength(t *testing.T) {
	w := &writer{Dice: dice.New(1, 2)}
	runs := regexp.MustCompile(`[\s\x{a0}]{2,}`)
	for length := range 600 {
		text := w.prose(length, length%7)
		if got := units(runs.ReplaceAllString(strings.TrimSpace(text), " ")); got != length {
			t.Fatalf("prose(%d) has length %d: %q", length, got, text)
		}
	}
}
