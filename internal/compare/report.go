package compare

import (
	"fmt"
	"strings"

	"github.com/canoncheck/canoncheck/internal/safetext"
)

// How much a report shows. The saved findings have the rest.
const (
	shownGroups     = 15
	shownInputBytes = 400
	shownMessage    = 1000
)

// Report returns the summary as text for a terminal.
func (s Summary) Report() string {
	var out strings.Builder
	groups := s.groups()
	for i, group := range groups {
		if i < shownGroups {
			fmt.Fprintf(&out, "%s\n%s\n", group.headline(), group.details())
		} else {
			fmt.Fprintf(&out, "%s  %s\n", group.headline(), safetext.Line(group.saved.folder))
		}
	}
	if len(groups) > shownGroups {
		out.WriteString("\n")
	}

	tally := fmt.Sprintf("%d of %s %s", s.Agreed, s.inputs(s.Total), verb(s.Total, "agree"))
	if s.Differed > 0 {
		tally += fmt.Sprintf("; %d %s, in %s", s.Differed, verb(s.Differed, "differ"), plural(len(groups), "group"))
	}
	for _, apart := range []struct {
		Apart
		title string
	}{
		{s.Unreadable, "unreadable"},
		{s.ReferenceErrors, "with an error from the reference"},
		{s.VerifierErrors, "with an error from the verifier"},
		{s.NoAnswer, "with no result from the verifier"},
	} {
		if apart.Count > 0 {
			fmt.Fprintf(&out, "Not compared: %s %s\n%s\n", s.inputs(apart.Count), apart.title, apart.list())
			tally += fmt.Sprintf("; %d %s", apart.Count, apart.title)
		}
	}
	out.WriteString(tally + ".\n")
	if s.VerifierErrors.Count > 0 && s.errorsTolerated() {
		out.WriteString("Errors on up to 1% of generated documents do not fail a run.\n")
	}
	if s.failedFast {
		out.WriteString("Stopped at the first difference.\n")
	}
	if s.Interrupted {
		out.WriteString("Interrupted: this is what was found so far.\n")
	}
	return out.String()
}

func (s Summary) inputs(count int) string {
	if s.generated {
		return plural(count, "document")
	}
	return plural(count, "page")
}

func plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return fmt.Sprint(count, " ", noun)
}

func (c *cause) headline() string {
	headline := fmt.Sprintf("%d × %s", c.count, headlines[c.example.kind])
	switch {
	case !c.example.minimal:
		headline += " (not shrunk to the end)"
	case len(c.ingredients) > 0:
		headline += ", with " + safetext.Line(strings.Join(c.ingredients, " "))
	}
	return headline
}

func (c *cause) details() string {
	var out strings.Builder
	field := func(name, value string) {
		if value != "" {
			fmt.Fprintf(&out, "  %-10s %s\n", name, strings.ReplaceAll(strings.TrimRight(value, "\n"), "\n", "\n             "))
		}
	}
	example := c.example
	field("smallest", fmt.Sprintf("%s, from %s", plural(len(example.page.Body), "byte"), safetext.Line(example.name)))
	if len(example.page.Body) <= shownInputBytes {
		field("input", safetext.Visible(string(example.page.Body)))
	}
	want, got := example.sides()
	field("reference", want)
	field("verifier", got)
	field("saved in", safetext.Line(c.saved.folder))
	field("replay", safetext.Line(c.saved.replay))
	return out.String()
}

// sides returns what each side gave at the place where they differ, safe to print.
func (f finding) sides() (want, got string) {
	switch f.kind {
	case wrongOutcome:
		return string(f.want.Status), string(f.got.Status)
	case wrongRawHash:
		return f.want.RawHash, safetext.Line(f.got.RawHash)
	case wrongOwnDigest:
		return f.want.ContentHash, safetext.Line(f.got.ContentHash)
	}
	at, _ := safetext.FirstDifference(f.want.Markdown, f.got.Markdown)
	return at.Want, fmt.Sprintf("%s\nat line %d, column %d: %s in place of %s", at.Got, at.Line, at.Column, at.GotChar, at.WantChar)
}

func (a Apart) list() string {
	var out strings.Builder
	for _, in := range a.first {
		out.WriteString("  " + safetext.Line(in.name))
		if in.folder != "" {
			out.WriteString(", saved in " + safetext.Line(in.folder))
		}
		out.WriteString("\n" + safetext.Indent(safetext.Clip(in.why, shownMessage), "    ") + "\n")
	}
	if rest := a.Count - len(a.first); rest > 0 {
		fmt.Fprintf(&out, "  and %d more\n", rest)
	}
	return out.String()
}

func verb(subjects int, stem string) string {
	if subjects == 1 {
		return stem + "s"
	}
	return stem
}
