package frame

import (
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/canoncheck/canoncheck/internal/safetext"
)

// What a diff keeps.
const (
	contextLines = 2   // that are equal, around a change
	keptLines    = 30  // in all
	contextChars = 60  // that are equal, around a change within a line
	keptChars    = 300 // that differ, in a line
)

// DiffLine is a line that two texts share, or else the line of one or of each that differs.
// Want and Got are then in three parts, of which the middle one is marked.
type DiffLine struct {
	Same string   `json:"same,omitempty"`
	Want []string `json:"want,omitempty"`
	Got  []string `json:"got,omitempty"`
}

// Hunks compares two texts by line, with each byte made visible, a missing final line feed among them.
func Hunks(want, got string) []*udiff.Hunk {
	visible := func(text string) string {
		if text == "" || strings.HasSuffix(text, "\n") {
			return safetext.Visible(text)
		}
		return safetext.Visible(text) + "<END>\n"
	}
	want, got = visible(want), visible(got)
	diff, err := udiff.ToUnifiedDiff("want", "got", want, udiff.Lines(want, got), contextLines)
	if err != nil {
		panic(err) // the edits were made for this text
	}
	return diff.Hunks
}

// Diff sets the first differences of two texts side by side.
func Diff(want, got string) []DiffLine {
	var lines []DiffLine
	gap := DiffLine{Same: "…"}
	for i, hunk := range Hunks(want, got) {
		if i > 0 {
			lines = append(lines, gap)
		}
		unpaired := len(lines) // the first line of this change that has no Got yet
		for _, line := range hunk.Lines {
			text := strings.TrimSuffix(line.Content, "\n")
			switch {
			case line.Kind == udiff.Equal:
				lines = append(lines, DiffLine{Same: safetext.Clip(text, contextChars)})
				unpaired = len(lines)
			case line.Kind == udiff.Delete:
				lines = append(lines, DiffLine{Want: []string{text}})
			case unpaired < len(lines):
				lines[unpaired].Got = []string{text}
				unpaired++
			default:
				lines = append(lines, DiffLine{Got: []string{text}})
				unpaired++
			}
		}
	}
	if len(lines) > keptLines {
		lines = append(lines[:keptLines], gap)
	}
	for i := range lines {
		lines[i].mark()
	}
	return lines
}

// mark splits the whole lines in Want and Got around the part in which they differ.
func (l *DiffLine) mark() {
	a, b := []rune(strings.Join(l.Want, "")), []rune(strings.Join(l.Got, ""))
	start, end := 0, 0
	for start < min(len(a), len(b)) && a[start] == b[start] {
		start++
	}
	for start+end < min(len(a), len(b)) && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	split := func(line []rune) []string {
		before := string(line[:start])
		if start > contextChars {
			before = "…" + string(line[start-contextChars:start])
		}
		return []string{before, safetext.Clip(string(line[start:len(line)-end]), keptChars), safetext.Clip(string(line[len(line)-end:]), contextChars)}
	}
	if l.Want != nil {
		l.Want = split(a)
	}
	if l.Got != nil {
		l.Got = split(b)
	}
}
