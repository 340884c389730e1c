package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/run/hint"
	"github.com/canoncheck/canoncheck/steps"
)

// Hint is a named mistake that fits the failures.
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
func (h Hint) String() string { return fmt.Sprintf("%s (%s)", h.Message, h.weight()) }

func (h Hint) weight() string {
	text := "fits " + count(len(h.Explains), "failure")
	if h.InCore > 0 {
		text += fmt.Sprintf(", %d in the core", h.InCore)
	}
	if h.RealPages != nil {
		text += fmt.Sprintf("; this mistake changes %d of %d real pages", h.RealPages.Changed, h.RealPages.Total)
	}
	return text
}

// addHints lists the hints by what to mend first: those that explain a failure in the core.
func (r *Report) addHints() {
	var failed, ran []string
	for _, result := range r.Results {
		switch {
		case result.Status == steps.Passed:
			ran = append(ran, result.ID)
		case result.failed() && !result.isFault(): // a fault says nothing of the rules
			ran, failed = append(ran, result.ID), append(failed, result.ID)
		}
	}
	if len(failed) == 0 {
		return
	}
	for _, found := range hint.Diagnose(failed, ran) {
		h := Hint{ID: found.ID, Message: found.Message, Explains: found.Explains}
		h.InCore = len(r.where(func(result Result) bool { return result.inCore() && h.explains(result) }))
		if found.AllPages > 0 {
			h.RealPages = &RealPages{found.ChangedPages, found.AllPages}
		}
		r.Hints = append(r.Hints, h)
	}
	slices.SortStableFunc(r.Hints, func(a, b Hint) int { return cmp.Compare(b.InCore, a.InCore) })
}

func (h Hint) explains(result Result) bool {
	_, found := slices.BinarySearch(h.Explains, result.ID)
	return found
}

// cause is a hint and the failures that it explains, or the failures that no hint explains.
type cause struct {
	Hint     *Hint
	Failures []Result // those of the core first, and then the earliest stage first
}

// causes gives each failure to the first hint that explains it. The last cause has the others, and no hint.
func (r *Report) causes(failures []Result) []cause {
	causes := make([]cause, len(r.Hints)+1)
	for i := range r.Hints {
		causes[i].Hint = &r.Hints[i]
	}
	for _, core := range []bool{true, false} {
		for _, result := range failures {
			if result.inCore() == core {
				i := slices.IndexFunc(causes, func(c cause) bool { return c.Hint == nil || c.Hint.explains(result) })
				causes[i].Failures = append(causes[i].Failures, result)
			}
		}
	}
	return causes
}

// Causes are those of the failures that are not known ones.
func (r *Report) Causes() []cause { return r.causes(r.where(Result.unexpected)) }

// OthersHeading names the failures that no hint explains.
func (r *Report) OthersHeading() string {
	if len(r.Hints) > 0 {
		return "Other failures"
	}
	return "Failures"
}

// CoreLine says how the core went. It is empty unless the run took in all of the core.
func (r *Report) CoreLine() string {
	ran := r.where(Result.inCore)
	if r.Verdict == None || len(ran) == 0 || len(ran) < r.Core.Total {
		return ""
	}
	line := fmt.Sprintf("%d of %d passed", r.Core.Passed, r.Core.Total)
	switch {
	case slices.ContainsFunc(ran, Result.failed):
		return line + ". Real pages depend on these vectors, so mend them first: --tags @core"
	case r.Core.Passed == r.Core.Total && slices.ContainsFunc(r.Results, func(other Result) bool { return other.failed() && other.format != "" }):
		return line + ". The failures are all on inputs that real pages seldom have"
	}
	return line
}

// Excused opens a summary of a run that passes only because its failures are known.
func (r *Report) Excused() string {
	if r.ExitCode != 0 || r.Totals.Known == 0 {
		return ""
	}
	return "passed with " + count(r.Totals.Known, "known failure")
}

// Headline is the verdict, unless the run is excused.
func (r *Report) Headline() string { return cmp.Or(r.Excused(), string(r.Verdict)) }

func capitalized(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
