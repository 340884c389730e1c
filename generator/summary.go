package generator

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/safetext"
)

// summary is what the gate tells a pull request's readers.
type summary struct {
	commit   string
	problems refusal
	notes    []string
	thawed   [][]string // ID, revision, what changed, reasons
	added    [][]string // ID, what it pins
}

func (s *summary) notef(format string, args ...any) {
	s.notes = append(s.notes, fmt.Sprintf(format, args...))
}

// describe lists what a change did to the vectors. What a thaw changed is worked
// out from the two locks, so that a harmless reason cannot cover a moved hash.
func (g *gate) describe(ctx context.Context, p *plan) {
	for _, id := range p.lock.ids() {
		was, existed := g.baseLock[id]
		if is := p.lock[id]; existed && is.revision() > was.revision() {
			_, listed := p.answers[id]
			g.thawed = append(g.thawed, []string{
				id, fmt.Sprintf("%d → %d", was.revision(), is.revision()),
				thawEffect(was, is, listed), strings.Join(is.thaws[len(was.thaws):], "; "),
			})
		}
	}
	baseRows := g.baseRows(ctx, p.rows)
	for _, r := range p.rows {
		was, existed := g.baseLock[r.ID]
		switch old, ran := baseRows[r.ID]; {
		case !existed:
			g.added = append(g.added, []string{r.ID, r.Pins})
		case !was.frozen() && p.lock[r.ID].revision() == was.revision():
			g.notef("%s was thawed in the base, and has a row here: that thaw's reason was %q.", r.ID, was.thaws[len(was.thaws)-1])
		case ran:
			for _, lost := range slices.Concat(old.Checks, old.Tags) {
				if !slices.Contains(r.Checks, lost) && !slices.Contains(r.Tags, lost) {
					g.notef("The scenario of %s no longer has %q.", r.ID, lost)
				}
			}
		}
	}
}

// baseRows returns the base's rows for the same suites. They serve only for notes,
// so a feature that is unreadable there is left out.
func (g *gate) baseRows(ctx context.Context, rows []row) map[string]row {
	byID, seen := map[string]row{}, map[string]bool{}
	for _, r := range rows {
		if seen[r.suite] {
			continue
		}
		seen[r.suite] = true
		source, _ := g.base.read(ctx, featurePath(r.suite))
		old, _ := parseRows(r.suite, source)
		for _, r := range old {
			byID[r.ID] = r
		}
	}
	return byID
}

func thawEffect(was, is entry, listed bool) string {
	switch {
	case !listed:
		return "removed"
	case !is.frozen():
		return "still a draft"
	case !was.frozen():
		return "restored"
	case is.equal(was.record):
		return "nothing"
	}
	var changed []string
	if is.files[0] != was.files[0] || is.op != was.op {
		changed = append(changed, "input")
	}
	if is.url != was.url {
		changed = append(changed, "URL")
	}
	if len(changed) == 0 {
		return "THE PROCEDURE MOVED: another result for the same input"
	}
	if !slices.Equal(is.files[1:], was.files[1:]) {
		changed = append(changed, "result")
	}
	return strings.Join(changed, ", ")
}

func (s *summary) markdown() string {
	var text strings.Builder
	verdict := "passed"
	if len(s.problems) > 0 {
		verdict = "refused"
	}
	fmt.Fprintf(&text, "## Protocol gate: %s\n\nAgainst `%.12s`: %s, %s.\n",
		verdict, s.commit, count(len(s.added), "new vector"), count(len(s.thawed), "thaw"))
	if len(s.problems) > 0 {
		// In an indented block no text can be markup, and none can end the block.
		text.WriteString("\n### Refused\n\n")
		for line := range strings.SplitSeq(s.problems.Error(), "\n") {
			text.WriteString("    " + safetext.Line(line) + "\n")
		}
	}
	if len(s.notes) > 0 {
		text.WriteString("\n### Notes\n\n")
		for _, note := range s.notes {
			text.WriteString("- " + safetext.Markdown(note) + "\n")
		}
	}
	writeTable(&text, "Thawed", []string{"Vector", "Revision", "Changed", "Reason"}, s.thawed)
	writeTable(&text, "New vectors", []string{"Vector", "Pins"}, s.added)
	return text.String()
}

// writeTable needs the first cell of each row to be an ID, which holds no markup.
func writeTable(text *strings.Builder, title string, headings []string, rows [][]string) {
	if len(rows) == 0 {
		return
	}
	fmt.Fprintf(text, "\n### %s\n\n| %s |\n%s|\n", title, strings.Join(headings, " | "), strings.Repeat("|---", len(headings)))
	for _, cells := range rows {
		text.WriteString("| `" + cells[0] + "` |")
		for _, cell := range cells[1:] {
			text.WriteString(" " + safetext.Markdown(cell) + " |")
		}
		text.WriteString("\n")
	}
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

func firstFew(ids []string) string {
	const few = 20
	if len(ids) > few {
		return fmt.Sprintf("%s and %d more", strings.Join(ids[:few], ", "), len(ids)-few)
	}
	return strings.Join(ids, ", ")
}
