package cause

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// A ground is one reason to blame a clause for some signs. Each is about 0 to 1.
type ground int

const (
	ownRate       ground = iota // the share of the clause's own vectors that fail
	ownCount                    // the logarithm of their number
	ownShare                    // the share of the signs that are of those
	ownAny                      // whether any is
	likely                      // the share of the signs whose symptom points to the clause
	possible                    // the share whose symptom it could cause
	acting                      // how much more often than usual it acts on the failures
	resembles                   // how nearly a named mistake in it fails the same vectors
	contained                   // whether all that such a mistake fails does fail
	sameResults                 // the share on which such a mistake gives the same wrong result
	inMarkdown                  // whether Markdown sources fail, and it applies to them
	witnessActs                 // whether it acts on the witness
	witnessLikely               // whether the witness's symptom points to it
	witnessWords                // how much of the witness's markup its text names
	grounds
)

// weights were fitted to wrong verifiers whose clause is known, and rounded. docs/evidence.md has the figures on others.
var weights = [grounds]float64{
	ownRate: 4, ownCount: 1, ownShare: 2, ownAny: 2, likely: 3, possible: 2, acting: 2, resembles: 5, contained: 1, sameResults: 2, inMarkdown: 3,
	witnessActs: 1, witnessLikely: 1, witnessWords: 1,
}

// newCause is the score at which a clause becomes a cause, although an earlier one could account for its signs.
const newCause = 8

// suspect is a clause, and the grounds against it.
type suspect struct {
	clause  string
	grounds [grounds]float64
}

func (s suspect) score() (sum float64) {
	for g, value := range s.grounds {
		sum += float64(weights[g] * value) // the conversion keeps arm64 from fusing the two
	}
	return sum
}

func byScore(a, b suspect) int { return cmp.Compare(b.score(), a.score()) }

// blame gives every sign to a group. It takes the commonest symptom first, finds the clause
// that best accounts for it, and goes on with the signs that this leaves.
func (e *evidence) blame() []*group {
	var open []*sign
	for _, c := range e.clues {
		open = append(open, c.signs...)
	}
	var groups []*group
	for len(open) > 0 {
		pool := commonest(open)
		best := e.suspects(pool, open)[0]
		// Whole pages fit almost any clause, so an earlier cause has the better claim to them.
		if best.score() < newCause || best.grounds[ownAny] == 0 {
			for _, s := range pool {
				if g := host(groups, s); g != nil {
					g.take(s)
				}
			}
			if rest := unclaimed(pool); len(rest) < len(pool) {
				open = unclaimed(open)
				continue
			}
		}
		i := slices.IndexFunc(groups, func(g *group) bool { return g.clause == best.clause })
		if i < 0 {
			i, groups = len(groups), append(groups, &group{clause: best.clause})
		}
		groups[i].take(e.accountedFor(best, pool, open)...)
		open = unclaimed(open)
	}
	return e.arrange(groups)
}

func unclaimed(signs []*sign) []*sign {
	return slices.DeleteFunc(slices.Clone(signs), func(s *sign) bool { return s.group != nil })
}

// commonest returns the signs of the symptom that most have. Those of the optional ops go by their clause.
func commonest(signs []*sign) []*sign {
	pools := map[string][]*sign{}
	var best []*sign
	for _, s := range signs {
		key := s.name
		if s.vector.Format == "" {
			key = s.vector.Clause
		}
		if pools[key] = append(pools[key], s); len(pools[key]) > len(best) {
			best = pools[key]
		}
	}
	return best
}

// accountedFor returns the open signs that a suspect for the pool takes. There is at least one.
func (e *evidence) accountedFor(best suspect, pool, open []*sign) []*sign {
	made := e.mistakesIn(best.clause)
	taken := slices.DeleteFunc(slices.Clone(open), func(s *sign) bool {
		inPool := s.name == pool[0].name
		switch {
		case s.vector.Clause == best.clause:
			return !inPool && len(s.signs) > 1
		case slices.ContainsFunc(made, func(mistake string) bool { same, fails := s.alike[mistake]; return same || fails && inPool }):
			return false
		}
		// A symptom that points to whole stages says too little to take the vectors of their other clauses.
		return !inPool || !names(s.likely, best.clause) || s.name == "URL" && !s.isPage() && best.grounds[likely]*float64(len(pool)) < 3*math.Exp(best.grounds[ownCount])
	})
	if len(taken) == 0 {
		return pool
	}
	return taken
}

// mistakesIn returns the named mistakes in a clause that hardly a passing vector speaks against.
func (e *evidence) mistakesIn(clause string) (ids []string) {
	for id, of := range e.record.Clauses {
		if of == clause && 10*e.refuted[id] < e.predicted[id] {
			ids = append(ids, id)
		}
	}
	return ids
}

// host returns the group that a sign fits best, or nil if it fits none. Among equals that is the first.
func host(groups []*group, s *sign) (best *group) {
	most := 0
	for _, g := range groups {
		fit := 0
		for _, holds := range []bool{
			names(s.likely, g.clause), names(s.likely, g.clause), s.vector.Clause == g.clause,
			s.isPage() && slices.ContainsFunc(g.signs, func(other *sign) bool { return other.inCore() && !other.isPage() }),
			true,
		} {
			if holds {
				fit++
			}
		}
		could := names(s.likely+" "+s.possible, g.clause) || slices.ContainsFunc(g.signs, func(other *sign) bool { return other.name == s.name })
		if s.vector.Format == "" || s.vector.Format == "markdown" && !names(textStages, g.clause) || names("size.*", s.vector.Clause) && s.possible == "*" {
			could = s.vector.Clause == g.clause
		}
		if could && fit > most {
			best, most = g, fit
		}
	}
	return best
}

// suspects ranks the clauses by how well each accounts for a pool of signs. open are all that have no other cause.
func (e *evidence) suspects(pool, open []*sign) []suspect {
	if pool[0].vector.Format == "" {
		return []suspect{{pool[0].vector.Clause, [grounds]float64{ownAny: newCause}}}
	}
	failing := map[string]float64{}
	for _, c := range cluesOf(open) {
		failing[c.vector.Clause]++
	}
	clues := cluesOf(pool)
	total, small, markdown := float64(len(clues)), 0.0, 0.0
	own, acts, alike, same := map[string]float64{}, map[string]float64{}, map[string]float64{}, map[string]float64{}
	for _, c := range clues {
		if own[c.vector.Clause]++; !c.isPage() {
			small++
		}
		if c.vector.Format == "markdown" {
			markdown = 1
		}
		for _, clause := range c.acts {
			acts[clause]++
		}
		for mistake, isSame := range c.alike {
			if alike[mistake]++; isSame {
				same[mistake]++
			}
		}
	}
	shown := map[symptom]float64{}
	for _, s := range pool {
		shown[s.symptom]++
	}

	byClause := map[string]*suspect{}
	var all []*suspect
	for _, clause := range e.library.Clauses {
		name := clause.Name
		if isWhole(name) {
			continue
		}
		s := &suspect{clause: name}
		all, byClause[name] = append(all, s), s
		s.grounds[ownRate] = failing[name] / (failing[name] + float64(e.passed[name]) + 1)
		s.grounds[ownCount] = math.Log1p(failing[name])
		s.grounds[ownShare] = own[name] / max(small, 1)
		s.grounds[ownAny] = min(own[name], 1)
		for symptom, count := range shown {
			if names(symptom.likely, name) {
				s.grounds[likely] += count
				s.grounds[possible] += count
			} else if names(symptom.possible, name) {
				s.grounds[possible] += count
			}
		}
		s.grounds[likely] /= float64(len(pool))
		s.grounds[possible] /= float64(len(pool))
		s.grounds[acting] = acts[name]/total - e.usual[name]
		if markdown > 0 && names(textStages, name) {
			s.grounds[inMarkdown] = 1
		}
	}
	for _, mistake := range slices.Sorted(maps.Keys(alike)) {
		if s := byClause[e.record.Clauses[mistake]]; s != nil {
			borneOut := 1 - float64(e.refuted[mistake])/float64(e.predicted[mistake])
			s.grounds[resembles] = max(s.grounds[resembles], borneOut*alike[mistake]/total)
			s.grounds[contained] = max(s.grounds[contained], borneOut*borneOut*alike[mistake]/(float64(e.predicted[mistake])+2))
			s.grounds[sameResults] = max(s.grounds[sameResults], same[mistake]/total)
		}
	}
	ranked := make([]suspect, len(all))
	for i, s := range all {
		ranked[i] = *s
	}
	if len(ranked) == 0 {
		return []suspect{{clause: pool[0].vector.Clause}}
	}
	slices.SortStableFunc(ranked, byScore)
	return ranked
}

// cluesOf returns the clue of each sign, once.
func cluesOf(signs []*sign) (clues []*clue) {
	seen := map[*clue]bool{}
	for _, s := range signs {
		if !seen[s.clue] {
			seen[s.clue], clues = true, append(clues, s.clue)
		}
	}
	return clues
}
