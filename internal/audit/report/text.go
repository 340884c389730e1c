package report

import (
	"cmp"
	"fmt"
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

func (r *Report) text(w outputs.Writer) error {
	if w.Stdout && len(r.Results)+r.Unfinished == 0 && !r.Complete {
		return nil // the error says all there is to say
	}
	all := r.verbose || !w.Stdout
	w.Printf("Audit of %s\n\n", safetext.Line(r.Scope()))
	r.writeRecords(w, all)
	for _, finding := range r.found() {
		w.Printf("%-15s%*d  %s\n", finding, len(fmt.Sprint(len(r.Results))), r.Totals[finding], meanings[finding])
	}
	groups := shownGroups
	if all {
		groups = math.MaxInt
	}
	for _, t := range r.groupTables(groups) {
		writeTable(w, t)
	}
	w.Printf("\n")
	for _, remark := range r.Remarks() {
		w.Printf("%s: %s\n", remark.Label, line(remark.Text))
	}
	w.Printf("Verdict: %s (%s)\n", r.Verdict, r.Tally())
	return nil
}

// writeRecords shows the records that are not verified.
func (r *Report) writeRecords(w outputs.Writer, all bool) {
	shown := Totals{}
	for _, result := range r.gravestFirst() {
		finding, limit := result.Finding, shownOfOtherFinding
		if finding == verify.Contradicted {
			limit = shownContradictions
		}
		switch shown[finding]++; {
		case finding == verify.Verified:
		case all || shown[finding] <= limit:
			w.Printf("%s %s\n", finding, line(cmp.Or(result.URL, "(no URL)")))
			for _, detail := range result.Details() {
				w.Printf("  %-10s%s\n", detail.Label+":", line(detail.Text))
			}
			w.Printf("\n")
		case shown[finding] == limit+1:
			w.Printf("… and %d more %s. To see all, give --verbose or -o FILE.\n\n", r.Totals[finding]-limit, finding)
		}
	}
}

func writeTable(w outputs.Writer, t table) {
	rows := append([][]string{t.Header}, t.Rows...)
	widths := make([]int, len(t.Header))
	for _, row := range rows {
		row[0] = safetext.Line(safetext.Clip(row[0], 60))
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	w.Printf("\n")
	for _, row := range rows {
		w.Printf("%-*s", widths[0], row[0])
		for i, cell := range row[1:] {
			w.Printf("  %*s", widths[i+1], cell)
		}
		w.Printf("\n")
	}
}
