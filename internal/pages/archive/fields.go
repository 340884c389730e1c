package archive

import (
	"bytes"
	"strings"
)

// maxHeader bounds the header of a record, and that of the response in it.
const maxHeader = 64 << 10

// fields is the header of a record or of a response.
type fields []field

type field struct{ name, value string }

// parseFields is lenient, unlike net/textproto: archives hold whatever servers sent.
func parseFields(lines string) fields {
	header := make(fields, 0, 16)
	for line := range strings.Lines(lines) {
		name, value, found := strings.Cut(line, ":")
		if last := len(header) - 1; last >= 0 && (line[0] == ' ' || line[0] == '\t') && len(header[last].value) < sniffSize {
			header[last].value = strings.TrimSpace(header[last].value + " " + strings.TrimSpace(line))
		} else if found {
			header = append(header, field{strings.TrimSpace(name), strings.TrimSpace(value)})
		}
	}
	return header
}

func (f field) is(name string) bool {
	return len(f.name) == len(name) && strings.EqualFold(f.name, name)
}

func (h fields) get(name string) string {
	for _, f := range h {
		if f.is(name) {
			return f.value
		}
	}
	return ""
}

func (h fields) all(name string) (values []string) {
	for _, f := range h {
		if f.is(name) {
			values = append(values, f.value)
		}
	}
	return values
}

// list returns the members of a field that is a list of tokens, in lower case.
func (h fields) list(name string) []string {
	return strings.Fields(strings.ToLower(strings.ReplaceAll(strings.Join(h.all(name), " "), ",", " ")))
}

// headerEnd returns the offset after the first empty line, or 0 if there is none.
func headerEnd(data []byte) (end int) {
	for line := range bytes.Lines(data) {
		if end += len(line); string(line) == "\r\n" || string(line) == "\n" {
			return end
		}
	}
	return 0
}
