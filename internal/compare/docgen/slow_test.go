//go:build slow

package docgen

import (
	"bytes"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/internal/compare/docgen/webpage"
)

func TestDocumentDependsOnlyOnSeedAndIndex(t *testing.T) {
	inOrder, seen := suiteGenerator(t), map[string]bool{}
	for seed := range uint64(3) {
		for index := range uint64(100) {
			seen[string(inOrder.Document(seed, index).Body)] = true
		}
	}
	if len(seen) != 300 {
		t.Errorf("%d distinct documents of 300", len(seen))
	}
	if diff := cmp.Diff(inOrder.Document(2, 77), suiteGenerator(t).Document(2, 77)); diff != "" {
		t.Errorf("a document alone differs (-in order +alone):\n%s", diff)
	}
}

func TestEveryRunOfIndexesHasItsShareOfWebPages(t *testing.T) {
	const first = 12_345
	generator, pages, large := New(nil), 0, 0
	for i := range uint64(100) {
		switch body := generator.Document(3, first+i).Body; {
		case isLarge(first+i) && len(body) > len(webpage.New(3, first+i).Body):
			large++
		case isWebPage(first+i) && bytes.Equal(body, webpage.New(3, first+i).Body):
			pages++
		}
	}
	if pages != 16 || large != 2 {
		t.Errorf("of 100 documents, %d are web pages and %d enlarged ones, want 16 and 2", pages, large)
	}
}
