package cause

import (
	"context"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/run/footprint"
	"github.com/canoncheck/canoncheck/internal/run/hint"
	"github.com/canoncheck/canoncheck/internal/run/selection"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/vectors"
)

// A vector over this size is there for its size. It is not traced, and is shrunk only if it is run alone.
const largest = 64 << 10

// evidence is what is known of the verifier.
type evidence struct {
	results    steps.Results
	known      func(id string) bool
	procedure  reference.Procedure
	record     hint.Record
	footprints footprint.Record
	indices    map[string]int // of its vectors, by ID
	// library has the clauses, and the vectors that may be asked besides those of the run.
	library  *vectors.Suite
	ordinary map[string]bool // the clauses that have a vector in the core

	clues  []*clue
	judged map[string]bool // by ID
	// predicted and refuted count, for each mistake, the vectors that it fails and that were judged, or passed.
	predicted, refuted map[string]int
}

// clue is a failure.
type clue struct {
	vector  vectors.Vector
	failure *steps.Failure
	signs   []*sign
	probe   bool // it was not in the run
	// alike holds the mistakes that fail it too, and whether each gives the same wrong result.
	alike map[string]bool
}

// sign is one symptom of a clue. A page may show several bugs.
type sign struct {
	*clue
	symptom
	group *group
}

func (c *clue) inCore() bool  { return slices.Contains(c.vector.Tags, selection.Core) }
func (c *clue) isLarge() bool { return len(c.vector.Input) > largest }
func (c *clue) isPage() bool  { return isWhole(c.vector.Clause) }

// isWhole reports whether a clause is one for whole pages, which any bug may break.
func isWhole(clause string) bool { return clause == "" || strings.HasPrefix(clause, "procedure.") }

// gather returns nil if no failure needs a cause.
func gather(ctx context.Context, inquiry Inquiry) *evidence {
	var all []steps.Result
	for _, feature := range inquiry.Results.Features {
		all = append(all, feature.Results...)
	}
	needsCause := func(r steps.Result) bool { return r.Failure != nil && !inquiry.Known(r.Vector.ID) }
	if !slices.ContainsFunc(all, needsCause) {
		return nil
	}
	e := &evidence{
		results: inquiry.Results, known: inquiry.Known, library: inquiry.Results.Features[0].Suite,
		indices: map[string]int{}, ordinary: map[string]bool{}, judged: map[string]bool{}, predicted: map[string]int{}, refuted: map[string]int{},
	}
	e.procedure, _ = e.library.Procedure() // it ran
	e.record, _ = hint.Embedded()          // a test reads it
	e.footprints, _ = footprint.Embedded() // likewise
	for i, id := range e.footprints.Vectors {
		e.indices[id] = i
	}
	if len(e.library.Clauses) == 0 { // a bare folder
		if own, err := vectors.List(e.procedure.Suite); err == nil {
			e.library, own.ProtocolVersion = own, e.procedure.Version
		}
	}
	for _, v := range e.library.Vectors {
		if slices.Contains(v.Tags, selection.Core) {
			e.ordinary[v.Clause] = true
		}
	}
	for _, result := range all {
		e.add(ctx, result)
	}
	return e
}

// add notes a result, and returns its clue if it is a failure. A known one has a cause of its own, and would mislead.
func (e *evidence) add(ctx context.Context, result steps.Result) *clue {
	if result.Status != steps.Passed && (result.Status != steps.Failed || e.known(result.Vector.ID)) {
		return nil
	}
	v := result.Vector
	e.judged[v.ID] = true
	for mistake := range e.record.Wrong(v.ID) {
		if e.predicted[mistake]++; result.Failure == nil {
			e.refuted[mistake]++
		}
	}
	if result.Failure == nil {
		return nil
	}
	c := e.newClue(ctx, v, result.Failure)
	own := hint.Fingerprint(v, result.Failure)
	for mistake, fingerprint := range e.record.Wrong(v.ID) {
		c.alike[mistake] = fingerprint == own
	}
	e.clues = append(e.clues, c)
	return c
}

func (e *evidence) newClue(ctx context.Context, v vectors.Vector, failure *steps.Failure) *clue {
	var stages reference.Stages
	if v.Format == string(reference.HTML) && len(v.Input) <= largest && ctx.Err() == nil {
		stages, _ = e.procedure.Trace(v.Input, v.URL, reference.HTML) // a refusal leaves no trace
	}
	c := &clue{vector: v, failure: failure, alike: map[string]bool{}}
	removed := stages.Removed
	for _, attempt := range stages.Attempts {
		removed = append(removed, attempt.Removed...)
	}
	for _, s := range symptomsOf(failure, removed) {
		c.signs = append(c.signs, &sign{clue: c, symptom: s})
	}
	return c
}
