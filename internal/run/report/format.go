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
	format("json", func(r *Report) ([]byte, error) { return safetext.JSON(r) }, ".json"),
	format("junit", (*Report).junit, ".xml"),
	format("markdown", func(r *Report) ([]byte, error) { return r.markdown(), nil }, ".md"),
	format("html", (*Report).html, ".html", ".htm"),
}

func format(name string, render func(*Report) ([]byte, error), extensions ...string) outputs.Format[*Report] {
	return outputs.Format[*Report]{
		Name: name, Extensions: extensions,
		Render: func(r *Report, _ outputs.Medium) ([]byte, error) { return render(r) },
	}
}
