package trial

import (
	"bytes"
	"context"
	"slices"

	"github.com/canoncheck/canoncheck/tools/mutate/probe"
)

// Corpus is a list of cases, with what the unmutated program does on each.
type Corpus struct {
	Cases []Case
	// Wrong names the cases that the unmutated program fails. They are left out of Cases.
	Wrong []string
	// Everywhere holds the mutants in code that runs once, which any case may kill.
	Everywhere probe.Set

	lowered [][]byte
}

// Study runs cases on the unmutated program. A case that wants no particular
// outcome wants the program's from then on, and is left out if that is a refusal,
// which could never become a vector.
func (p Program) Study(ctx context.Context, cases []Case) (*Corpus, error) {
	startUp, replies, err := p.Observe(ctx, cases)
	if err != nil {
		return nil, err
	}
	corpus := &Corpus{Everywhere: startUp}
	for i, c := range cases {
		if c.Want != "" && c.Want != replies[i].Outcome {
			corpus.Wrong = append(corpus.Wrong, c.Name)
			continue
		}
		if replies[i].Outcome == Refused {
			continue
		}
		c.Want, c.Steps, c.touched = replies[i].Outcome, replies[i].Steps, (*probe.Set)(replies[i].Touched)
		corpus.Cases = append(corpus.Cases, c)
		corpus.lowered = append(corpus.lowered, bytes.ToLower(c.Body))
	}
	return corpus, nil
}

// Lazy returns the mutants in code that runs only on first use, such as a table
// behind sync.Once: those that a case touches in a first round and not in a second.
func (p Program) Lazy(ctx context.Context, cases []Case) (lazy probe.Set, err error) {
	_, replies, err := p.Observe(ctx, slices.Concat(cases, cases))
	if err != nil {
		return lazy, err
	}
	for i := range cases {
		for j := range lazy {
			lazy[j] |= replies[i].Touched[j] &^ replies[len(cases)+i].Touched[j]
		}
	}
	return lazy, nil
}

// Touches reports whether any case could kill the mutant.
func (c *Corpus) Touches(mutant int) bool {
	return slices.ContainsFunc(c.Cases, func(candidate Case) bool { return c.touches(candidate, []int{mutant}) })
}

// TouchingAmong returns those of some cases, in their order, that could kill one of the mutants.
func (c *Corpus) TouchingAmong(cases []Case, mutants []int) []Case {
	return slices.DeleteFunc(slices.Clone(cases), func(candidate Case) bool { return !c.touches(candidate, mutants) })
}

func (c *Corpus) touches(candidate Case, mutants []int) bool {
	return slices.ContainsFunc(mutants, candidate.touched.Has) || slices.ContainsFunc(mutants, c.Everywhere.Has)
}

// Touching returns the cases that could kill one of the mutants. First come the
// favourites, by name, and then the cases whose body holds word.
func (c *Corpus) Touching(mutants []int, word string, favourites ...string) []Case {
	var first, likely, rest []Case
	needle := []byte(word)
	for i, candidate := range c.Cases {
		switch {
		case !c.touches(candidate, mutants):
		case slices.Contains(favourites, candidate.Name):
			first = append(first, candidate)
		case bytes.Contains(c.lowered[i], needle):
			likely = append(likely, candidate)
		default:
			rest = append(rest, candidate)
		}
	}
	return slices.Concat(first, likely, rest)
}
