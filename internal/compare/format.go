package compare

import (
	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/internal/safetext"
)

// Formats are the ways to render a report. The first is for a terminal.
var Formats = []outputs.Format[Report]{
	{Name: "text", Extensions: []string{".txt", ".log"}, Render: func(r Report, medium outputs.Medium) ([]byte, error) {
		if medium.Stdout && r.Error != "" && r.Totals.NotReached == r.Totals.Inputs {
			return nil, nil // the error says all there is to say
		}
		text := r.Text()
		if r.Error != "" && !medium.Stdout {
			text += "Error: " + safetext.Line(r.Error) + "\n"
		}
		return []byte(text), nil
	}},
	{Name: "json", Extensions: []string{".json"}, Render: func(r Report, _ outputs.Medium) ([]byte, error) { return safetext.JSON(r) }},
	{Name: "markdown", Extensions: []string{".md"}, Render: func(r Report, _ outputs.Medium) ([]byte, error) { return r.markdown(), nil }},
	{Name: "html", Extensions: []string{".html", ".htm"}, Render: func(r Report, _ outputs.Medium) ([]byte, error) { return r.html() }},
}
