// Package cause groups the failures of a run by the clause that the verifier most likely breaks.
//
// symptom.go sorts each wrong result, suspect.go and footprint.go weigh the clauses against them, and blame.go
// forms the groups. witness.go, stage.go and state.go then put questions to the live verifier, and
// mistake.go names what the record bears out.
// Nothing here goes by a clock or by chance, so the same run gives the same causes.
package cause

import (
	"cmp"
	"context"
	"slices"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/steps"
)

// DefaultRequests is the most that RequestsFor gives.
const DefaultRequests = 1000

// RequestsFor returns a bound that adds less than half to the time of a run of so many vectors, unless they are very few.
func RequestsFor(vectors int) int { return min(max(vectors/3, 300), DefaultRequests) }

// Inquiry is a finished run, and the means to ask more.
type Inquiry struct {
	Results steps.Results
	// Known says which failures need no cause.
	Known func(id string) bool
	// Start returns a fresh process of the verifier, and the function that ends it.
	Start func() (adapter.Verifier, func())
	// Requests bounds what is sent to those processes. With 0, none is started.
	Requests int
}

// Cause accounts for some failures.
type Cause struct {
	Clause string `json:"clause"`
	// Rivals are the next most likely clauses, if the evidence leaves room for them.
	Rivals []string `json:"rivals,omitempty"`
	// Vectors are the IDs of its failures. The first is the best example.
	Vectors []string `json:"vectors"`
	// Mistake is the ID of a named mistake that gives the same wrong result on each of them.
	Mistake *string  `json:"mistake"`
	Witness *Witness `json:"witness"`
	// Alone is false if the first vector passes on a fresh process. After then names
	// the earlier vectors that make it fail, if a few were found to.
	Alone bool     `json:"alone"`
	After []string `json:"after,omitempty"`
}

// Witness is the first vector, shrunk for as long as the verifier differed from the reference in the same way.
type Witness struct {
	Format string `json:"format"`
	URL    string `json:"url"`
	Body   []byte `json:"body"`
	// Kind, Message, Want and Got are as in steps.Failure.
	Kind    steps.Kind `json:"kind"`
	Message string     `json:"message"`
	Want    string     `json:"want"`
	Got     string     `json:"got"`

	// The rest is set if the verifier gave its article. Stage is then Extraction, Conversion or Both.
	Stage       string `json:"stage,omitempty"`
	WantArticle string `json:"wantArticle,omitempty"`
	GotArticle  string `json:"gotArticle,omitempty"`
	// Converted is the right Markdown for GotArticle.
	Converted string `json:"converted,omitempty"`
}

// The stages in which a verifier can differ.
const (
	Extraction = "extraction"
	Conversion = "conversion"
	Both       = "both"
)

// group is a cause in the making.
type group struct {
	clause  string
	signs   []*sign
	members []*clue // each clue belongs to the first group that has a sign of it
	weight  float64 // a guess at the share of real pages that it changes

	rivals   []string
	example  *clue
	mistake  string
	witness  *Witness
	stateful bool
	after    []string
}

// Find returns the causes of the failures that are not known ones, in the order in which to mend them.
// If ctx ends, it returns what it has.
func Find(ctx context.Context, inquiry Inquiry) []Cause {
	e := gather(ctx, inquiry)
	if e == nil {
		return nil
	}
	groups := e.nameMistakes(e.blame())
	if inquiry.Requests > 0 {
		groups = (&examiner{evidence: e, start: inquiry.Start, requests: inquiry.Requests}).examine(ctx, groups)
	}
	var causes []Cause
	for _, g := range groups {
		c := Cause{Clause: g.clause, Rivals: g.rivals, Witness: g.witness, Alone: !g.stateful, After: g.after, Vectors: []string{g.example.vector.ID}}
		for _, member := range g.members {
			if member != g.example {
				c.Vectors = append(c.Vectors, member.vector.ID)
			}
		}
		if g.mistake != "" {
			c.Mistake = &g.mistake
		}
		causes = append(causes, c)
	}
	return causes
}

// arrange orders the groups by weight, and gives each its members.
func (e *evidence) arrange(groups []*group) []*group {
	for _, g := range groups {
		g.weight = e.weigh(g)
	}
	slices.SortStableFunc(groups, heavier)
	owners := map[*clue]*group{}
	for _, g := range groups {
		g.members = nil
		for _, s := range g.signs {
			// A vector shows best the clause that it was written for.
			if owners[s.clue] == nil || s.vector.Clause == g.clause && owners[s.clue].clause != g.clause {
				owners[s.clue] = g
			}
		}
	}
	for _, c := range e.clues {
		owners[c].members = append(owners[c].members, c)
	}
	return groups
}

// settle drops the groups that have no member, orders the others, and chooses their examples.
func settle(groups []*group) []*group {
	groups = slices.DeleteFunc(groups, func(g *group) bool { return len(g.members) == 0 })
	slices.SortStableFunc(groups, heavier)
	for _, g := range groups {
		g.example = slices.MinFunc(g.members, g.betterExample)
	}
	return groups
}

func heavier(a, b *group) int { return cmp.Compare(b.weight, a.weight) }

// weigh guesses what a group costs on real pages. Whole pages are the nearest thing to them, and then the core.
func (e *evidence) weigh(g *group) float64 {
	var pages, core, others float64
	for i, s := range g.signs {
		switch {
		case i > 0 && g.signs[i-1].clue == s.clue:
		case s.isPage():
			pages++
		case s.inCore():
			core++
		default:
			others++
		}
	}
	// The suite's pages are denser in rare markup than real ones. This curve fits the named mistakes, whose share is known.
	share := (pages + core/4 + min(others, 20)/100) / 300
	return share * (share + 0.15)
}

// betterExample prefers a failure that shows the clause and nothing else, in ordinary markup, and then a short one.
func (g *group) betterExample(a, b *clue) int {
	faults := func(c *clue) int {
		return ranking(!c.inCore(), c.vector.Clause != g.clause, !g.hasAllSigns(c), c.isLarge())
	}
	return cmp.Or(cmp.Compare(faults(a), faults(b)), cmp.Compare(len(a.vector.Input), len(b.vector.Input)))
}

func (g *group) hasAllSigns(c *clue) bool {
	return !slices.ContainsFunc(c.signs, func(s *sign) bool { return s.group != g })
}

func (g *group) shows(symptom string) bool {
	return slices.ContainsFunc(g.signs, func(s *sign) bool { return s.name == symptom })
}

// take makes signs the group's.
func (g *group) take(signs ...*sign) {
	for _, s := range signs {
		s.group = g
	}
	g.signs = append(g.signs, signs...)
}
