package report

import (
	"fmt"

	"github.com/canoncheck/canoncheck/internal/prose"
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

	for i, c := range r.Causes {
		if len(out) > lessonBudget {
			printf("\nThe HTML and JSON reports have %s.\n", prose.Count(len(r.Causes)-i, "more cause"))
			break
		}
		printf("\n## Cause %d: %s (%s)\n\n%s", i+1, text(c.Title()), c.Weight(), safetext.Fence(layOut(c.lesson(), unstyled)))
	}
	if stderr := stderrText(r.Verifier.Stderr); stderr != "" {
		printf("\n## The verifier's stderr\n\n%s", safetext.Fence(stderr))
	}

	printf("\n## All results\n\n<details>\n<summary>%s</summary>\n\n", r.Totals)
	var rows [][]string
	for _, result := range r.Results {
		outcome := result.Outcome()
		if result.failed() {
			outcome = fmt.Sprintf("**%s**: %s", outcome, text(safetext.Clip(safetext.Line(result.Failure.Message), messageBudget)))
		}
		rows = append(rows, []string{text(result.ID), text(result.Clause), outcome})
	}
	printf("%s\n</details>\n", safetext.MarkdownTable([]string{"Vector", "Clause", "Result"}, rows))
	return out
}
