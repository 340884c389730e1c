package report

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/prose"
	"github.com/canoncheck/canoncheck/steps"
)

// Verdict is the judgement on a feature. A report's own is that on canonicalization.
type Verdict string

// The last two are for optional features alone.
const (
	Conformant    Verdict = "conformant"
	Partial       Verdict = "partial"
	NotConformant Verdict = "not conformant"
	None          Verdict = "none"
	NotOffered    Verdict = "not offered"
	NotSelected   Verdict = "not selected"
)

// The exit codes of a run.
const (
	exitNo      = 1
	exitUnknown = 2
)

// judge sets the verdicts and the exit code, by the table in docs/reports.md.
func (r *Report) judge(run Run) {
	r.Verdict, r.Reason = Partial, "these vectors have no canonicalization among them"
	for i := range r.Features {
		feature := &r.Features[i]
		if fails := r.judgeFeature(run, feature); fails {
			r.ExitCode = exitNo
		}
		if !feature.Optional {
			r.Verdict, r.Reason = feature.Verdict, feature.Reason
		}
	}
	if reason := r.whyNoVerdict(run); reason != "" {
		r.Verdict, r.Reason, r.ExitCode = None, reason, exitUnknown
		for i := range r.Features {
			r.Features[i].Verdict, r.Features[i].Reason = None, reason
		}
	}
}

func (r *Report) whyNoVerdict(run Run) string {
	fault, isFault := errors.AsType[*adapter.Fault](run.Err)
	switch {
	case isFault:
		return "no valid reply to hello: the verifier " + fault.Cause
	case errors.Is(run.Err, context.Canceled):
		return fmt.Sprintf("interrupted after %d of %d vectors", r.Totals.Judged(), r.Totals.selected())
	case errors.Is(run.Err, steps.ErrNothingSelected) && r.Suite.Vectors == 0:
		return fmt.Sprintf("no vector to run, and %s not judged: an input needs its expected Markdown and its .hash beside it", prose.Count(len(r.NotJudged), "input"))
	case errors.Is(run.Err, steps.ErrNothingSelected):
		return "nothing selected: no vector matches. See: canoncheck list"
	case run.Err != nil:
		return run.Err.Error()
	case r.ExitCode == 0 && r.Totals.Judged() == 0:
		return "nothing selected that the verifier offers"
	}
	return ""
}

// judgeFeature sets a feature's verdict, and reports whether it fails the run.
func (r *Report) judgeFeature(run Run, feature *Feature) (fails bool) {
	t := feature.Totals
	stale := len(r.where(func(result Result) bool { return result.Feature == feature.Name && result.stale() }))
	if feature == &r.Features[0] { // such entries belong to no feature
		stale += len(run.staleEntries())
	}
	reasons := []string{t.String()}
	if !feature.Optional && t.NotOffered > 0 {
		reasons = append(reasons, "the verifier does not offer "+r.missingOffer(run))
	}
	if stale > 0 {
		reasons = append(reasons, prose.Count(stale, "stale known failure"))
	}

	switch {
	case t.Failed > 0 || stale > 0:
		feature.Verdict, fails = NotConformant, t.Failed > t.Known || stale+t.NotOffered+t.NotRun > 0
	case feature.Optional && t.selected() == 0:
		feature.Verdict, reasons = NotSelected, nil
	case feature.Optional && t.NotOffered > 0:
		feature.Verdict, reasons = NotOffered, nil
	case t.NotOffered+t.NotRun > 0:
		feature.Verdict, fails = Partial, true
	case slices.Contains(run.Altered, feature.Name):
		feature.Verdict, reasons = Partial, append(reasons, "these are not the suite's own vectors")
	case run.Oneshot:
		feature.Verdict, reasons = Partial, append(reasons, "--oneshot does not test the hashes")
	case t.NotSelected > 0:
		feature.Verdict = Partial
	default:
		feature.Verdict = Conformant
	}
	feature.Reason = strings.Join(reasons, "; ")
	return fails
}

// missingOffer names what hello lacks for the selected pages.
func (r *Report) missingOffer(run Run) string {
	if !slices.Contains(run.Results.Verifier.Ops, adapter.OpCanonicalize) {
		return fmt.Sprintf("the op %q", adapter.OpCanonicalize)
	}
	if !run.Results.Verifier.Offers(r.procedure) {
		return fmt.Sprintf(`protocol version %d in "protocolVersions"`, r.procedure.Version)
	}
	return "the format " + strings.Join(r.missingFormats(), " or ")
}

func (r *Report) missingFormats() []string {
	var formats []string
	for _, result := range r.Results {
		if result.Status == steps.NotOffered && result.format != "" && !slices.Contains(formats, result.format) {
			formats = append(formats, result.format)
		}
	}
	return formats
}

// String gives the counts that are not zero, and always that of the passes.
func (t Totals) String() string {
	text := fmt.Sprintf("%d passed", t.Passed)
	if t.Failed > 0 {
		text += fmt.Sprintf(", %d failed", t.Failed)
	}
	if t.Known > 0 {
		text += fmt.Sprintf(" (%d known)", t.Known)
	}
	for _, part := range []struct {
		n    int
		what string
	}{{t.NotRun, "not run"}, {t.NotOffered, "not offered"}, {t.NotSelected, "not selected"}} {
		if part.n > 0 {
			text += fmt.Sprintf(", %d %s", part.n, part.what)
		}
	}
	return text
}
