package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// Format is a way to render a report.
type Format struct {
	Name       string
	extensions []string
	Render     func(*Report, Style) ([]byte, error)
}

// Text is the format of the summary on a terminal.
const Text = "text"

var formats = []Format{
	{Text, []string{".txt", ".log"}, func(r *Report, style Style) ([]byte, error) { return r.Text(style), nil }},
	{"json", []string{".json"}, func(r *Report, _ Style) ([]byte, error) { return r.json() }},
	{"junit", []string{".xml"}, func(r *Report, _ Style) ([]byte, error) { return r.junit() }},
	{"markdown", []string{".md"}, func(r *Report, _ Style) ([]byte, error) { return r.markdown(), nil }},
	{"html", []string{".html", ".htm"}, func(r *Report, _ Style) ([]byte, error) { return r.html() }},
}

// FormatNames lists the formats.
func FormatNames() []string {
	var names []string
	for _, format := range formats {
		names = append(names, format.Name)
	}
	return names
}

// FindFormat returns the format with a name or, if name is empty, the one that a file's extension implies.
func FindFormat(name, file string) (Format, error) {
	for _, format := range formats {
		if strings.EqualFold(name, format.Name) || name == "" && slices.Contains(format.extensions, strings.ToLower(filepath.Ext(file))) {
			return format, nil
		}
	}
	choices := strings.Join(FormatNames(), ", ")
	if name == "" {
		return Format{}, fmt.Errorf("the name %s implies no format: give --format, one of %s", file, choices)
	}
	return Format{}, fmt.Errorf("unknown format %q: want one of %s", name, choices)
}

// terminalControls act on a terminal, and encoding/json leaves them as they are.
var terminalControls = regexp.MustCompile(`[\x{7F}-\x{9F}\x{202A}-\x{202E}\x{2066}-\x{2069}]`)

func (r *Report) json() ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(r)
	return terminalControls.ReplaceAllFunc(out.Bytes(), func(control []byte) []byte {
		char, _ := utf8.DecodeRune(control)
		return fmt.Appendf(nil, `\u%04x`, char)
	}), err
}
