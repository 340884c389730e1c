package cause

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/docs/spec"
	"github.com/canoncheck/canoncheck/internal/compare/markup"
	"github.com/canoncheck/canoncheck/internal/compare/shrink"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/vectors"
)

// How many vectors from outside the run are tried for one cause, and of how many clauses.
const (
	mostProbes    = 80
	probedClauses = 10
)

// reconsider ranks the clauses for a group again, now that its example is shrunk. small may be nil.
// If the run left out vectors that would tell the suspects apart, it tries those.
func (x *examiner) reconsider(ctx context.Context, verifier adapter.Verifier, g *group, later []*group, small *clue) []suspect {
	signs, open := slices.Clone(g.signs), slices.Clone(g.signs)
	for _, other := range later {
		open = append(open, other.signs...)
	}
	cleared := x.cleared(ctx, verifier, small)
	ranked := x.rank(signs, open, small, cleared)
	if g.example.failure.Kind == steps.KindFault || x.faults >= mostFaults {
		return ranked
	}
	for _, result := range x.run(ctx, verifier, x.library, x.probes(ranked)...) {
		if c := x.add(ctx, result); c != nil {
			for _, s := range c.signs {
				if g.shows(s.name) {
					signs, open = append(signs, s), append(open, s)
				}
			}
		}
	}
	return x.rank(signs, open, small, cleared)
}

// mayProbe reports whether a vector is small, and would be news.
func (x *examiner) mayProbe(v vectors.Vector) bool {
	return !x.judged[v.ID] && !x.known(v.ID) && !isWhole(v.Clause) && !names("size.*", v.Clause)
}

// probes returns some vectors of the first suspects that have not been judged.
func (x *examiner) probes(ranked []suspect) (chosen []vectors.Vector) {
	for _, s := range ranked[:min(len(ranked), probedClauses)] {
		taken := 0
		for _, v := range x.library.Vectors {
			if v.Clause == s.clause && x.mayProbe(v) && taken < 2*mostProbes/probedClauses {
				chosen, taken = append(chosen, v), taken+1
			}
		}
	}
	return chosen[:max(0, min(len(chosen), mostProbes, x.requests/2))]
}

// cleared lists the clauses of a stage that the verifier gets right on a shrunk input, whether or not it gives its article.
// Extraction takes nothing from a hidden element, so what is in one goes to conversion as it is (clause attempts.fallback).
func (x *examiner) cleared(ctx context.Context, verifier adapter.Verifier, small *clue) string {
	if small == nil || small.vector.Format != string(reference.HTML) {
		return ""
	}
	differs := func(markup string) bool {
		like := small.vector
		like.Thin = false
		_, failure := x.ask(ctx, verifier, like, []byte("<div hidden><p>"+shrink.Ballast+"</p>"+markup))
		return failure != nil
	}
	want, _ := x.procedure.RunContext(ctx, small.vector.Input, small.vector.URL, reference.HTML) // it was shrunk on the reference
	switch stage, _ := x.stageOf(small.vector, small.failure); {
	case stage == Conversion:
		return extracting
	case stage == Both || differs(""):
		return ""
	case differs(want.Article) || differs(string(small.vector.Input)):
		return extracting
	}
	return "convert.* normalize.*"
}

// rank is suspects, with the grounds that a shrunk input adds.
func (x *examiner) rank(pool, open []*sign, small *clue, cleared string) []suspect {
	ranked := x.suspects(pool, open)
	if small == nil {
		return ranked
	}
	markup := markupOf(small.vector.Input)
	named := x.naming(markup)
	truth := map[bool]float64{true: 1}
	for i := range ranked {
		s := &ranked[i]
		acts := slices.Contains(small.acts, s.clause)
		s.grounds[witnessActs] = truth[acts]
		s.grounds[witnessIdle] = truth[!acts && slices.ContainsFunc(open, func(o *sign) bool { return o.vector.Clause == s.clause && slices.Contains(o.acts, s.clause) })]
		s.grounds[witnessLikely] = truth[slices.ContainsFunc(small.signs, func(own *sign) bool { return names(own.likely, s.clause) })]
		s.grounds[witnessWords] = named[s.clause]
		s.grounds[witnessClears] = truth[names(cleared, s.clause)]
	}
	slices.SortStableFunc(ranked, byScore)
	ranked = ranked[:min(len(ranked), 2*probedClauses)] // the last ground has to read their vectors
	for i := range ranked {
		ranked[i].grounds[witnessLacks] = x.lacks(ranked[i].clause, markup)
	}
	slices.SortStableFunc(ranked, byScore)
	return ranked
}

// filler is the markup that vectors have whatever they pin.
const filler = "html head meta charset utf title lang en body nav href article class post footer div"

// markupOf returns the words in a page's tags, sorted.
func markupOf(page []byte) []string {
	var found []string
	for _, token := range markup.Tokens(page) {
		if token.Opens() {
			found = append(found, wordsOf(string(page[token.Start:token.End]))...)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func wordsOf(text string) []string {
	return slices.DeleteFunc(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }),
		func(word string) bool { return len(word) < 2 })
}

// lacks returns the share of the markup that most vectors of a clause have, and that a page has not.
func (x *examiner) lacks(clause string, page []string) float64 {
	counts, all := map[string]int{}, 0
	for _, v := range x.library.Vectors {
		if v.Clause != clause || names("size.*", clause) {
			continue
		}
		if v, err := x.library.Read(v); err == nil && len(v.Input) <= largest {
			all++
			for _, word := range markupOf(v.Input) {
				counts[word]++
			}
		}
	}
	var shared, missing float64
	for word, count := range counts {
		if 4*count > 3*all && !names(filler, word) {
			if shared++; !slices.Contains(page, word) {
				missing++
			}
		}
	}
	return missing / (shared + 0.5)
}

// naming says, for each clause, how much of some markup its text names. A word that few clauses have counts most.
func (x *examiner) naming(markup []string) map[string]float64 {
	having := make([][]string, len(markup))
	if x.texts == nil {
		x.texts = map[string][]string{}
		for name, clause := range spec.Clauses(x.procedure.Suite) {
			x.texts[name] = wordsOf(spec.Plain(clause.Text))
		}
	}
	for name, text := range x.texts {
		for i, w := range markup {
			if slices.Contains(text, w) {
				having[i] = append(having[i], name)
			}
		}
	}
	named := map[string]float64{}
	for _, clauses := range having {
		for _, name := range clauses {
			named[name] = min(1, named[name]+1/math.Sqrt(float64(len(clauses))))
		}
	}
	return named
}
