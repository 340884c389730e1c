// Package shrink reduces an input for as long as it keeps some property.
package shrink

import (
	"cmp"
	"context"
	"hash/maphash"
	"slices"

	"github.com/canoncheck/canoncheck/internal/compare/markup"
	"github.com/canoncheck/canoncheck/reference"
)

// edit replaces a span of the input, mostly with nothing.
type edit struct {
	markup.Span
	with string
}

// A step is edits that only make sense together, such as dropping both tags of an element.
type step []edit

// A pass proposes steps that do not overlap.
type pass func(input []byte) []step

type shrinker struct {
	ctx      context.Context
	keeps    func([]byte) bool
	best     []byte
	changed  bool
	seed     maphash.Seed
	rejected map[uint64]bool
}

// Ballast keeps a page from being thin. With it in front, the rest can shrink to
// the cause alone. Without it, links and list items stay only for their length.
const Ballast = "This sentence is here only so that the page is long enough to have a content hash."

// Page shrinks a body of either format. The result is the last one for which keeps was true.
func Page(ctx context.Context, body []byte, format reference.Format, keeps func([]byte) bool) {
	reduce, prefix := Text, []byte(Ballast+"\n")
	if format == reference.HTML {
		reduce, prefix = HTML, []byte("<p>"+Ballast+"</p>")
	}
	if len(body) <= 2*len(prefix) || !keeps(slices.Concat(prefix, body)) {
		prefix = nil
	}
	reduce(ctx, body, func(rest []byte) bool { return keeps(slices.Concat(prefix, rest)) })
}

// HTML returns the smallest and plainest form of a page that it finds for which
// keeps is true: by subtrees, then tags and attributes, then characters. When
// ctx ends it returns the best so far.
func HTML(ctx context.Context, page []byte, keeps func([]byte) bool) []byte {
	s := newShrinker(ctx, page, keeps)
	return s.repeat(func() {
		s.prune()
		s.run(tagPairs, attributes, plainTags, textWords, plainCharacters, textPieces)
		// Cutting into tags costs the most tries, so it waits until little else is left.
		if !s.changed {
			s.run(valueCharacters)
		}
	})
}

// Text is HTML for an input without markup: by lines, then words, then characters.
func Text(ctx context.Context, text []byte, keeps func([]byte) bool) []byte {
	s := newShrinker(ctx, text, keeps)
	return s.repeat(func() { s.run(lines, words, plainCharacters, pieces) })
}

func newShrinker(ctx context.Context, input []byte, keeps func([]byte) bool) *shrinker {
	return &shrinker{ctx: ctx, keeps: keeps, best: input, seed: maphash.MakeSeed(), rejected: map[uint64]bool{}}
}

// repeat runs rounds until one gains nothing, as each gain can open the way to others.
func (s *shrinker) repeat(round func()) []byte {
	for s.changed = true; s.changed; {
		s.changed = false
		round()
	}
	return s.best
}

// prune drops subtrees level by level, the outermost first.
func (s *shrinker) prune() {
	for depth := 0; s.ctx.Err() == nil; depth++ {
		steps := subtrees(s.best, depth)
		if len(steps) == 0 {
			return
		}
		s.take(s.best, nil, steps)
	}
}

func (s *shrinker) run(passes ...pass) {
	for _, propose := range passes {
		if s.ctx.Err() == nil {
			s.take(s.best, nil, propose(s.best))
		}
	}
}

// take tries all the steps at once on top of the edits taken so far, and failing
// that each half of them. It returns the edits taken.
func (s *shrinker) take(input []byte, taken []edit, steps []step) []edit {
	if len(steps) == 0 || s.ctx.Err() != nil {
		return taken
	}
	edits := append(slices.Clip(taken), slices.Concat(steps...)...)
	if s.accept(apply(input, edits)) {
		return edits
	}
	if len(steps) == 1 {
		return taken
	}
	half := len(steps) / 2
	return s.take(input, s.take(input, taken, steps[half:]), steps[:half])
}

func (s *shrinker) accept(candidate []byte) bool {
	key := maphash.Bytes(s.seed, candidate)
	if s.rejected[key] || !s.keeps(candidate) {
		s.rejected[key] = true
		return false
	}
	s.best, s.changed = candidate, true
	return true
}

func apply(input []byte, edits []edit) []byte {
	slices.SortFunc(edits, func(a, b edit) int { return cmp.Compare(a.Start, b.Start) })
	output := make([]byte, 0, len(input))
	at := 0
	for _, e := range edits {
		output = append(append(output, input[at:e.Start]...), e.with...)
		at = e.End
	}
	return append(output, input[at:]...)
}
