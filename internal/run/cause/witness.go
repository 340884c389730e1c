package cause

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"unicode/utf16"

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
)

// examiner puts questions to the verifier.
type examiner struct {
	*evidence
	start    func() (adapter.Verifier, func())
	requests int // that are left
	faults   int
	texts    map[string][]string // the words of each clause
}

// examine checks the first groups on a fresh process, shrinks their examples, and blames them again with what that shows.
func (x *examiner) examine(ctx context.Context, groups []*group) []*group {
	share, sawState := x.requests/(Witnesses+1), false
	for i := 0; i < min(len(groups), Witnesses) && ctx.Err() == nil; i++ {
		g := groups[i]
		if g.stateful {
			continue
		}
		verifier, end := x.start()
		if x.passes(ctx, verifier, g.example.vector) && !sawState {
			end()
			groups, sawState, i = x.separateState(ctx, groups, i), true, i-1
			continue
		}
		if g.mistake != "" && x.refutes(ctx, verifier, g.mistake) {
			for _, other := range groups[i+1:] {
				if other.mistake == g.mistake {
					other.mistake = ""
				}
			}
			g.mistake = ""
		}
		small := x.shrunk(ctx, verifier, g, share)
		if g.example.vector.Format != "" && x.record.Clauses[g.mistake] == "" {
			ranked := x.reconsider(ctx, verifier, g, groups[i+1:], small)
			g.clause = ranked[0].clause
			for _, rival := range ranked[1:min(len(ranked), 1+mostRivals)] {
				if rival.score() > ranked[0].score()-2*closeRival {
					g.rivals = append(g.rivals, rival.clause)
				}
			}
		}
		end()
		// Its new clause may be another group's. The earlier of the two then takes the other in.
		twin := slices.IndexFunc(groups, func(other *group) bool {
			return other != g && other.clause == g.clause && other.mistake == g.mistake && !other.stateful
		})
		if small != nil && (twin < 0 || twin > i) {
			g.witness = x.confirmed(ctx, small.vector)
		}
		if twin >= 0 {
			kept, dropped := groups[min(i, twin)], max(i, twin)
			kept.members = append(kept.members, groups[dropped].members...)
			if groups = slices.Delete(groups, dropped, dropped+1); dropped == i {
				i--
			}
		}
	}
	if !sawState && len(groups) > Witnesses {
		if i := x.firstUnsteady(ctx, groups); i >= 0 {
			groups = x.separateState(ctx, groups, i)
		}
	}
	return groups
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
	floor, faults := max(x.requests-requests, 0), x.faults
	var small vectors.Vector
	var failure *steps.Failure
	keeps := func(body []byte) bool {
		v, f := x.ask(ctx, verifier, example.vector, body)
		if x.requests <= floor || x.faults > faults {
			spent()
		}
		if f == nil || f.Kind != example.failure.Kind && f.Kind != steps.KindMarkdown || !slices.ContainsFunc(symptomsOf(f, nil), keepsSymptom) {
			return false
		}
		small, failure = v, f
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

// confirmed makes a witness of a shrunk input, if a fresh process gets it wrong too.
func (x *examiner) confirmed(ctx context.Context, small vectors.Vector) *Witness {
	verifier, end := x.start()
	defer end()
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

// stageOf puts the verifier's own article through the reference's conversion. Articles
// are not compared as text, since two that give the same Markdown are equally right.
func (e *evidence) stageOf(v vectors.Vector, failure *steps.Failure) (stage, converted string) {
	if failure.Article == "" || v.Format != string(reference.HTML) || failure.Kind != steps.KindMarkdown && failure.Kind != steps.KindThin {
		return "", ""
	}
	converted, err := e.procedure.Convert(failure.Article)
	// A thin page has no Markdown to compare.
	gives := func(markdown string) bool {
		return converted == markdown || markdown == "" && len(utf16.Encode([]rune(converted))) <= e.procedure.ThinBelow
	}
	switch {
	case err != nil:
		return "", ""
	case gives(failure.Want):
		return Conversion, converted
	case gives(failure.Got) || fmt.Sprintf("%x", sha256.Sum256([]byte(converted))) == failure.GotHash:
		return Extraction, converted
	}
	return Both, converted
}
