package cause

import (
	"bytes"
	"context"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/compare/markup"
	"github.com/canoncheck/canoncheck/internal/compare/shrink"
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
	found := x.isolate(ctx, verifier, small)
	ranked := x.rank(signs, open, g.example, small, found)
	probes := x.probes(ranked)
	if len(probes) == 0 || g.example.failure.Kind == steps.KindFault || x.faults >= mostFaults {
		return ranked
	}
	for _, result := range x.run(ctx, verifier, x.library, probes...) {
		if c := x.add(ctx, result); c != nil {
			c.probe = true
			for _, s := range c.signs {
				if g.shows(s.name) {
					signs, open = append(signs, s), append(open, s)
				}
			}
		}
	}
	return x.rank(signs, open, g.example, small, found)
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

// rank is suspects, with the grounds that a shrunk input adds.
func (x *examiner) rank(pool, open []*sign, example, small *clue, found findings) []suspect {
	ranked := x.suspects(pool, open, example)
	if small == nil {
		return ranked
	}
	markup := markupOf(bytes.Replace(small.vector.Input, []byte("<p>"+shrink.Ballast), nil, 1))
	for i := range ranked {
		s := &ranked[i]
		s.grounds[witnessFits] = x.likeness(s.clause, markup)
		for g, clauses := range found {
			s.grounds[g] = max(s.grounds[g], truth(names(clauses, s.clause)))
		}
	}
	slices.SortStableFunc(ranked, byScore)
	return ranked
}

var word = regexp.MustCompile(`[a-z0-9]+`)

// markupOf returns the words in a page's tags, sorted.
func markupOf(page []byte) []string {
	var found []string
	for _, token := range markup.Tokens(page) {
		if token.Opens() {
			found = append(found, word.FindAllString(strings.ToLower(string(page[token.Start:token.End])), -1)...)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// learnMarkup reads the small vectors for shares and usual.
func (x *examiner) learnMarkup() {
	pages := map[string][][]string{}
	for _, v := range x.library.Vectors {
		if isWhole(v.Clause) || names("size.*", v.Clause) {
			continue
		}
		if v, err := x.library.Read(v); err == nil && len(v.Input) <= largest {
			pages[v.Clause] = append(pages[v.Clause], markupOf(v.Input))
		}
	}
	x.shares, x.usual = map[string]map[string]float64{}, map[string]float64{}
	for _, clause := range slices.Sorted(maps.Keys(pages)) {
		x.shares[clause] = map[string]float64{}
		for _, w := range slices.Concat(pages[clause]...) {
			x.shares[clause][w] += 1 / float64(len(pages[clause]))
			x.usual[w] += 1 / float64(len(pages[clause])*len(pages))
		}
	}
}

// likeness is the cosine of a page's markup and that of a clause's vectors, in which rare words count most.
func (x *examiner) likeness(clause string, page []string) float64 {
	if x.shares == nil {
		x.learnMarkup()
	}
	shares := x.shares[clause]
	rarity := func(w string) float64 { return math.Pow(math.Log(x.usual[w]+0.01), 2) }
	var ofPage, ofClause, ofBoth float64
	for _, w := range page {
		ofPage, ofBoth = ofPage+rarity(w), ofBoth+float64(shares[w]*rarity(w))
	}
	for _, w := range slices.Sorted(maps.Keys(shares)) {
		ofClause += float64(shares[w] * shares[w] * rarity(w))
	}
	return ofBoth / max(1, math.Sqrt(ofPage*ofClause))
}
