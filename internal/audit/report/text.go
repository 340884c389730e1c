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

func writeText(out io.Writer, r *Report, medium outputs.Medium) error {
	if medium.Stdout && len(r.Results)+r.Unfinished == 0 && !r.Complete {
		return nil // the error says all there is to say
	}
	all := r.verbose || !medium.Stdout
	fmt.Fprintf(out, "Audit of %s\n\n", safetext.Line(r.Scope()))
	r.writeRecords(out, all)
	for _, finding := range r.found() {
		fmt.Fprintf(out, "%-15s%*d  %s\n", finding, len(fmt.Sprint(len(r.Results))), r.Totals[finding], meanings[finding])
	}
	groups := shownGroups
	if all {
		groups = math.MaxInt
	}
	for _, t := range r.groupTables(groups) {
		writeTable(out, t)
	}
	fmt.Fprintln(out)
	for _, remark := range r.Remarks() {
		fmt.Fprintf(out, "%s: %s\n", remark.Label, line(remark.Text))
	}
	fmt.Fprintf(out, "Verdict: %s (%s)\n", r.Verdict, r.Tally())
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
			fmt.Fprintf(out, "%s %s\n", finding, line(cmp.Or(result.URL, "(no URL)")))
			for _, detail := range result.Details() {
				fmt.Fprintf(out, "  %-10s%s\n", detail.Label+":", line(detail.Text))
			}
			fmt.Fprintln(out)
		case shown[finding] == limit+1:
			fmt.Fprintf(out, "… and %d more %s. To see all, give --verbose or -o FILE.\n\n", r.Totals[finding]-limit, finding)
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
	fmt.Fprintln(out)
	for _, row := range rows {
		fmt.Fprintf(out, "%-*s", widths[0], row[0])
		for i, cell := range row[1:] {
			fmt.Fprintf(out, "  %*s", widths[i+1], cell)
		}
		fmt.Fprintln(out)
	}
}
