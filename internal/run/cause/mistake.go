package cause

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/run/hint"
	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/vectors"
)

// nameMistakes gives a group the named mistake that has the same wrong result on each of its
// members. The groups of one mistake become one, unless that mistake is a whole other library.
func (e *evidence) nameMistakes(groups []*group) []*group {
	for _, mistake := range e.madeMistakes() {
		var merged *group
		for _, g := range groups {
			named := e.splitOff(g, mistake)
			switch {
			case named == nil:
			case merged != nil && e.record.Clauses[mistake] != "":
				merged.take(named.signs...)
				merged.members, merged.weight = append(merged.members, named.members...), merged.weight+named.weight
			default:
				merged, groups = named, append(groups, named)
			}
		}
		if changed, counted := e.record.RealPages.Changed[mistake]; merged != nil && e.record.Clauses[mistake] != "" {
			if merged.clause = e.record.Clauses[mistake]; counted {
				merged.weight = (float64(changed) + 0.1) / float64(e.record.RealPages.Total(mistake))
			}
		}
	}
	return settle(groups)
}

// splitOff moves to a new group the members of g that the mistake matches. It returns nil unless
// each other member has a sign of another cause, to which it then goes, or was not tried with the mistake.
func (e *evidence) splitOff(g *group, mistake string) *group {
	named := &group{clause: g.clause, mistake: mistake, weight: g.weight}
	moves := map[*group][]*clue{}
	for _, c := range g.members {
		other := slices.IndexFunc(c.signs, func(s *sign) bool { return s.group != g && s.group.mistake == "" })
		_, recorded := e.record.Vectors[c.vector.ID]
		switch {
		case c.alike[mistake]:
			named.members = append(named.members, c)
		case other >= 0:
			moves[c.signs[other].group] = append(moves[c.signs[other].group], c)
		case !recorded || len(c.vector.Input) > hint.TriedByAll:
			moves[g] = append(moves[g], c)
		default:
			return nil
		}
	}
	if g.mistake != "" || 2*len(named.members) <= len(g.members) {
		return nil
	}
	g.members, g.weight = nil, 0
	for to, members := range moves {
		to.members = append(to.members, members...)
	}
	signs := g.signs
	g.signs = nil
	for _, s := range signs {
		if slices.Contains(g.members, s.clue) {
			g.take(s)
		} else {
			named.take(s)
		}
	}
	return named
}

// madeMistakes returns the mistakes that the run does not contradict, first those that match most failures.
// A failure with another result contradicts a mistake, unless it has the signs of two causes.
func (e *evidence) madeMistakes() []string {
	matches, contradicted := map[string]int{}, map[string]bool{}
	for _, c := range e.clues {
		mixed := slices.ContainsFunc(c.signs, func(s *sign) bool { return s.group != c.signs[0].group })
		for mistake, same := range c.alike {
			if same {
				matches[mistake]++
			} else if !mixed {
				contradicted[mistake] = true
			}
		}
	}
	made := slices.DeleteFunc(slices.Sorted(maps.Keys(matches)), func(id string) bool { return contradicted[id] || e.refuted[id] > 0 })
	slices.SortStableFunc(made, func(a, b string) int { return cmp.Compare(matches[b], matches[a]) })
	return made
}

// refutes reports whether the verifier and a mistake part on one of a few vectors that the run left out.
func (x *examiner) refutes(ctx context.Context, verifier adapter.Verifier, mistake string) bool {
	const mostTried = 20
	var some []vectors.Vector
	recorded := map[string]string{}
	for _, v := range x.library.Vectors {
		for id, fingerprint := range x.record.Wrong(v.ID) {
			if id == mistake && x.mayProbe(v) && len(some) < min(mostTried, x.requests) {
				some, recorded[v.ID] = append(some, v), fingerprint
			}
		}
	}
	return slices.ContainsFunc(x.run(ctx, verifier, x.library, some...), func(r steps.Result) bool {
		return r.Status == steps.Passed || r.Failure != nil && r.Failure.Kind != steps.KindFault && hint.Fingerprint(r.Vector, r.Failure) != recorded[r.Vector.ID]
	})
}
