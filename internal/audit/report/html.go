package report

import (
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"math"

	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/internal/verify"
)

var (
	//go:embed page.html
	pageTemplate string
	//go:embed page.css
	pageStyle string
	//go:embed page.js
	pageScript string
)

func writeHTML(out io.Writer, r *Report, _ outputs.Medium) error {
	parsed, err := template.New("page").Funcs(template.FuncMap{
		"line":    safetext.Line,
		"meaning": func(finding verify.Finding) string { return meanings[finding] },
	}).Parse(pageTemplate)
	if err != nil {
		return err
	}
	scriptHash := sha256.Sum256([]byte(pageScript)) // the page's policy allows its own script and no other
	return parsed.Execute(out, map[string]any{
		"Report": r, "Findings": r.found(), "Tables": r.groupTables(math.MaxInt), "Results": r.gravestFirst(),
		"Style": template.CSS(outputs.PageStyle + pageStyle), "Script": template.JS(pageScript),
		"ScriptHash": base64.StdEncoding.EncodeToString(scriptHash[:]),
	})
}
