package report

import (
	"fmt"

	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/prose"
	"github.com/canoncheck/canoncheck/internal/safetext"
)

// GitHub drops a job summary of over 1 MiB, so the lessons, and each message
// in the table of all results, have a budget.
const (
	lessonBudget  = 200 << 10
	messageBudget = 100
)

func (r *Report) markdown(w outputs.Writer) error {
	text := safetext.Markdown

	w.Printf("# canoncheck: %s\n\n", r.Headline())
	w.Printf("- Verdict: **%s** (%s)\n", r.Verdict, text(r.Reason))
	if line := r.CoreLine(); line != "" {
		w.Printf("- Core: %s\n", text(line))
	}
	for _, feature := range r.Features {
		if feature.Optional && r.Verdict != None {
			w.Printf("- Optional feature %s: **%s**", feature.Name, feature.Verdict)
			if feature.Reason != "" {
				w.Printf(" (%s)", text(feature.Reason))
			}
			w.Printf("\n")
		}
	}
	w.Printf("- Verifier: %s\n", text(r.Verifier.Title()))
	w.Printf("- Suite: canoncheck %s, `%s`\n", r.Suite.Version, r.Suite.Digest)
	w.Printf("- Vectors: %s\n", r.Scope())
	for _, note := range r.Notes {
		w.Printf("\n> **Note:** %s\n", text(note))
	}

	spent := 0
	for i, c := range r.Causes {
		if spent > lessonBudget {
			w.Printf("\nThe HTML and JSON reports have %s.\n", prose.Count(len(r.Causes)-i, "more cause"))
			break
		}
		lesson := fmt.Sprintf("\n## Cause %d: %s (%s)\n\n%s", i+1, text(c.Title()), c.Weight(), safetext.Fence(layOut(c.lesson(), unstyled)))
		spent += len(lesson)
		w.Printf("%s", lesson)
	}
	if stderr := stderrText(r.Verifier.Stderr); stderr != "" {
		w.Printf("\n## The verifier's stderr\n\n%s", safetext.Fence(stderr))
	}

	w.Printf("\n## All results\n\n<details>\n<summary>%s</summary>\n\n", r.Totals)
	var rows [][]string
	for _, result := range r.Results {
		outcome := result.Outcome()
		if result.failed() {
			outcome = fmt.Sprintf("**%s**: %s", outcome, text(safetext.Clip(safetext.Line(result.Failure.Message), messageBudget)))
		}
		rows = append(rows, []string{text(result.ID), text(result.Clause), outcome})
	}
	w.Printf("%s\n</details>\n", safetext.MarkdownTable([]string{"Vector", "Clause", "Result"}, rows))
	return nil
}
