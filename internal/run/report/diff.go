package report

import (
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/canoncheck/canoncheck/internal/safetext"
)

// contextLines is how many equal lines a diff keeps around a change.
const contextLines = 2

// hunks compares two texts by line, as they are shown.
func hunks(want, got string) []*udiff.Hunk {
	want, got = shown(want), shown(got)
	diff, err := udiff.ToUnifiedDiff("want", "got", want, udiff.Lines(want, got), contextLines)
	if err != nil {
		panic(err) // the edits were made for this text
	}
	return diff.Hunks
}

// shown makes each byte visible, a missing final line feed among them.
func shown(text string) string {
	if text == "" || strings.HasSuffix(text, "\n") {
		return safetext.Visible(text)
	}
	return safetext.Visible(text) + "<END>\n"
}

var diffMarks = map[udiff.OpKind]string{udiff.Delete: "- ", udiff.Insert: "+ ", udiff.Equal: "  "}

// unified returns the start of a diff, with "-" for wanted lines and "+" for those that came.
func unified(want, got string) string {
	const keptLines, keptWidth = 40, 400
	var lines []string
	for i, hunk := range hunks(want, got) {
		if i > 0 {
			lines = append(lines, "…")
		}
		for _, line := range hunk.Lines {
			lines = append(lines, diffMarks[line.Kind]+safetext.Clip(strings.TrimSuffix(line.Content, "\n"), keptWidth))
		}
	}
	if len(lines) > keptLines {
		lines = append(lines[:keptLines], "…")
	}
	return strings.Join(lines, "\n")
}

// row is a line of a side-by-side diff. One with neither side is a gap between hunks.
type row struct {
	Want, Got *side
	Changed   bool
}

// side is one text's line, split around the part that differs from the line beside it.
type side struct{ Before, Differs, After string }

func sideBySide(want, got string) []row {
	var rows []row
	for i, hunk := range hunks(want, got) {
		if i > 0 {
			rows = append(rows, row{})
		}
		unpaired := len(rows) // the first row of this change that has no Got yet
		for _, line := range hunk.Lines {
			text := &side{Before: strings.TrimSuffix(line.Content, "\n")}
			switch {
			case line.Kind == udiff.Equal:
				rows = append(rows, row{Want: text, Got: text})
				unpaired = len(rows)
			case line.Kind == udiff.Delete:
				rows = append(rows, row{Want: text, Changed: true})
			case unpaired < len(rows):
				rows[unpaired].Want, rows[unpaired].Got = markDifference(rows[unpaired].Want.Before, text.Before)
				unpaired++
			default:
				rows = append(rows, row{Got: text, Changed: true})
				unpaired++
			}
		}
	}
	return rows
}

func markDifference(want, got string) (*side, *side) {
	a, b := []rune(want), []rune(got)
	start, end := 0, 0
	for start < min(len(a), len(b)) && a[start] == b[start] {
		start++
	}
	for start+end < min(len(a), len(b)) && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	split := func(line []rune) *side {
		return &side{string(line[:start]), string(line[start : len(line)-end]), string(line[len(line)-end:])}
	}
	return split(a), split(b)
}
