// Package webpage generates whole, well-formed pages as sites serve them.
//
// A page has a language (languages.go), a way of printing its source (print.go),
// a layout (layouts.go) and a plot (plots.go), which decides how the article
// competes with what is around it. The article is a run of blocks (blocks.go).
// Each of these is a table with weights: to add a kind, add a row.
//
// Most blocks sit on the edge of one rule, so that a small mistake in a verifier
// changes the Markdown. Scores are brought to their edges by trial (balance.go).
package webpage

import (
	"fmt"

	"github.com/canoncheck/canoncheck/internal/compare/docgen/dice"
)

// Page is one generated page.
type Page struct {
	Name string // layout, script, seed and index, such as news-cyrillic-7-0042
	Body []byte
}

// URL is where the page is meant to be served. Its links resolve against it.
func (p Page) URL() string { return "https://example.org/docs/" + p.Name + ".html" }

// New returns the page at an index of a seed's sequence, the same on every platform.
func New(seed, index uint64) Page {
	w := newWriter(seed, index)
	head := w.head()
	w.root = el("html", attr{"lang", w.language.code}, when(w.language.script == "arabic", attr{"dir", "rtl"}),
		w.perhaps(12, class(w.One("no-js|no-js|js|dark|has-sticky-header"))), head, w.body())
	if w.oneH1 {
		w.keepOneH1(w.root)
	}
	for _, settle := range w.balances {
		settle()
	}
	return w.page()
}

// writer is the state of one page.
type writer struct {
	dice.Dice
	name         string
	language     language
	format       format
	layout       layout
	emoji        bool     // the text has characters outside the BMP
	headings     []string // that resemble a title, and are still to be written
	oneH1        bool
	firstHeading *node
	root         *node
	balances     []func() // to run in order, once the page is whole
}

func newWriter(seed, index uint64) *writer {
	w := &writer{Dice: dice.New(seed, index)}
	w.language = choose(w, languages)
	w.layout = choose(w, layouts)
	w.format = w.chooseFormat()
	w.emoji, w.oneH1 = w.Chance(25), w.Chance(50)
	w.name = fmt.Sprintf("%s-%s-%d-%04d", w.layout.name, w.language.script, seed, index)
	return w
}

func (w *writer) page() Page { return Page{w.name, w.format.print(w.root)} }

// share is a row of a table of choices.
type share[T any] struct {
	weight int
	value  T
}

func choose[T any](w *writer, table []share[T]) T {
	return dice.Weighted(w, table, func(s share[T]) int { return s.weight }).value
}

// maker writes one kind of markup, as anything that el accepts.
type maker = func(*writer) any

// some returns between low and high results of part.
func (w *writer) some(low, high int, part func() any) group {
	var parts group
	for range w.Between(low, high) {
		parts = append(parts, part())
	}
	return parts
}

// perhaps returns the parts with the given chance.
func (w *writer) perhaps(percent int, parts ...any) group { return when(w.Chance(percent), parts...) }

func (w *writer) either(parts ...any) any { return dice.Pick(w, parts) }

func (w *writer) shuffled(parts group) group {
	w.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
	return parts
}
