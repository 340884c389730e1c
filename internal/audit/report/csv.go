package report

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/safetext"
)

var csvHeader = []string{
	"uid", "url", "finding", "reason", "attester", "basis", "origin", "fetchedAt", "contentHash", "rawHash",
	"pageSource", "pageUrl", "pageContentHash", "pageRawHash", "verifierReproduces", "auditVerdict",
}

// csv gives each row the verdict, since nothing else would show that rows are missing.
func (r *Report) csv(w outputs.Writer) error {
	w.Printf("%s\r\n", strings.Join(csvHeader, ","))
	for _, result := range r.gravestFirst() {
		page, reproduces := cmp.Or(result.Page, &Page{}), ""
		if result.Verifier != nil {
			reproduces = strconv.FormatBool(result.Verifier.Reproduces)
		}
		row := []string{
			result.UID, result.URL, string(result.Finding), result.Reason, result.Attester, string(result.Basis), result.Origin,
			result.FetchedAt, result.ContentHash, result.RawHash,
			page.Source, page.URL, page.ContentHash, page.RawHash, reproduces, string(r.Verdict),
		}
		for i := range row {
			row[i] = csvCell(row[i])
		}
		w.Printf("%s\r\n", strings.Join(row, ","))
	}
	return nil
}

// csvCell keeps text from becoming a formula. Unlike encoding/csv it also
// quotes a semicolon, at which many spreadsheets would start another cell.
func csvCell(text string) string {
	text = safetext.Line(text)
	if strings.IndexAny(strings.TrimLeft(text, " "), "=+-@＝＋－＠") == 0 {
		text = "'" + text
	}
	if strings.ContainsAny(text, `",; `) {
		text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}
