package report

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/prose"
	"github.com/canoncheck/canoncheck/internal/run/cause"
	"github.com/canoncheck/canoncheck/internal/run/hint"
	"github.com/canoncheck/canoncheck/vectors"
)

// Cause accounts for some of the failures that are not known ones.
type Cause struct {
	cause.Cause
	Rule   string `json:"rule"`
	InCore int    `json:"inCore"`
	// Rerun is a command that fails for this cause, and shrinks the same example.
	Rerun string `json:"rerun"`

	Hint     *Hint    `json:"-"` // of its Mistake
	Failures []Result `json:"-"` // of its Vectors
}

// Weight counts its failures.
func (c Cause) Weight() string {
	text := prose.Count(len(c.Vectors), "failure")
	if c.InCore > 0 {
		text += fmt.Sprintf(", %d in the core", c.InCore)
	}
	return text
}

// Title is its clause, or what stands for one.
func (c Cause) Title() string {
	if !c.Alone {
		return "state kept between requests"
	}
	return cmp.Or(c.Clause, c.Failures[0].heading())
}

// Hint is a named mistake that gives the same wrong results as the verifier.
type Hint struct {
	ID       string   `json:"id"`
	Message  string   `json:"message"`
	Explains []string `json:"explains"`
	// InCore counts the core vectors among Explains.
	InCore    int        `json:"inCore"`
	RealPages *RealPages `json:"realPages,omitempty"`
}

// RealPages says how many of the project's real pages get another hash by a mistake.
type RealPages struct {
	Changed int `json:"changed"`
	Total   int `json:"total"`
}

// String gives the message and its weight.
func (h Hint) String() string {
	if h.RealPages == nil {
		return h.Message
	}
	return fmt.Sprintf("%s (this mistake changes %s of %s real pages)", h.Message, prose.Number(h.RealPages.Changed), prose.Number(h.RealPages.Total))
}

// addCauses joins the causes to their failures, their rules and their hints.
func (r *Report) addCauses(run Run) {
	found := run.Causes
	if found == nil {
		found = cause.Find(context.Background(), cause.Inquiry{Results: run.Results, Known: run.Known.Allows})
	}
	if len(found) == 0 {
		return
	}
	byID := map[string]Result{}
	for _, result := range r.Results {
		byID[result.ID] = result
	}
	for _, one := range found {
		c := Cause{Cause: one, Rule: r.ruleOf(run, one.Clause), Rerun: run.rerun(append(slices.Clone(one.After), one.Vectors[0])...)}
		if !c.Alone && len(c.After) == 0 {
			c.Rerun = run.command(run.Selection...)
		}
		for _, id := range c.Vectors {
			result := byID[id]
			if c.Failures = append(c.Failures, result); result.inCore() {
				c.InCore++
			}
			if !c.Alone { // by itself, it would pass
				result.Failure.Rerun = c.Rerun
			}
		}
		r.Causes = append(r.Causes, c)
	}
	r.addHints()
}

// ruleOf looks in the built-in suite too, since a bare folder has no clauses of its own.
func (r *Report) ruleOf(run Run, name string) string {
	if r.rules == nil {
		r.rules = map[string]string{}
		var clauses []vectors.Clause
		for _, feature := range run.Results.Features {
			clauses = append(clauses, feature.Suite.Clauses...)
		}
		if len(clauses) == 0 {
			if own, err := vectors.List(r.procedure.Suite); err == nil {
				clauses = own.Clauses
			}
		}
		for _, clause := range clauses {
			r.rules[clause.Name] = clause.Description
		}
	}
	return r.rules[name]
}

// addHints lists each mistake that a cause names, once.
func (r *Report) addHints() {
	var record hint.Record
	hints := map[string]*Hint{}
	var order []*Hint
	for i, c := range r.Causes {
		if c.Mistake == nil {
			continue
		}
		if record.Messages == nil {
			record, _ = hint.Embedded() // the mistake came from it
		}
		id := *c.Mistake
		if hints[id] == nil {
			hints[id] = &Hint{ID: id, Message: record.Messages[id]}
			order = append(order, hints[id])
			if changed, counted := record.RealPages.Changed[id]; counted {
				hints[id].RealPages = &RealPages{changed, record.RealPages.Total(id)}
			}
		}
		h := hints[id]
		h.Explains, h.InCore, r.Causes[i].Hint = append(h.Explains, c.Vectors...), h.InCore+c.InCore, h
	}
	for _, h := range order {
		slices.Sort(h.Explains)
		r.Hints = append(r.Hints, *h)
	}
}

// CoreLine says how the core went. It is empty unless the run took in all of the core.
func (r *Report) CoreLine() string {
	ran := r.where(Result.inCore)
	if r.Verdict == None || r.altered || len(ran) == 0 || len(ran) < r.Core.Total {
		return ""
	}
	line := fmt.Sprintf("%d of %d passed", r.Core.Passed, r.Core.Total)
	switch {
	case slices.ContainsFunc(ran, Result.failed):
		return line + ". Real pages depend on these vectors, so mend them first: --tags @core"
	case r.Core.Passed == r.Core.Total && r.Verdict != Conformant:
		return line + ". That is no proof: in our last trial, one wrong verifier in ten passed the core, and got up to 25 of 1,077 real pages wrong"
	}
	return line
}

// Excused opens a summary of a run that passes only because its failures are known.
func (r *Report) Excused() string {
	if r.ExitCode != 0 || r.Totals.Known == 0 {
		return ""
	}
	return "passed with " + prose.Count(r.Totals.Known, "known failure")
}

// Headline is the verdict, unless the run is excused.
func (r *Report) Headline() string { return cmp.Or(r.Excused(), string(r.Verdict)) }

func capitalized(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
