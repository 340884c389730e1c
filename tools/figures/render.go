package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"text/template"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/internal/prose"
)

const (
	templateFolder = "tools/figures/templates"
	blockStart     = "<!-- written from " + templateFolder + "/"
	blockEnd       = "<!-- end of figures -->"
)

// block is the part of a page that one template writes.
var block = regexp.MustCompile(`(?ms)^` + blockStart + `(\S+) -->\n.*?^` + blockEnd + `$`)

// renderPages returns the pages whose blocks are not as their templates give them, with their new text.
func renderPages(figures map[string]any) (changed []atomicfile.File, _ error) {
	templates, err := template.New("").Option("missingkey=error").Funcs(functions).ParseGlob(templateFolder + "/*.md")
	if err != nil {
		return nil, err
	}
	docs, err := filepath.Glob("docs/*.md")
	if err != nil {
		return nil, err
	}
	for _, path := range append(docs, "README.md") {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		page := strings.ReplaceAll(string(data), "\r\n", "\n")
		rendered, err := render(page, templates, figures)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		if rendered != page {
			changed = append(changed, atomicfile.File{Path: path, Data: []byte(rendered)})
		}
	}
	return changed, nil
}

func render(page string, templates *template.Template, figures map[string]any) (_ string, err error) {
	// A start without an end would swallow the text up to the next block's end.
	if strings.Count("\n"+page, "\n"+blockStart) != len(block.FindAllString(page, -1)) {
		return "", fmt.Errorf("each line %s… needs a line %s after it", blockStart, blockEnd)
	}
	return block.ReplaceAllStringFunc(page, func(old string) string {
		name := block.FindStringSubmatch(old)[1]
		var text strings.Builder
		err = errors.Join(err, templates.ExecuteTemplate(&text, name, figures))
		return fmt.Sprintf("%s%s -->\n\n%s\n\n%s", blockStart, name, strings.TrimSpace(text.String()), blockEnd)
	}), err
}

var functions = template.FuncMap{
	"n": func(value float64) string { return prose.Number(int(value)) },
}
