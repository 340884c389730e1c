package explain

import (
	"strings"

	"github.com/canoncheck/canoncheck/docs/spec"
	"github.com/canoncheck/canoncheck/internal/prose"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/vectors"
)

// Clause is the outcome of explain for a clause, and its --json.
type Clause struct {
	FormatVersion int `json:"formatVersion"`
	spec.Clause
	Vectors []string `json:"vectors"`
	Example Example  `json:"example"`
}

// Example is the shortest vector of a clause.
type Example struct {
	ID    string `json:"id"`
	Pins  string `json:"pins"`
	URL   string `json:"url,omitempty"`
	Input []byte `json:"input"`
	// Want is the Markdown, or the reply to an optional op. It is empty for a thin page.
	Want string `json:"want"`
}

// NewClause describes a clause of a suite. That of an optional feature has only its Rule for a text.
func NewClause(suite *vectors.Suite, clause vectors.Clause) (Clause, error) {
	c := Clause{FormatVersion: formatVersion, Clause: spec.Clauses(suite.Name)[clause.Name]}
	if c.Text == "" {
		c.Clause = spec.Clause{Name: clause.Name, Page: "features/" + suite.Name + ".feature", Text: clause.Description}
	}
	for _, v := range suite.Vectors {
		if v.Clause != clause.Name {
			continue
		}
		v, err := suite.Read(v)
		if err != nil {
			return c, err
		}
		if c.Vectors = append(c.Vectors, v.ID); len(c.Example.Input) == 0 || 0 < len(v.Input) && len(v.Input) < len(c.Example.Input) {
			c.Example = Example{v.ID, v.Pins, v.URL, v.Input, v.Markdown + string(v.Reply)}
		}
	}
	return c, nil
}

// Describe gives the whole clause, then what its page says for all its clauses, and then the example.
func (c Clause) Describe(full bool) string {
	w := &writer{full: full}
	w.printf("Clause %s\n\n%s\n", c.Name, safetext.Block(spec.Plain(c.Text)))
	if c.Intro != "" {
		w.printf("\nIts context:\n%s\n", safetext.Indent(spec.Plain(c.Intro), "    "))
	}
	w.printf("\nExample %s: %s\n", c.Example.ID, safetext.Line(c.Example.Pins))
	heading := "The input"
	if strings.Contains(c.Example.Want, "](") {
		heading += ", fetched from " + safetext.Line(c.Example.URL)
	}
	w.stage(heading, string(c.Example.Input))
	if c.Example.Want == "" {
		w.printf("\nThe page is thin.\n")
	} else {
		w.stage("gives", c.Example.Want)
	}
	w.printf("\nThe clause is in %s, and has %s: canoncheck list --clause %s\n", c.Page, prose.Count(len(c.Vectors), "vector"), c.Name)
	return w.String()
}
