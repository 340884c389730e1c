package main

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"text/template"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/tools/record"
)

const (
	templateFolder = "tools/figures/templates"
	blockStart     = "<!-- written from " + templateFolder + "/"
	blockEnd       = "<!-- end of figures -->"
)

// block is the part of a page that one template writes.
var block = regexp.MustCompile(`(?ms)^` + blockStart + `(\S+) -->\n.*?^` + blockEnd + `$`)

// renderPages returns the pages whose blocks are not as their templates give them, with their new text.
func renderPages(records map[string]record.Record, figures map[string]any) (changed []atomicfile.File, _ error) {
	templates, err := template.New("").Option("missingkey=error").Funcs(functions(records)).ParseGlob(templateFolder + "/*.md")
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

var english = message.NewPrinter(language.English)

func functions(records map[string]record.Record) template.FuncMap {
	return template.FuncMap{
		"n": func(value any) (string, error) {
			x, err := number(value)
			return english.Sprintf("%.0f", x), err
		},
		// It rounds down, so that only all is 100%.
		"percent": func(part, whole any) (string, error) {
			x, errPart := number(part)
			y, errWhole := number(whole)
			return fmt.Sprintf("%.1f%%", math.Floor(1000*x/max(y, 1))/10), errors.Join(errPart, errWhole)
		},
		"measured": func(name string) (string, error) {
			r, ok := records[name]
			if !ok {
				return "", fmt.Errorf("there is no record %s", name)
			}
			return provenance(r), nil
		},
	}
}

func number(value any) (float64, error) {
	switch value := value.(type) {
	case int:
		return float64(value), nil
	case float64:
		return value, nil
	}
	return 0, fmt.Errorf("%v is no number", value)
}

// provenance says what a record was measured on, and by which command.
func provenance(r record.Record) string {
	var parts []string
	for _, source := range slices.Sorted(maps.Keys(r.MeasuredOn.Sources)) {
		parts = append(parts, fmt.Sprintf("`%s` at digest %s", source, r.MeasuredOn.Sources[source]))
	}
	if v := r.MeasuredOn.Vectors; v != nil {
		parts = append(parts, english.Sprintf("%d vectors", v.Count))
	}
	return fmt.Sprintf("<sub>Measured by `%s`, on %s.</sub>", r.Command, strings.Join(parts, "; "))
}
