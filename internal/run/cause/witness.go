package cause

import (
	"context"
	"slices"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/compare/shrink"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/vectors"
)

const (
	// Witnesses is how many causes are examined on the live verifier.
	Witnesses = 3
	// mostFaults ends the shrinking, since each fault may cost a whole time-out.
	mostFaults = 2
	mostRivals = 2
	// An input of up to shortEnough bytes is left as it is after so many tries in vain. What remains is mostly there for its length.
	shortEnough, patience = 680, 25
)

// examiner puts questions to the verifier.
type examiner struct {
	*evidence
	start    func() (adapter.Verifier, func())
	requests int // that are left
	faults   int
	shares   map[string]map[string]float64 // by clause and word: the share of its vectors with that word in a tag
	usual    map[string]float64            // by word: the mean of those shares
}

// examine shrinks the examples of the first groups on a fresh process, and blames them again with what that shows.
// A process can cost as much as fifty requests, so more than two are started only on a suspicion of state.
func (x *examiner) examine(ctx context.Context, groups []*group) []*group {
	verifier, end := x.start()
	shrunk, sawState := map[*group]*clue{}, false
	for i := 0; i < min(len(groups), Witnesses) && ctx.Err() == nil; i++ {
		g := groups[i]
		if g.stateful {
			continue
		}
		if !sawState && x.firstUnsteady(ctx, verifier, groups[i:i+1]) == 0 {
			groups, sawState = x.separateState(ctx, groups, i), true
			continue
		}
		if mistake := g.mistake; mistake != "" && x.refutes(ctx, verifier, mistake) {
			for _, other := range groups[i:] {
				if other.mistake == mistake {
					other.mistake = ""
				}
			}
		}
		shrunk[g] = x.shrunk(ctx, verifier, g, x.requests/2)
		if g.example.vector.Format != "" && x.record.Clauses[g.mistake] == "" {
			groups = append(groups, x.blameAgain(g, groups, x.reconsider(ctx, verifier, g, groups[i+1:], shrunk[g]))...)
			slices.SortStableFunc(groups[i+1:], heavier)
		}
		// Its new clause may be another group's. The earlier of the two then takes the other in.
		twin := slices.IndexFunc(groups, func(other *group) bool {
			return other != g && other.clause == g.clause && other.mistake == g.mistake && !other.stateful
		})
		if twin >= 0 {
			kept, dropped := groups[min(i, twin)], max(i, twin)
			kept.members = append(kept.members, groups[dropped].members...)
			if groups = slices.Delete(groups, dropped, dropped+1); dropped == i {
				i--
			}
		}
	}
	if later := groups[min(len(groups), Witnesses):]; !sawState {
		if i := x.firstUnsteady(ctx, verifier, later[:max(0, min(len(later), x.requests))]); i >= 0 {
			groups = x.separateState(ctx, groups, Witnesses+i)
		}
	}
	end()

	verifier, end = x.start() // which starts nothing until it is asked
	defer end()
	for _, g := range groups {
		if small := shrunk[g]; small != nil {
			g.witness = x.confirmed(ctx, verifier, small.vector)
		}
	}
	return groups
}

// blameAgain gives a group the first suspect for its clause, and the next ones for its rivals.
// A rival that has no group yet gets one, with the failures that were written for it, except the example.
func (e *evidence) blameAgain(g *group, groups []*group, ranked []suspect) (split []*group) {
	g.clause = ranked[0].clause
	for _, rival := range ranked[1:min(len(ranked), 1+mostRivals)] {
		if rival.score() <= ranked[0].score()-2*closeRival {
			break
		}
		g.rivals = append(g.rivals, rival.clause)
		if slices.ContainsFunc(groups, func(other *group) bool { return other.clause == rival.clause }) {
			continue
		}
		own := &group{clause: rival.clause, mistake: g.mistake}
		g.members = slices.DeleteFunc(g.members, func(c *clue) bool {
			leaves := c.vector.Clause == rival.clause && c != g.example
			if leaves {
				own.members = append(own.members, c)
				own.take(slices.DeleteFunc(slices.Clone(c.signs), func(s *sign) bool { return s.group != g })...)
			}
			return leaves
		})
		own.weight = e.weigh(own)
		split = append(split, own)
	}
	return settle(split)
}

// ask sends a body under a vector's URL, and returns it as a vector with the reference's result.
// It returns no failure if the verifier agrees, gives no reply, or may answer as it likes.
func (x *examiner) ask(ctx context.Context, verifier adapter.Verifier, like vectors.Vector, body []byte) (vectors.Vector, *steps.Failure) {
	format := reference.Format(like.Format)
	want, err := x.procedure.RunContext(ctx, body, like.URL, format)
	if err != nil || want.Unspecified != "" || want.Thin != like.Thin {
		return like, nil
	}
	like.Input, like.ContentHash = body, want.ContentHash
	if !want.Thin {
		like.Markdown = want.Markdown
	}
	x.requests--
	reply, err := verifier.Do(ctx, adapter.PageRequest(x.procedure, slices.Clone(body), like.URL, format))
	if err != nil {
		x.faults++
		return like, nil
	}
	return like, steps.Judge(like, reply)
}

// shrunk returns the smallest form of a group's example that it finds with so many requests, or nil.
func (x *examiner) shrunk(ctx context.Context, verifier adapter.Verifier, g *group, requests int) (best *clue) {
	example := g.example
	if example.vector.Format == "" || example.isLarge() && len(x.judged) > 1 || example.failure.Kind == steps.KindFault || x.faults >= mostFaults {
		return nil
	}
	// A verifier may have several bugs, and the input must not slide from one into another.
	keepsSymptom := func(s symptom) bool {
		return slices.ContainsFunc(example.signs, func(own *sign) bool { return own.group == g && own.name == s.name })
	}
	budget, spent := context.WithCancel(ctx)
	defer spent()
	floor, faults, lastGain := x.requests-requests, x.faults, x.requests
	var small vectors.Vector
	var failure *steps.Failure
	keeps := func(body []byte) bool {
		v, f := x.ask(ctx, verifier, example.vector, body)
		if x.requests <= floor || x.faults > faults || len(small.Input) <= shortEnough && lastGain-x.requests >= patience {
			spent()
		}
		if f == nil || f.Kind != example.failure.Kind && f.Kind != steps.KindMarkdown || !slices.ContainsFunc(symptomsOf(f, nil), keepsSymptom) {
			return false
		}
		small, failure, lastGain = v, f, x.requests
		return true
	}
	if !keeps(example.vector.Input) {
		return nil
	}
	shrink.Page(budget, example.vector.Input, reference.Format(example.vector.Format), keeps)
	if len(small.Input) > largest || x.faults > faults && len(small.Input) >= len(example.vector.Input) {
		return nil
	}
	return x.newClue(ctx, small, failure)
}

// confirmed makes a witness of a shrunk input, if another process gets it wrong too.
func (x *examiner) confirmed(ctx context.Context, verifier adapter.Verifier, small vectors.Vector) *Witness {
	_, failure := x.ask(ctx, verifier, small, small.Input)
	if failure == nil {
		return nil
	}
	w := &Witness{Format: small.Format, URL: small.URL, Body: small.Input, Kind: failure.Kind, Message: failure.Message, Want: failure.Want, Got: failure.Got}
	if w.Stage, w.Converted = x.stageOf(small, failure); w.Stage != "" {
		want, _ := x.procedure.Run(small.Input, small.URL, reference.HTML) // ask has just run it
		w.WantArticle, w.GotArticle = want.Article, failure.Article
	}
	return w
}
