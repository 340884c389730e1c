package generator

import (
	"fmt"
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
	errata   [][]string // ID, the fault
	moved    int        // thawed vectors whose old input has another result
}

func (s *summary) notef(format string, args ...any) {
	s.notes = append(s.notes, fmt.Sprintf(format, args...))
}

func (s *summary) markdown() string {
	var text strings.Builder
	verdict := "passed"
	if len(s.problems) > 0 {
		verdict = "refused"
	}
	fmt.Fprintf(&text, "## Protocol gate: %s\n\nAgainst `%.12s`: %s, %s.\n",
		verdict, s.commit, count(len(s.added), "new vector"), count(len(s.thawed), "thaw"))
	if s.moved > 0 {
		fmt.Fprintf(&text, "\n**The procedure moved**: %s would now get another result.\n", count(s.moved, "thawed input"))
	}
	if len(s.problems) > 0 {
		// In an indented block no text can be markup, and none can end the block.
		fmt.Fprintf(&text, "\n### Refused\n\nFor %s:\n\n", count(len(s.problems), "reason"))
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
	writeTable(&text, "Errata", []string{"Erratum", "Fault"}, s.errata)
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
