package cause

import (
	"context"
	"slices"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/vectors"
)

const (
	// mostStarts bounds the processes that sort the groups into stateful ones and others.
	mostStarts = 16
	// mostAfter is how many earlier vectors a command may name.
	mostAfter = 8
)

// run puts some vectors of a suite to a verifier, in the suite's order and with all their checks.
func (x *examiner) run(ctx context.Context, verifier adapter.Verifier, suite *vectors.Suite, some ...vectors.Vector) []steps.Result {
	if len(some) == 0 {
		return nil
	}
	chosen := map[string]bool{}
	for _, v := range some {
		chosen[v.ID] = true
	}
	x.requests -= len(some)
	results, err := steps.Run(ctx, verifier, steps.Options{
		Suites:  []*vectors.Suite{suite},
		Select:  func(v vectors.Vector) bool { return chosen[v.ID] },
		Observe: func(r steps.Result) bool { return r.Failure == nil || r.Failure.Kind != steps.KindFault },
	})
	if err != nil {
		return nil
	}
	return results.Features[0].Results
}

// featureOf returns the part of the run that has a vector.
func (x *examiner) featureOf(v vectors.Vector) steps.Feature {
	return x.results.Features[slices.IndexFunc(x.results.Features, func(f steps.Feature) bool {
		return slices.ContainsFunc(f.Results, func(r steps.Result) bool { return r.Vector.ID == v.ID })
	})]
}

// passes reports whether a vector of the run passes, after some earlier ones.
func (x *examiner) passes(ctx context.Context, verifier adapter.Verifier, v vectors.Vector, earlier ...vectors.Vector) bool {
	results := x.run(ctx, verifier, x.featureOf(v).Suite, append(slices.Clip(earlier), v)...)
	return len(results) > 0 && results[len(results)-1].Status == steps.Passed
}

func (x *examiner) passesFresh(ctx context.Context, v vectors.Vector, earlier ...vectors.Vector) bool {
	verifier, end := x.start()
	defer end()
	return x.passes(ctx, verifier, v, earlier...)
}

// firstUnsteady runs the groups' examples again. If one gives another result than
// in the run, and passes on a process of its own, it returns that group's index, and otherwise -1.
func (x *examiner) firstUnsteady(ctx context.Context, verifier adapter.Verifier, groups []*group) int {
	var examples []vectors.Vector
	for _, g := range groups {
		if c := g.example; len(groups) == 1 || c.vector.Format != "" && !c.isLarge() && c.failure.Kind != steps.KindFault {
			examples = append(examples, c.vector)
		}
	}
	if len(examples) == 0 {
		return -1
	}
	for _, result := range x.run(ctx, verifier, x.featureOf(examples[0]).Suite, examples...) {
		i := slices.IndexFunc(groups, func(g *group) bool { return g.example.vector.ID == result.Vector.ID })
		if result.Status == steps.Passed || result.Failure != nil && result.Failure.GotHash != groups[i].example.failure.GotHash {
			if x.passesFresh(ctx, result.Vector) {
				return i
			}
			break
		}
	}
	return -1
}

// separateState makes one group of groups[first], whose example passes alone, and of the later ones like it.
func (x *examiner) separateState(ctx context.Context, groups []*group, first int) []*group {
	state, rest := groups[first], slices.Clone(groups[:first+1])
	state.stateful, state.mistake = true, ""
	alone := false
	for i, g := range groups[first+1:] {
		if i < mostStarts { // beyond that, each is taken to be like the last
			alone = !x.passesFresh(ctx, g.example.vector)
		}
		if alone {
			rest = append(rest, g)
		} else {
			state.members = append(state.members, g.members...)
		}
	}
	for _, v := range x.spoilers(ctx, state.example.vector) {
		state.after = append(state.after, v.ID)
	}
	return rest
}

// spoilers returns a few earlier vectors after which v fails, or none if it finds no few.
func (x *examiner) spoilers(ctx context.Context, v vectors.Vector) []vectors.Vector {
	var earlier []vectors.Vector
	for _, result := range x.featureOf(v).Results {
		if result.Vector.ID == v.ID {
			break
		}
		if result.Status != steps.NotOffered && len(result.Vector.Input) <= largest {
			earlier = append(earlier, result.Vector)
		}
	}
	spoils := func(some []vectors.Vector) bool {
		return len(some) > 0 && len(some) <= x.requests && ctx.Err() == nil && !x.passesFresh(ctx, v, some...)
	}
	// State mostly comes from the last request, or from the first.
	last := func(n int) []vectors.Vector { return earlier[max(len(earlier)-n, 0):] }
	tries := [][]vectors.Vector{last(1), earlier[:min(len(earlier), 4)], last(16), last(128), last(x.requests / 3)}
	i := slices.IndexFunc(tries, spoils)
	if i < 0 {
		return nil
	}
	found := tries[i]
	for len(found) > 1 {
		halves := [][]vectors.Vector{found[len(found)/2:], found[:len(found)/2]}
		if i = slices.IndexFunc(halves, spoils); i < 0 {
			break
		}
		found = halves[i]
	}
	if len(found) > mostAfter {
		return nil
	}
	return found
}
