package cause

import (
	"context"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/docs/spec"
	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/vectors"
)

// How many vectors from outside the run are tried for one cause, and of how many clauses.
const (
	mostProbes    = 80
	probedClauses = 10
)

// reconsider returns the clause to blame for a group, now that its example is shrunk. small may be nil.
// If the run left out vectors that would tell the suspects apart, it tries those.
func (x *examiner) reconsider(ctx context.Context, verifier adapter.Verifier, g *group, later []*group, small *clue) string {
	if g.example.vector.Format == "" {
		return g.clause
	}
	signs, open := slices.Clone(g.signs), slices.Clone(g.signs)
	for _, other := range later {
		open = append(open, other.signs...)
	}
	ranked := x.rank(signs, open, small)
	if g.example.failure.Kind == steps.KindFault || x.faults >= mostFaults {
		return ranked[0].clause
	}
	for _, result := range x.run(ctx, verifier, x.library, x.probes(ranked)...) {
		if c := x.add(ctx, result); c != nil {
			for _, s := range c.signs {
				if slices.ContainsFunc(g.signs, func(own *sign) bool { return own.name == s.name }) {
					signs, open = append(signs, s), append(open, s)
				}
			}
		}
	}
	return x.rank(signs, open, small)[0].clause
}

// probes returns some vectors of the first suspects that have not been judged.
func (x *examiner) probes(ranked []suspect) (chosen []vectors.Vector) {
	for _, s := range ranked[:min(len(ranked), probedClauses)] {
		taken := 0
		for _, v := range x.library.Vectors {
			if v.Clause == s.clause && !x.judged[v.ID] && !x.known(v.ID) && !names("size.*", v.Clause) && taken < 2*mostProbes/probedClauses {
				chosen, taken = append(chosen, v), taken+1
			}
		}
	}
	return chosen[:max(0, min(len(chosen), mostProbes, x.requests))]
}

// rank is suspects, with the grounds that a shrunk input adds.
func (x *examiner) rank(pool, open []*sign, small *clue) []suspect {
	ranked := x.suspects(pool, open)
	if small == nil {
		return ranked
	}
	named := x.naming(string(small.vector.Input))
	for i := range ranked {
		s := &ranked[i]
		if slices.Contains(small.acts, s.clause) {
			s.grounds[witnessActs] = 1 - x.usual[s.clause]
		}
		if slices.ContainsFunc(small.signs, func(own *sign) bool { return names(own.likely, s.clause) }) {
			s.grounds[witnessLikely] = 1
		}
		s.grounds[witnessWords] = named[s.clause]
	}
	slices.SortStableFunc(ranked, byScore)
	return ranked
}

var (
	tag  = regexp.MustCompile(`<[a-zA-Z][^>]*`)
	word = regexp.MustCompile(`[a-z][a-z0-9]+`)
)

// naming says, for each clause, how much of a page's markup its text names. A word that few clauses have counts most.
func (x *examiner) naming(page string) map[string]float64 {
	markup := word.FindAllString(strings.ToLower(strings.Join(tag.FindAllString(page, -1), " ")), -1)
	slices.Sort(markup)
	markup = slices.Compact(markup)
	having := make([][]string, len(markup))
	for name, clause := range spec.Clauses(x.procedure.Suite) {
		text := strings.FieldsFunc(strings.ToLower(clause.Text), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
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
