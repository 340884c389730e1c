package report

import (
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/canoncheck/canoncheck/internal/outputs/frame"
	"github.com/canoncheck/canoncheck/internal/safetext"
)

var diffMarks = map[udiff.OpKind]string{udiff.Delete: "- ", udiff.Insert: "+ ", udiff.Equal: "  "}

// unified returns the start of a diff, with "-" for wanted lines and "+" for those that came.
func unified(want, got string) string {
	const keptLines, keptWidth = 40, 400
	var lines []string
	for i, hunk := range frame.Hunks(want, got) {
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
