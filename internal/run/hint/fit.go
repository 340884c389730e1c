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

const (
	// mostNamed keeps a mistake that has no name from being pieced together from many that do.
	mostNamed = 3
	// unrelated is how many failures a diagnosis may leave unexplained, besides one for every two that it explains.
	unrelated = 6
	// brokenPercent is the share of failures at which a run looks like that of any broken verifier.
	brokenPercent = 85
)

// admits reports whether most of what s predicts has happened.
func (o observation) admits(s *suspect) bool {
	hits := 0
	for _, v := range s.fails {
		if o.failed[v] {
			hits++
		}
	}
	return 2*hits > len(s.fails)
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

// tally sorts the vectors by whether some mistakes predict their failure, and whether they failed.
type tally struct{ hits, misses, strays, passes int }

func (o observation) tally(named []*suspect) (t tally) {
	predicted := make([]bool, len(o.vectors))
	for _, s := range named {
		for _, v := range s.fails {
			predicted[v] = true
		}
	}
	for v, failed := range o.failed {
		switch {
		case predicted[v] && failed:
			t.hits++
		case predicted[v]:
			t.misses++
		case failed:
			t.strays++
		default:
			t.passes++
		}
	}
	return t
}

// score is the log probability of the run if the verifier makes exactly these
// mistakes, less a price for each one named.
func (o observation) score(named []*suspect) float64 {
	t := o.tally(named)
	return predictedRate.logChance(t.hits, t.misses) + strayRate.logChance(t.strays, t.passes) - o.price*float64(len(named))
}

// bestFit adds, drops or swaps one mistake at a time while the score rises.
// It returns nothing if the best that it finds leaves too much unexplained.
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
	if t := o.tally(best); t.strays > unrelated+t.hits/2 || 100*(t.hits+t.strays) >= brokenPercent*len(o.vectors) {
		return nil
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
			if len(base) < mostNamed && !slices.Contains(named, s) {
				all = append(all, append(slices.Clip(base), s))
			}
		}
	}
	return all
}
