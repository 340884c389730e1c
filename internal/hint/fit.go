package hint

import (
	"math"
	"slices"
)

// observation is one run. A vector is an index into vectors and failed.
type observation struct {
	vectors  []string
	failed   []bool
	suspects []*suspect
	price    float64 // of naming one mistake, in log probability
}

// suspect is a mistake, with the vectors of the run that it is known to fail.
type suspect struct {
	id    string
	fails []int
}

// admits reports whether most of what s predicts has happened. A mistake that
// fails nearly every vector looks like any broken verifier, and is never named.
func (o observation) admits(s *suspect) bool {
	hits := 0
	for _, v := range s.fails {
		if o.failed[v] {
			hits++
		}
	}
	return 2*hits > len(s.fails) && 10*len(s.fails) < 9*len(o.vectors)
}

// rate is a Beta prior on the share of some vectors that fail.
type rate struct{ failures, passes float64 }

var (
	// Another implementation of a mistake fails most of what ours does.
	predictedRate = rate{6, 1}
	// Other vectors may fail at any rate, so that a verifier which fails
	// everything is no evidence for anything.
	strayRate = rate{0.5, 1}
)

// logChance is the log probability of one sequence with these counts.
func (r rate) logChance(failures, passes int) float64 {
	return logBeta(r.failures+float64(failures), r.passes+float64(passes)) - logBeta(r.failures, r.passes)
}

func logBeta(a, b float64) float64 {
	x, _ := math.Lgamma(a)
	y, _ := math.Lgamma(b)
	z, _ := math.Lgamma(a + b)
	return x + y - z
}

// score is the log probability of the run if the verifier makes exactly these
// mistakes, less a price for each one named.
func (o observation) score(named []*suspect) float64 {
	predicted := make([]bool, len(o.vectors))
	for _, s := range named {
		for _, v := range s.fails {
			predicted[v] = true
		}
	}
	var hits, misses, strays, passes int
	for v, failed := range o.failed {
		switch {
		case predicted[v] && failed:
			hits++
		case predicted[v]:
			misses++
		case failed:
			strays++
		default:
			passes++
		}
	}
	return predictedRate.logChance(hits, misses) + strayRate.logChance(strays, passes) - o.price*float64(len(named))
}

// bestFit adds, drops or swaps one mistake at a time while the score rises.
func (o observation) bestFit() []*suspect {
	var best []*suspect
	top := o.score(nil)
	for improved := true; improved; {
		improved = false
		for _, next := range o.neighbours(best) {
			if score := o.score(next); score > top {
				best, top, improved = next, score, true
			}
		}
	}
	return best
}

func (o observation) neighbours(named []*suspect) [][]*suspect {
	bases := [][]*suspect{named}
	for i := range named {
		bases = append(bases, slices.Concat(named[:i], named[i+1:]))
	}
	all := slices.Clone(bases)
	for _, base := range bases {
		for _, s := range o.suspects {
			if !slices.Contains(named, s) {
				all = append(all, append(slices.Clip(base), s))
			}
		}
	}
	return all
}
