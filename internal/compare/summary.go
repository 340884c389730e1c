package compare

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/safetext"
)

// listed is how many inputs a summary names in one list. The rest are only
// counted, so that memory does not grow with the number of pages.
const listed = 10_000

// keptMessage is how many characters of a message a summary keeps.
const keptMessage = 1000

// Summary is the outcome of a run.
type Summary struct {
	Total, Agreed, Differed int
	Interrupted             bool

	Unreadable      Apart
	ReferenceErrors Apart
	VerifierErrors  Apart // whatever the reference said
	NoAnswer        Apart // a crash, a time-out or a refusal
	Unspecified     Apart // no agreement, on a page whose result the protocol leaves open. It fails no run.

	protocolVersion       int
	command               []string
	hello                 adapter.Hello
	sourceNotes           []string
	generated, failedFast bool
	stopped               error // what cut the run short
	causes                map[string]*cause
	moved                 []movedInput
}

// class is a reason to list inputs apart. Its name is in the JSON report, and never changes.
type class struct {
	Apart
	name, title string
}

// classes is the one list of them, from which every report is made.
func (s Summary) classes() []class {
	return []class{
		{s.Unreadable, "unreadable", "unreadable"},
		{s.ReferenceErrors, "reference-error", "with an error from the reference"},
		{s.VerifierErrors, "verifier-error", "with an error from the verifier"},
		{s.NoAnswer, "no-result", "with no result from the verifier"},
		{s.Unspecified, "unspecified", "with an unspecified result"},
	}
}

// Apart lists inputs that were not compared, and never count as agreement.
type Apart struct {
	Count int
	first []apartInput
}

type apartInput struct {
	Source  string `json:"source"`
	Message string `json:"message"`
	Finding string `json:"finding,omitempty"`
}

func (a *Apart) add(name, why, folder string) {
	if a.Count++; a.Count <= listed {
		a.first = append(a.first, apartInput{name, safetext.Clip(why, keptMessage), folder})
	}
}

// movedInput is a difference as it was found, before any shrinking.
type movedInput struct {
	Source     string `json:"source"`
	URL        string `json:"url"`
	Difference kind   `json:"difference"`
	Reference  hashes `json:"reference"`
	Verifier   hashes `json:"verifier"`
	Finding    string `json:"finding,omitempty"`
	Group      int    `json:"group"` // its place among the report's groups, from 1

	cause string // its key
}

// cause is a group of differences that are alike.
type cause struct {
	ingredients []string // unknown, and empty, unless the example is minimal
	count       int
	example     finding // the smallest
	saved       saved
	keys        []string // of a group: those of the causes in it
}

// addDifference takes a finding before and after its shrinking.
func (s *Summary) addDifference(whole, found finding, where saved) {
	found.original = nil
	added := &cause{count: 1, example: found, saved: where}
	if found.minimal {
		added.ingredients = ingredients(found.page)
	}
	if s.Differed++; s.Differed <= listed {
		s.moved = append(s.moved, movedInput{
			Source: whole.name, URL: whole.page.URL, Difference: whole.kind, Reference: hashesOf(whole.want), Verifier: hashesOf(whole.got),
			Finding: where.folder, cause: added.key(),
		})
	}
	if known := s.causes[added.key()]; known != nil {
		known.absorb(added)
		return
	}
	if s.causes == nil {
		s.causes = map[string]*cause{}
	}
	s.causes[added.key()] = added
}

func (c *cause) key() string {
	if !c.example.minimal {
		return string(c.example.kind)
	}
	return string(c.example.kind) + ":" + strings.Join(c.ingredients, " ")
}

func (c *cause) absorb(other *cause) {
	c.count += other.count
	if cmp.Or(cmp.Compare(len(other.example.page.Body), len(c.example.page.Body)), cmp.Compare(other.example.name, c.example.name)) < 0 {
		c.example, c.saved = other.example, other.saved
	}
}

// explains reports whether other is most likely c again, with something left
// over that shrinking could not remove.
func (c *cause) explains(other *cause) bool {
	lacking := func(ingredient string) bool { return !slices.Contains(other.ingredients, ingredient) }
	return c.example.kind == other.example.kind && len(c.ingredients) > 0 && !slices.ContainsFunc(c.ingredients, lacking)
}

// groups returns the causes, the commonest first. Each is folded into the simplest that explains it.
func (s Summary) groups() []*cause {
	simplestFirst := slices.SortedFunc(maps.Values(s.causes), func(a, b *cause) int {
		return cmp.Or(cmp.Compare(len(a.ingredients), len(b.ingredients)), cmp.Compare(b.count, a.count), cmp.Compare(a.key(), b.key()))
	})
	var groups []*cause
	for _, c := range simplestFirst {
		i := slices.IndexFunc(groups, func(group *cause) bool { return group.explains(c) })
		if i < 0 {
			i, groups = len(groups), append(groups, &cause{ingredients: c.ingredients, example: c.example, saved: c.saved})
		}
		groups[i].count, groups[i].keys = groups[i].count+c.count, append(groups[i].keys, c.key())
	}
	slices.SortStableFunc(groups, func(a, b *cause) int { return cmp.Compare(b.count, a.count) })
	return groups
}

// Verdict is what a run shows.
type Verdict int

// The verdicts, numbered as their exit codes.
const (
	AllAgree Verdict = iota
	NotAllAgree
	CannotTell
)

// Verdict says whether the verifier agreed with the reference.
func (s Summary) Verdict() Verdict {
	switch {
	case s.Differed > 0 || s.NoAnswer.Count > 0 || s.VerifierErrors.Count > 0 && !s.errorsTolerated():
		return NotAllAgree
	case s.Agreed == 0:
		return CannotTell
	case s.Unreadable.Count > 0 || s.ReferenceErrors.Count > 0:
		return NotAllAgree
	case s.Interrupted || s.stopped != nil:
		return CannotTell
	}
	return AllAgree
}

// errorsTolerated allows errors on up to 1% of generated documents, since the
// JavaScript stack itself throws on a few.
func (s Summary) errorsTolerated() bool { return s.generated && s.VerifierErrors.Count <= s.Total/100 }
