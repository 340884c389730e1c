// Package grammar is the one table of the Gherkin steps. Package vectors reads
// it to learn which files a scenario needs, and package steps to run the scenario.
package grammar

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Step is one kind of sentence in a scenario.
type Step int

// The steps. Table says how each reads.
const (
	Canonicalize Step = iota // its arguments are the input and the URL, which may be empty
	RunOp                    // its arguments are the op and the input
	Hashed
	Thin
	Replied
	Idempotent
	LineEndings
)

// Form says how a step reads, and what may follow it.
type Form struct {
	// Pattern is compiled once, here, since Godog binds the steps anew for each scenario.
	Pattern *regexp.Regexp
	// Outcomes are the steps of which one must come second, after this first step.
	Outcomes []Step
	// Checks are the steps that may follow that outcome.
	Checks []Step
}

// Table holds the form of every step.
var Table = [...]Form{
	Canonicalize: {
		Pattern:  regexp.MustCompile(`^the verifier canonicalizes "([^"]*)"(?: fetched from "(.*)")?$`),
		Outcomes: []Step{Hashed, Thin}, Checks: []Step{Idempotent, LineEndings},
	},
	RunOp: {
		Pattern:  regexp.MustCompile(`^the verifier runs "([^"]+)" on "([^"]*)"$`),
		Outcomes: []Step{Replied},
	},
	Hashed:      {Pattern: regexp.MustCompile(`^it gives the expected Markdown and hashes$`)},
	Thin:        {Pattern: regexp.MustCompile(`^it finds the page thin$`)},
	Replied:     {Pattern: regexp.MustCompile(`^it gives the expected reply$`)},
	Idempotent:  {Pattern: regexp.MustCompile(`^canonicalizing its Markdown again changes nothing$`)},
	LineEndings: {Pattern: regexp.MustCompile(`^other line endings change only the rawHash$`)},
}

// String returns the sentence of a step that has no arguments.
func (s Step) String() string { return strings.Trim(Table[s].Pattern.String(), "^$") }

// Scenario is a sequence of steps that the table allows.
type Scenario struct {
	Action    Step
	Arguments []string
	Outcome   Step
}

// Parse reads the sentences of a scenario.
func Parse(sentences []string) (Scenario, error) {
	if len(sentences) < 2 {
		return Scenario{}, errors.New("a scenario needs a When step and a Then step")
	}
	for action, form := range Table {
		match := form.Pattern.FindStringSubmatch(sentences[0])
		if match == nil || form.Outcomes == nil {
			continue
		}
		outcome, ok := find(form.Outcomes, sentences[1])
		if !ok {
			return Scenario{}, fmt.Errorf("the second step is %q: want %s", sentences[1], either(form.Outcomes))
		}
		for _, sentence := range sentences[2:] {
			if _, ok := find(form.Checks, sentence); !ok {
				return Scenario{}, fmt.Errorf("unknown step %q: want %s", sentence, either(form.Checks))
			}
		}
		return Scenario{Step(action), match[1:], outcome}, nil
	}
	return Scenario{}, fmt.Errorf("unknown first step %q", sentences[0])
}

func find(steps []Step, sentence string) (Step, bool) {
	i := slices.IndexFunc(steps, func(s Step) bool { return Table[s].Pattern.MatchString(sentence) })
	if i < 0 {
		return 0, false
	}
	return steps[i], true
}

func either(steps []Step) string {
	if len(steps) == 0 {
		return "no further step"
	}
	var quoted []string
	for _, step := range steps {
		quoted = append(quoted, fmt.Sprintf("%q", step))
	}
	return strings.Join(quoted, " or ")
}
