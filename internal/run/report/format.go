package report

import (
	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/safetext"
)

// Formats are the ways to render a report. The first is for a terminal.
var Formats = []outputs.Format[*Report]{
	{Name: "text", Extensions: []string{".txt", ".log"}, Render: func(r *Report, to outputs.Medium) ([]byte, error) {
		if to.Stdout && r.Verdict == None && r.Totals.Judged() == 0 {
			return nil, nil // the error says all there is to say
		}
		return r.text(to.Colour), nil
	}},
	outputs.Plain("json", func(r *Report) ([]byte, error) { return safetext.JSON(r) }, ".json"),
	outputs.Plain("junit", (*Report).junit, ".xml"),
	outputs.Plain("markdown", func(r *Report) ([]byte, error) { return r.markdown(), nil }, ".md"),
	outputs.Plain("html", (*Report).html, ".html", ".htm"),
	outputs.Plain("badge", (*Report).badge, ".svg"),
}
