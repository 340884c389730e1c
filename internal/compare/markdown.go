package compare

import (
	"fmt"

	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/prose"
	"github.com/canoncheck/canoncheck/internal/safetext"
)

// GitHub drops a job summary of over 1 MiB, so the tables have a budget.
const (
	shownRows = 200
	shownCell = 200
)

// markdown is for a pull request or a job summary.
func (r Report) markdown(w outputs.Writer) error {
	text := safetext.Markdown
	cell := func(s string) string { return text(safetext.Clip(s, shownCell)) }

	w.Printf("# %s\n\n", r.Headline)
	w.Printf("- Result: %s\n", r.Tally())
	w.Printf("- Verifier: %s\n", text(r.Verifier.Title()))
	w.Printf("- Against: the reference of canoncheck %s, protocol version %d\n", r.Canoncheck, r.ProtocolVersion)
	if r.Error != "" {
		w.Printf("\n> **Error:** %s\n", text(r.Error))
	}
	for _, note := range r.Notes {
		w.Printf("\n> **Note:** %s\n", text(note))
	}

	if len(r.Groups) > 0 {
		w.Printf("\n## Why they move, the commonest cause first\n")
	}
	for i, group := range r.Groups[:min(shownGroups, len(r.Groups))] {
		w.Printf("\n### Group %d: %s\n\n%s", i+1, cell(group.Headline), safetext.Fence(group.Details()))
	}
	if rest := len(r.Groups) - shownGroups; rest > 0 {
		w.Printf("\nThe HTML and JSON reports have %s.\n", prose.Count(rest, "more group"))
	}

	if shown := r.Moved[:min(shownRows, len(r.Moved))]; len(shown) > 0 {
		w.Printf("\n## What moves\n\n<details>\n<summary>%s</summary>\n\n", prose.Count(r.Totals.Moved, r.noun))
		var rows [][]string
		for _, moved := range shown {
			rows = append(rows, []string{cell(moved.Source), moved.Difference.String(), moved.Reference.Short(), text(moved.Verifier.Short()), fmt.Sprint(moved.Group)})
		}
		if rest := r.Totals.Moved - len(shown); rest > 0 {
			rows = append(rows, []string{fmt.Sprintf("and %d more", rest), "", "", "", ""})
		}
		w.Printf("%s\n</details>\n", safetext.MarkdownTable([]string{"Input", "Difference", "Reference", "Verifier", "Group:"}, rows))
	}
	for _, class := range r.Apart {
		w.Printf("\n## %s\n\n%s", r.Heading(class), safetext.Fence(class.List(shownApart)))
	}
	return nil
}
