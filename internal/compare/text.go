package compare

import (
	"fmt"
	"strings"

	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/prose"
	"github.com/canoncheck/canoncheck/internal/safetext"
)

// How much the text and Markdown reports show. The JSON and HTML reports have the rest.
const (
	shownGroups = 15
	shownApart  = 20
)

func (r Report) text(w outputs.Writer) error {
	if w.Stdout && r.Error != "" && r.Totals.NotReached == r.Totals.Inputs {
		return nil // the error says all there is to say
	}
	w.Printf("%s", r.Text())
	if r.Error != "" && !w.Stdout {
		w.Printf("Error: %s\n", safetext.Line(r.Error))
	}
	return nil
}

// Text returns the report for a terminal.
func (r Report) Text() string {
	var out strings.Builder
	out.WriteString(r.Headline + "\n")
	if len(r.Groups)+len(r.Apart) > 0 {
		out.WriteString("\n")
	}
	for i, group := range r.Groups {
		if i < shownGroups {
			fmt.Fprintf(&out, "%s\n%s\n", group.Headline, group.Details())
		} else {
			fmt.Fprintf(&out, "%s  %s\n", group.Headline, safetext.Line(group.Finding))
		}
	}
	if len(r.Groups) > shownGroups {
		out.WriteString("\n")
	}
	for _, class := range r.Apart {
		fmt.Fprintf(&out, "%s\n%s\n", r.Heading(class), class.List(shownApart))
	}
	out.WriteString(r.Tally() + "\n")
	for _, note := range r.Notes {
		out.WriteString(safetext.Line(note) + "\n")
	}
	return out.String()
}

// Details shows a group's smallest input and what each side gave, safe to print.
func (g groupReport) Details() string {
	var out strings.Builder
	field := func(name, value string) {
		if value != "" {
			fmt.Fprintf(&out, "  %-10s %s\n", name, strings.ReplaceAll(strings.TrimRight(value, "\n"), "\n", "\n             "))
		}
	}
	field("smallest", fmt.Sprintf("%s, from %s", prose.Count(g.Bytes, "byte"), safetext.Line(g.Source)))
	field("input", g.Input)
	field("reference", g.Reference)
	field("verifier", g.Verifier)
	if g.At != "" {
		field("", "at "+g.At)
	}
	field("saved in", safetext.Line(g.Finding))
	field("replay", safetext.Line(g.Replay))
	return out.String()
}

// List names at most limit inputs of the class, each with its reason, safe to print.
func (a apartReport) List(limit int) string {
	var out strings.Builder
	shown := a.Inputs[:min(limit, len(a.Inputs))]
	for _, in := range shown {
		out.WriteString("  " + safetext.Line(in.Source))
		if in.Finding != "" {
			out.WriteString(", saved in " + safetext.Line(in.Finding))
		}
		out.WriteString("\n" + safetext.Indent(in.Message, "    ") + "\n")
	}
	if rest := a.Count - len(shown); rest > 0 {
		fmt.Fprintf(&out, "  and %d more\n", rest)
	}
	return out.String()
}
