package report

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/canoncheck/canoncheck/internal/safetext"
)

// These keep the page under the 1 MiB that GitHub shows as a job's summary.
const (
	markdownBytes  = 900 << 10
	markdownGroups = 100
)

func (r *Report) markdown() ([]byte, error) {
	var out bytes.Buffer
	text := func(s string) string { return safetext.Markdown(safetext.Clip(s, shownCharacters)) }
	row := func(cells ...string) {
		for _, cell := range cells {
			fmt.Fprintf(&out, "| %s ", text(cell))
		}
		out.WriteString("|\n")
	}
	header := func(alignments string, cells ...string) {
		out.WriteByte('\n')
		row(cells...)
		fmt.Fprintf(&out, "|---|%s\n", alignments)
	}

	fmt.Fprintf(&out, "# Audit: %s\n\n%s: %s.\n", r.Verdict, text(r.Scope()), r.Tally())
	for _, remark := range r.Remarks() {
		fmt.Fprintf(&out, "\n**%s:** %s\n", remark.Label, text(remark.Text))
	}
	if len(r.Results) == 0 {
		return out.Bytes(), nil
	}
	header("--:|---|", "Finding", "records", "meaning")
	for _, finding := range r.found() {
		row(string(finding), strconv.Itoa(r.Totals[finding]), meanings[finding])
	}
	for _, t := range r.groupTables(markdownGroups) {
		header(strings.Repeat("--:|", len(t.Header)-1), t.Header...)
		for _, cells := range t.Rows {
			row(cells...)
		}
	}
	header(strings.Repeat("---|", 4), "Finding", "URL", "UID", "attester", "reason")
	for i, result := range r.gravestFirst() {
		if out.Len() > markdownBytes {
			fmt.Fprintf(&out, "\nThere is no room for %d more. The JSON, CSV and HTML reports have all.\n", len(r.Results)-i)
			break
		}
		if answer := result.answer(); answer != "" {
			result.Reason += "; the verifier " + answer
		}
		row(string(result.Finding), result.URL, result.UID, result.Attester, result.Reason)
	}
	return out.Bytes(), nil
}
