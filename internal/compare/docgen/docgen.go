// Package docgen generates documents that reach the hard parts of the procedure:
// small ones here, and whole pages in package webpage.
// docs/compare.md says what they hold and how well they do.
//
// The thresholds and keyword lists here repeat the spec on purpose: a generator
// that borrowed them from the reference would share its mistakes. Nothing is
// generated that the spec leaves unspecified.
package docgen

import (
	"bytes"

	"github.com/canoncheck/canoncheck/internal/compare/docgen/dice"
	"github.com/canoncheck/canoncheck/internal/compare/docgen/webpage"
	v1 "github.com/canoncheck/canoncheck/reference/v1"
	"github.com/canoncheck/canoncheck/vectors"
)

// Document is one generated input.
type Document struct {
	Body   []byte
	URL    string
	Format v1.Format
}

// Generator makes documents. It is safe for concurrent use.
type Generator struct {
	corpus []vectors.Vector
}

// New returns a generator that also mutates and splices the given vectors, if any.
func New(corpus []vectors.Vector) *Generator {
	generator := &Generator{}
	for _, vector := range corpus {
		// One frameset spliced into another can leave no article, which is unspecified.
		if !vector.Thin && len(vector.Input) <= largestVector && !bytes.Contains(vector.Input, []byte("<frameset")) {
			generator.corpus = append(generator.corpus, vector)
		}
	}
	return generator
}

// Document returns the document at an index of a seed's sequence. It depends on
// no other document, and is the same on every platform.
func (g *Generator) Document(seed, index uint64) Document {
	w := &writer{Dice: dice.New(seed, index)}
	w.url = w.documentURL()
	switch {
	case isLarge(index):
		return Document{w.enlarged(webpage.New(seed, index).Body), w.url, v1.HTML}
	case isWebPage(index):
		return Document{webpage.New(seed, index).Body, w.url, v1.HTML}
	case w.Chance(12) && len(g.corpus) > 0:
		return w.mutatedVector(g.corpus)
	case w.Chance(6):
		return Document{[]byte(w.transferred(w.markdown())), w.url, v1.Markdown}
	}
	return Document{[]byte(w.transferred(w.page())), w.url, v1.HTML}
}

// isWebPage deals whole pages out evenly, so that every run of indexes has its share.
func isWebPage(index uint64) bool {
	const percent = 18
	return index%100*percent%100 < percent
}

// writer is the state of one document.
type writer struct {
	dice.Dice
	url    string
	title  string // for headings to resemble
	hidden bool   // the body has no visible text, and a stray word would make the page thin
	depth  int    // of nested calls, so that a document stays small
}
