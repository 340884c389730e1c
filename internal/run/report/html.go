package report

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"strings"

	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/run/selection"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/steps"
)

var (
	//go:embed page.html
	pageTemplate string
	//go:embed page.css
	pageStyle string
	//go:embed page.js
	pageScript string
)

// page is what the template shows.
type page struct {
	*Report
	Stages []pageStage
	Style  template.CSS
	Script template.JS
	// ScriptHash lets the page's policy allow its own script and no other.
	ScriptHash string
}

type pageStage struct {
	Name    string
	Clauses []pageClause
}

type pageClause struct {
	Name, Rule string
	Passed     int
	Failed     bool
	Results    []Result
}

func (r *Report) html() ([]byte, error) {
	scriptHash := sha256.Sum256([]byte(pageScript))
	view := page{
		Report: r, Style: template.CSS(outputs.PageStyle + pageStyle), Script: template.JS(pageScript),
		ScriptHash: base64.StdEncoding.EncodeToString(scriptHash[:]),
	}
	stageOf := func(result Result) string { return selection.Stage(result.heading()) }
	for _, inStage := range groupBy(r.Results, stageOf) {
		stage := pageStage{Name: stageOf(inStage[0])}
		for _, results := range groupBy(inStage, Result.heading) {
			clause := pageClause{Name: results[0].heading(), Rule: results[0].rule, Results: results}
			for _, result := range results {
				if result.Status == steps.Passed {
					clause.Passed++
				}
				clause.Failed = clause.Failed || result.failed()
			}
			stage.Clauses = append(stage.Clauses, clause)
		}
		view.Stages = append(view.Stages, stage)
	}

	parsed, err := template.New("page").Funcs(template.FuncMap{
		"line":       safetext.Line,
		"stderr":     stderrText,
		"sideBySide": sideBySide,
		"class":      func(verdict Verdict) string { return strings.ReplaceAll(string(verdict), " ", "-") },
		"coreMark":   Result.coreMark,
		"state":      Result.state,
		"firstDifference": func(f *Failure) string {
			if !f.comparesTexts() {
				return ""
			}
			return f.evidence()[0].text
		},
	}).Parse(pageTemplate)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = parsed.Execute(&out, view)
	return out.Bytes(), err
}

// state is the class that gives a result its colour, and by which it is filtered.
func (r Result) state() string {
	switch {
	case r.stale() || r.unexpected():
		return "failed"
	case r.failed():
		return "known"
	case r.Status == steps.Passed:
		return "passed"
	}
	return "skipped"
}
