package cause

import (
	"cmp"
	"slices"
)

const (
	// newCause is the score at which a clause becomes a cause, although an earlier one could account for its signs.
	newCause = 8
	// A rival that is within this of the best clause is not ruled out, and so keeps its own failures.
	closeRival = 2.5
)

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
		ranked := e.suspects(pool, open, nil)
		best := ranked[0]
		if best.score() < newCause || best.grounds[ownFailures] == 0 {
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
		case e.expects(best, s.clue) && len(s.signs) == 1:
			return false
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
