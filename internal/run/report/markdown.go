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

	printf("# canoncheck: %s\n\n", r.Headline())
	printf("- Verdict: **%s** (%s)\n", r.Verdict, text(r.Reason))
	if line := r.CoreLine(); line != "" {
		printf("- Core: %s\n", text(line))
	}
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
	for _, note := range r.Notes {
		printf("\n> **Note:** %s\n", text(note))
	}

	left := r.Totals.Failed - r.Totals.Known
	causes := r.Causes()
	for _, c := range causes {
		if c.Hint != nil {
			printf("\n## Hint: %s\n\nIt %s.\n", text(c.Hint.Message), c.Hint.weight())
		} else if len(c.Failures) > 0 {
			printf("\n## %s, %s\n", r.OthersHeading(), order)
		}
		end := len(out) + lessonBudget/len(causes)
		for _, result := range c.Failures {
			if len(out) > end {
				break
			}
			printf("\n**%s**%s\n\n%s", text(result.ID), result.coreMark(), safetext.Fence(plainLesson(result)))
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
