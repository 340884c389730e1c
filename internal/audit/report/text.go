package report

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"unicode/utf8"

	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/internal/verify"
)

// What a terminal shows without --verbose.
const (
	shownContradictions = 20
	shownOfOtherFinding = 3
	shownGroups         = 10
	shownCharacters     = 500
)

func line(text string) string { return safetext.Line(safetext.Clip(text, shownCharacters)) }

// printf drops the error, which a report's writer keeps.
func printf(out io.Writer, format string, args ...any) { _, _ = fmt.Fprintf(out, format, args...) }

func writeText(out io.Writer, r *Report, medium outputs.Medium) error {
	if medium.Stdout && len(r.Results)+r.Unfinished == 0 && !r.Complete {
		return nil // the error says all there is to say
	}
	all := r.verbose || !medium.Stdout
	printf(out, "Audit of %s\n\n", safetext.Line(r.Scope()))
	r.writeRecords(out, all)
	for _, finding := range r.found() {
		printf(out, "%-15s%*d  %s\n", finding, len(fmt.Sprint(len(r.Results))), r.Totals[finding], meanings[finding])
	}
	groups := shownGroups
	if all {
		groups = math.MaxInt
	}
	for _, t := range r.groupTables(groups) {
		writeTable(out, t)
	}
	printf(out, "\n")
	for _, remark := range r.Remarks() {
		printf(out, "%s: %s\n", remark.Label, line(remark.Text))
	}
	printf(out, "Verdict: %s (%s)\n", r.Verdict, r.Tally())
	return nil
}

// writeRecords shows the records that are not verified.
func (r *Report) writeRecords(out io.Writer, all bool) {
	shown := Totals{}
	for _, result := range r.gravestFirst() {
		finding, limit := result.Finding, shownOfOtherFinding
		if finding == verify.Contradicted {
			limit = shownContradictions
		}
		switch shown[finding]++; {
		case finding == verify.Verified:
		case all || shown[finding] <= limit:
			printf(out, "%s %s\n", finding, line(cmp.Or(result.URL, "(no URL)")))
			for _, detail := range result.Details() {
				printf(out, "  %-10s%s\n", detail.Label+":", line(detail.Text))
			}
			printf(out, "\n")
		case shown[finding] == limit+1:
			printf(out, "… and %d more %s. To see all, give --verbose or -o FILE.\n\n", r.Totals[finding]-limit, finding)
		}
	}
}

func writeTable(out io.Writer, t table) {
	rows := append([][]string{t.Header}, t.Rows...)
	widths := make([]int, len(t.Header))
	for _, row := range rows {
		row[0] = safetext.Line(safetext.Clip(row[0], 60))
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	printf(out, "\n")
	for _, row := range rows {
		printf(out, "%-*s", widths[0], row[0])
		for i, cell := range row[1:] {
			printf(out, "  %*s", widths[i+1], cell)
		}
		printf(out, "\n")
	}
}
