package compare

import (
	"fmt"

	"github.com/canoncheck/canoncheck/internal/safetext"
)

// GitHub drops a job summary of over 1 MiB, so the tables have a budget.
const (
	shownRows = 200
	shownCell = 200
)

// markdown returns the report for a pull request or a job summary.
func (r Report) markdown() []byte {
	var out []byte
	printf := func(format string, args ...any) { out = fmt.Appendf(out, format, args...) }
	text := safetext.Markdown
	cell := func(s string) string { return text(safetext.Clip(s, shownCell)) }

	printf("# %s\n\n", r.Headline)
	printf("- Result: %s\n", r.Tally())
	printf("- Verifier: %s\n", text(r.Verifier.Title()))
	printf("- Against: the reference of canoncheck %s, protocol version %d\n", r.Canoncheck, r.ProtocolVersion)
	if r.Error != "" {
		printf("\n> **Error:** %s\n", text(r.Error))
	}
	for _, note := range r.Notes {
		printf("\n> **Note:** %s\n", text(note))
	}

	if len(r.Groups) > 0 {
		printf("\n## Why they move, the commonest cause first\n")
	}
	for _, group := range r.Groups[:min(shownGroups, len(r.Groups))] {
		printf("\n### %s\n\n%s", cell(group.Headline), safetext.Fence(group.Details()))
	}
	if rest := len(r.Groups) - shownGroups; rest > 0 {
		printf("\nThe HTML and JSON reports have %s.\n", plural(rest, "more group"))
	}

	if shown := r.Moved[:min(shownRows, len(r.Moved))]; len(shown) > 0 {
		printf("\n## What moves\n\n<details>\n<summary>%s</summary>\n\n", plural(r.Totals.Moved, r.noun))
		printf("| Input | Difference | Reference | Verifier |\n|---|---|---|---|\n")
		for _, moved := range shown {
			printf("| %s | %s | %s | %s |\n", cell(moved.Source), moved.Difference, moved.Reference.Short(), text(moved.Verifier.Short()))
		}
		if rest := r.Totals.Moved - len(shown); rest > 0 {
			printf("| and %d more | | | |\n", rest)
		}
		printf("\n</details>\n")
	}
	for _, class := range r.Apart {
		printf("\n## %s\n\n%s", r.Heading(class), safetext.Fence(class.List(shownApart)))
	}
	return out
}
