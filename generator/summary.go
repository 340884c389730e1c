package generator

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/prose"
	"github.com/canoncheck/canoncheck/internal/safetext"
)

// These keep the five sections of a summary within the 1 MiB that GitHub shows.
const (
	mostReasons  = 100
	mostRows     = 1000
	sectionBytes = 150 << 10
	textBytes    = 4000 // of one reason, cell or name
)

// summary is what the gate tells a pull request's readers. All but the problems is Markdown.
type summary struct {
	commit   string
	tested   string
	heldTo   string
	problems refusal
	notes    []string
	moved    [][]string // thawed vectors whose old input has another result: ID, revision, what changed, reasons
	thawed   [][]string // the other thawed vectors
	added    [][]string // ID, what it pins
	errata   [][]string // ID, the fault
}

// notef takes the format as Markdown, and the strings among args as text.
func (s *summary) notef(format string, args ...any) {
	for i, arg := range args {
		if text, ok := arg.(string); ok {
			args[i] = escaped(text)
		}
	}
	s.notes = append(s.notes, fmt.Sprintf(format, args...))
}

func (s *summary) markdown() string {
	var text strings.Builder
	verdict := "passed"
	if len(s.problems) > 0 {
		verdict = "refused"
	}
	fmt.Fprintf(&text, "## Protocol gate: %s\n\nAgainst `%.12s`: %s, %s.\n\nTested %s, and held %s.\n", verdict, s.commit,
		prose.Count(len(s.added), "new vector"), prose.Count(len(s.moved)+len(s.thawed), "thaw"), s.tested, s.heldTo)
	if len(s.moved) > 0 {
		fmt.Fprintf(&text, "\n**The procedure moved**: %s would now get another result.\n", prose.Count(len(s.moved), "thawed input"))
	}
	if len(s.problems) > 0 {
		fmt.Fprintf(&text, "\n### Refused\n\nFor %s:\n\n", prose.Count(len(s.problems), "reason"))
		writeList(&text, s.problems, func(problem string) (block string) {
			// In an indented block no text can be markup, and none can end the block.
			for line := range strings.SplitSeq(clipped(problem), "\n") {
				block += "    " + safetext.Line(line) + "\n"
			}
			return block
		})
	}
	if len(s.notes) > 0 {
		text.WriteString("\n### Notes\n\n")
		writeList(&text, s.notes, func(note string) string { return "- " + note + "\n" })
	}
	writeTable(&text, "Thawed", []string{"Vector", "Revision", "Changed", "Reason"}, slices.Concat(s.moved, s.thawed))
	writeTable(&text, "Errata", []string{"Erratum", "Fault"}, s.errata)
	writeTable(&text, "New vectors", []string{"Vector", "Pins"}, s.added)
	return text.String()
}

func writeList(text *strings.Builder, items []string, render func(string) string) {
	shown := 0
	for end := text.Len() + sectionBytes; shown < min(len(items), mostReasons) && text.Len() < end; shown++ {
		text.WriteString(render(items[shown]))
	}
	writeLeftOut(text, len(items)-shown)
}

func writeTable(text *strings.Builder, title string, headings []string, rows [][]string) {
	if len(rows) == 0 {
		return
	}
	shown := 0
	for size := 0; shown < min(len(rows), mostRows) && size < sectionBytes; shown++ {
		size += len(strings.Join(rows[shown], " | "))
	}
	text.WriteString("\n### " + title + "\n\n" + safetext.MarkdownTable(headings, rows[:shown]))
	writeLeftOut(text, len(rows)-shown)
}

func writeLeftOut(text *strings.Builder, n int) {
	if n > 0 {
		fmt.Fprintf(text, "\nAnd %d more.\n", n)
	}
}

func clipped(text string) string {
	if len(text) > textBytes {
		return strings.ToValidUTF8(text[:textBytes], "") + "…"
	}
	return text
}

// An underscore within a word, as in a file's name, is no markup.
var innerUnderscore = regexp.MustCompile(`([[:alnum:]])\\_([[:alnum:]])`)

func escaped(text string) string {
	return innerUnderscore.ReplaceAllString(safetext.Markdown(clipped(text)), "${1}_$2")
}

// code returns text as a code span, which reads the same on a terminal.
func code(text string) string {
	if strings.Contains(text, "`") {
		return escaped(text)
	}
	return "`" + safetext.Line(clipped(text)) + "`"
}

func firstFew(ids []string) string { return prose.FirstOf(ids, 20) }
