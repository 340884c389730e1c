package cause

import (
	"math"
	"slices"
)

// What is known of a vector. Each implies those before it.
const (
	isJudged = iota + 1
	isFailed
	isOpen
	isInPool
)

// tally counts the vectors of which at least so much is known.
type tally [isInPool + 1]float64

func (t *tally) add(known int) {
	for ; known > 0; known-- {
		t[known]++
	}
}

// A match compares a footprint with the run.
type match struct {
	vectors  []int
	own, all tally // of its vectors, and of all that a footprint could have
}

func (m match) failing() float64        { return m.own[isFailed] / m.own[isJudged] }
func (m match) share(known int) float64 { return m.own[known] / m.all[known] }

func (m match) has(index int) bool {
	_, found := slices.BinarySearch(m.vectors, index)
	return found
}

// matches returns, by clause, the footprints that have a failure of the pool.
func (e *evidence) matches(pool, open []*sign) map[string][]match {
	known := make([]int, len(e.footprints.Vectors))
	for i, id := range e.footprints.Vectors {
		if e.judged[id] {
			known[i] = isJudged
		}
	}
	for level, clues := range [][]*clue{isFailed: e.clues, isOpen: cluesOf(open), isInPool: cluesOf(pool)} {
		for _, c := range clues {
			if i, tried := e.indices[c.vector.ID]; tried {
				known[i] = level
			}
		}
	}
	var all tally
	for _, level := range known {
		all.add(level)
	}
	found := map[string][]match{}
	for clause, footprints := range e.footprints.Clauses {
		for _, vectors := range footprints {
			m := match{vectors: vectors, all: all}
			for _, i := range vectors {
				m.own.add(known[i])
			}
			if m.own[isInPool] > 0 {
				found[clause] = append(found[clause], m)
			}
		}
	}
	return found
}

// weighFootprints sets each ground by the footprint that does best on it. example may be nil.
func (e *evidence) weighFootprints(s *suspect, example *clue) {
	index, tried := 0, false
	if example != nil {
		index, tried = e.indices[example.vector.ID]
	}
	raise := func(g ground, value float64) { s.grounds[g] = max(s.grounds[g], value) }
	for _, m := range s.matches {
		// A real bug is often a part of what some mutant breaks. So a failure outside a footprint costs far more than a pass within it.
		raise(coversPool, math.Sqrt(m.failing())*math.Pow(m.share(isInPool), 6))
		raise(coversAll, math.Cbrt(m.failing())*math.Pow(m.share(isOpen), 12))
		// Among many bugs, no footprint covers a pool. One that fails whole still tells.
		if !tried || m.has(index) {
			raise(explains, math.Log1p(m.failing()*m.own[isInPool])/4)
			raise(certain, math.Pow(m.own[isFailed]/(m.own[isJudged]+1), 8))
		}
	}
	s.grounds[unmutated] = truth(len(e.footprints.Clauses[s.clause]) == 0 && !names("size.*", s.clause))
}

// expects reports whether a failure is in a footprint of the suspect's that mostly fails, or that has nearly all the failures.
func (e *evidence) expects(s suspect, c *clue) bool {
	index, tried := e.indices[c.vector.ID]
	return tried && slices.ContainsFunc(s.matches, func(m match) bool {
		return m.has(index) && (m.failing() >= 0.8 || m.share(isOpen) >= 0.9)
	})
}
