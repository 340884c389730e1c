package cause

import (
	"cmp"
	"math"
	"slices"
)

// A ground is one reason to blame a clause for some signs. Each is about 0 to 1.
type ground int

const (
	ownRate     ground = iota // the share of the clause's own vectors that fail
	ownCount                  // the logarithm of their number in the run, which says less the more clauses fail
	ownShare                  // the share of the run's small failures that are its own
	ownAny                    // whether any failure is
	likely                    // the share of the signs whose symptom points to the clause
	possible                  // the share whose symptom it could cause
	resembles                 // how nearly a named mistake in it fails the same vectors
	sameResults               // the share on which such a mistake gives the same wrong result
	inMarkdown                // whether Markdown sources fail, and it applies to them
	remote                    // whether core vectors fail, and it has none

	// The rest need a shrunk input.
	witnessActs   // whether the clause acts on that
	witnessIdle   // whether it does not, though it acts on its own failures
	witnessLeads  // whether the symptom names it first
	witnessFits   // how much the markup is like that of its own vectors
	witnessLacks  // how much of the markup that its own vectors share is missing
	witnessClears // whether it is in a stage that the verifier gets right
	grounds
)

// weights were fitted, by logistic regression, to wrong verifiers whose clause is known. docs/evidence.md has the figures on others.
var weights = [grounds]float64{
	ownRate: 3.2, ownCount: 2.6, ownShare: 1, ownAny: 2.5, likely: 1.3, possible: 1.2, resembles: 1.6, sameResults: 1.5, inMarkdown: 1.5, remote: -1,
	witnessActs: 0.7, witnessIdle: -0.9, witnessLeads: 1.5, witnessFits: 2, witnessLacks: -1.5, witnessClears: -2.2,
}

const (
	// newCause is the score at which a clause becomes a cause, although an earlier one could account for its signs.
	newCause = 7
	// A rival that is within this of the best clause is not ruled out, and so keeps its own failures.
	closeRival = 2.5
)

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
		ranked := e.suspects(pool, open)
		best := ranked[0]
		if best.score() < newCause || best.grounds[ownAny] == 0 {
			for _, s := range pool {
				if g := e.host(groups, s); g != nil {
					g.take(s)
				}
			}
			if len(unclaimed(pool)) < len(pool) {
				open = unclaimed(open)
				continue
			}
		}
		i := slices.IndexFunc(groups, func(g *group) bool { return g.clause == best.clause })
		if i < 0 {
			i, groups = len(groups), append(groups, &group{clause: best.clause})
		}
		groups[i].take(e.accountedFor(ranked, pool, open)...)
		open = unclaimed(open)
	}
	return e.arrange(groups)
}

func unclaimed(signs []*sign) []*sign {
	return slices.DeleteFunc(slices.Clone(signs), func(s *sign) bool { return s.group != nil })
}

// commonest returns the signs of the symptom that most small vectors have. Whole pages
// fit almost any clause, so they wait for those. The signs of an optional op go by their clause.
func commonest(signs []*sign) []*sign {
	pools, counts, best := map[string][]*sign{}, map[string]int{}, ""
	for i, s := range signs {
		key := s.name
		if s.vector.Format == "" {
			key = s.vector.Clause
		}
		if pools[key] = append(pools[key], s); !s.isPage() {
			counts[key]++
		}
		if i == 0 || cmp.Or(cmp.Compare(counts[key], counts[best]), cmp.Compare(len(pools[key]), len(pools[best]))) > 0 {
			best = key
		}
	}
	return pools[best]
}

// accountedFor returns the open signs that the first suspect for a pool takes. There is at least one.
func (e *evidence) accountedFor(ranked []suspect, pool, open []*sign) []*sign {
	best := ranked[0]
	made := e.mistakesIn(best.clause)
	isRival := func(clause string) bool {
		return slices.ContainsFunc(ranked[1:min(len(ranked), Witnesses)], func(s suspect) bool { return s.clause == clause && s.score() > best.score()-closeRival })
	}
	taken := slices.DeleteFunc(slices.Clone(open), func(s *sign) bool {
		inPool := s.name == pool[0].name
		switch {
		case s.vector.Clause == best.clause:
			return !inPool && len(s.signs) > 1
		case isRival(s.vector.Clause), s.inCore() && !e.ordinary[best.clause]:
			return true
		case slices.ContainsFunc(made, func(mistake string) bool { same, fails := s.alike[mistake]; return same || fails && inPool }):
			return false
		}
		// A wrong URL points to too many clauses for one of them to take the vectors of the others.
		return !inPool || !names(s.likely, best.clause) || s.name == wrongURL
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
func (e *evidence) host(groups []*group, s *sign) (best *group) {
	most := -1
	for _, g := range groups {
		own, could := s.vector.Clause == g.clause, names(s.likely+" "+s.possible, g.clause) || g.shows(s.name)
		switch {
		case s.vector.Format == "", s.vector.Format == "markdown" && !names(textStages, g.clause), s.possible == "*" && !g.shows(s.name):
			if !own {
				continue
			}
		case !s.isPage() && (!could || s.inCore() && !e.ordinary[g.clause]):
			continue
		}
		// A page is most likely wrong for the same reason as some ordinary markup.
		ordinary := s.isPage() && slices.ContainsFunc(g.signs, func(other *sign) bool { return other.inCore() && other.vector.Clause == g.clause })
		if fit := ranking(ordinary, own, names(s.likely, g.clause), e.ordinary[g.clause] || !s.isPage(), could); fit > most {
			best, most = g, fit
		}
	}
	return best
}

// ranking orders lists of truths, each of which outweighs all those before it.
func ranking(truths ...bool) (n int) {
	for i, holds := range truths {
		if holds {
			n += 1 << i
		}
	}
	return n
}

// suspects ranks the clauses by how well each accounts for a pool of signs. open are all that have no other cause.
func (e *evidence) suspects(pool, open []*sign) []suspect {
	if pool[0].vector.Format == "" {
		return []suspect{{pool[0].vector.Clause, [grounds]float64{ownAny: newCause}}}
	}
	// A probe may fail for a bug that the run does not show. So it can bear a clause out, but many are worth no more than one.
	failing, inRun := map[string]float64{}, map[string]float64{}
	for _, c := range cluesOf(open) {
		if failing[c.vector.Clause]++; !c.probe {
			inRun[c.vector.Clause]++
		}
	}
	clues := cluesOf(pool)
	total, small, markdown, core := float64(len(clues)), 0.0, 0.0, 0.0
	own, alike, same, anyOwn := map[string]float64{}, map[string]float64{}, map[string]float64{}, map[string]float64{}
	for _, c := range clues {
		if anyOwn[c.vector.Clause] = 1; !c.isPage() && !c.probe {
			own[c.vector.Clause]++
			if small++; c.inCore() {
				core = 1
			}
		}
		if c.vector.Format == "markdown" {
			markdown = 1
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
	narrowness := 1 - 0.8*float64(len(own))/float64(len(own)+6)

	var ranked []suspect
	at := map[string]int{}
	for _, clause := range e.library.Clauses {
		name := clause.Name
		if isWhole(name) || pool[0].possible == "" && !names(pool[0].likely, name) {
			continue
		}
		s := suspect{clause: name}
		s.grounds[ownRate] = failing[name] / (failing[name] + float64(e.passed[name]) + 1)
		s.grounds[ownCount] = math.Log1p(inRun[name]) * narrowness
		s.grounds[ownShare], s.grounds[ownAny] = own[name]/max(small, 1), anyOwn[name]
		for symptom, count := range shown {
			if names(symptom.likely, name) {
				s.grounds[likely] += count
			} else if names(symptom.possible, name) {
				s.grounds[possible] += count
			}
		}
		s.grounds[possible] = (s.grounds[possible] + s.grounds[likely]) / float64(len(pool))
		s.grounds[likely] /= float64(len(pool))
		if names(textStages, name) {
			s.grounds[inMarkdown] = markdown
		}
		if !e.ordinary[name] {
			s.grounds[remote] = core
		}
		at[name], ranked = len(ranked), append(ranked, s)
	}
	for mistake, count := range alike {
		if i, found := at[e.record.Clauses[mistake]]; found {
			s, borneOut := &ranked[i], 1-float64(e.refuted[mistake])/float64(e.predicted[mistake])
			s.grounds[resembles] = max(s.grounds[resembles], borneOut*count/total)
			s.grounds[sameResults] = max(s.grounds[sameResults], same[mistake]/total)
		}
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
