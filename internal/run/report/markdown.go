package report

import (
	"fmt"

	"github.com/canoncheck/canoncheck/internal/safetext"
)

// GitHub drops a job summary of over 1 MiB, so the lessons, and each message
// in the table of all results, have a budget.
const (
	lessonBudget  = 200 << 10
	messageBudget = 100
)

func (r *Report) markdown() []byte {
	var out []byte
	printf := func(format string, args ...any) { out = fmt.Appendf(out, format, args...) }
	text := safetext.Markdown

	printf("# canoncheck: %s\n\n", r.Verdict)
	printf("- Verdict: **%s** (%s)\n", r.Verdict, text(r.Reason))
	for _, feature := range r.Features {
		if feature.Optional && r.Verdict != None {
			printf("- Optional feature %s: **%s**", feature.Name, feature.Verdict)
			if feature.Reason != "" {
				printf(" (%s)", text(feature.Reason))
			}
			printf("\n")
		}
	}
	printf("- Verifier: %s\n", text(r.Verifier.Title()))
	printf("- Suite: canoncheck %s, `%s`\n", r.Suite.Version, r.Suite.Digest)
	printf("- Vectors: %s\n", r.Scope())
	for _, hint := range r.Hints {
		printf("\n> **Hint:** %s\n", text(hint.String()))
	}
	for _, note := range r.Notes {
		printf("\n> **Note:** %s\n", text(note))
	}

	left := r.Totals.Failed - r.Totals.Known
	if left > 0 {
		printf("\n## Failures, earliest stage first\n")
	}
	for _, group := range groupBy(r.where(Result.unexpected), Result.heading) {
		for i, result := range group {
			if len(out) > lessonBudget {
				break
			}
			if i == 0 {
				printf("\n### %s\n", text(result.heading()))
			}
			printf("\n**%s**\n\n%s", text(result.ID), safetext.Fence(plainLesson(result)))
			left--
		}
	}
	if left > 0 {
		printf("\nThe table has %s more. The HTML and JSON reports have each in full.\n", count(left, "failure"))
	}
	if stderr := stderrText(r.Verifier.Stderr); stderr != "" {
		printf("\n## The verifier's stderr\n\n%s", safetext.Fence(stderr))
	}

	printf("\n## All results\n\n<details>\n<summary>%s</summary>\n\n", r.Totals)
	printf("| Vector | Clause | Result |\n|---|---|---|\n")
	for _, result := range r.Results {
		outcome := result.Outcome()
		if result.failed() {
			outcome = fmt.Sprintf("**%s**: %s", outcome, text(safetext.Clip(safetext.Line(result.Failure.Message), messageBudget)))
		}
		printf("| %s | %s | %s |\n", text(result.ID), text(result.Clause), outcome)
	}
	printf("\n</details>\n")
	return out
}
