package report

import (
	"strconv"

	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/safetext"
)

// markdownGroups leaves the records most of the 1 MiB that GitHub shows as a job's summary.
const markdownGroups = 100

func markdownText(s string) string { return safetext.Markdown(safetext.Clip(s, shownCharacters)) }

func markdownRow(cells ...string) []string {
	for i, cell := range cells {
		cells[i] = markdownText(cell)
	}
	return cells
}

func (r *Report) markdown(w outputs.Writer) error {
	w.Printf("# Audit: %s\n\n%s: %s.\n", r.Verdict, markdownText(r.Scope()), r.Tally())
	for _, remark := range r.Remarks() {
		w.Printf("\n**%s:** %s\n", remark.Label, markdownText(remark.Text))
	}
	if len(r.Results) == 0 {
		return nil
	}
	var findings, results [][]string
	for _, finding := range r.found() {
		findings = append(findings, markdownRow(string(finding), strconv.Itoa(r.Totals[finding]), meanings[finding]))
	}
	w.Printf("\n%s", safetext.MarkdownTable([]string{"Finding", "records:", "meaning"}, findings))
	for _, t := range r.groupTables(markdownGroups) {
		for i := range t.Header[1:] {
			t.Header[i+1] += ":"
		}
		for _, row := range t.Rows {
			markdownRow(row...)
		}
		w.Printf("\n%s", safetext.MarkdownTable(t.Header, t.Rows))
	}
	for _, result := range r.gravestFirst() {
		reason := result.Reason
		if answer := result.answer(); answer != "" {
			reason += "; the verifier " + answer
		}
		results = append(results, markdownRow(string(result.Finding), result.URL, result.UID, result.Attester, reason))
	}
	w.Printf("\n%s", safetext.MarkdownTable([]string{"Finding", "URL", "UID", "attester", "reason"}, results))
	return nil
}
