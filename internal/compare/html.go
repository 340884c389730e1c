package compare

import (
	"bytes"
	_ "embed"
	"html/template"

	"github.com/canoncheck/canoncheck/internal/safetext"
)

//go:embed page.html
var pageTemplate string

// html returns the report as one page that needs no other file and runs no script.
func (r Report) html() ([]byte, error) {
	page, err := template.New("page").Funcs(template.FuncMap{"line": safetext.Line}).Parse(pageTemplate)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = page.Execute(&out, r)
	return out.Bytes(), err
}
