package records

import (
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/eas"
	"github.com/canoncheck/canoncheck/internal/pages/archive"
)

const maxFile = 256 << 20

// List is the records of a file, in its order.
type List struct {
	Records  []Record
	Warnings []string
	name     string
}

// ReadFile reads the file at path, or stdin if path is "-". An entry that cannot be read
// is a record with a Problem. The error is for a file in which no entries can be made out.
func ReadFile(path string, stdin io.Reader) (List, error) {
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return List{}, fmt.Errorf("reading the attestation: %w", err)
		}
		defer func() { _ = file.Close() }()
		stdin = file
	}
	data, err := io.ReadAll(io.LimitReader(stdin, maxFile+1))
	if err != nil {
		return List{}, fmt.Errorf("reading the attestation: %w", err)
	}
	list, err := Parse(path, data)
	if err != nil {
		return List{}, fmt.Errorf("%s: %w", path, err)
	}
	return list, nil
}

// Parse is ReadFile for the bytes of a file.
func Parse(name string, data []byte) (List, error) {
	switch {
	case archive.Is(data):
		return List{}, errors.New("it is an archive, which holds pages and no attestations: give it to --warc")
	case len(data) > maxFile:
		return List{}, fmt.Errorf("it is larger than %d MiB: split it", maxFile>>20)
	}
	text, err := eas.Text(data)
	if err != nil {
		return List{}, err
	}
	if strings.TrimSpace(text) == "" {
		return List{}, malformed(errors.New("the file is empty"))
	}
	list := List{name: name}
	if err = list.addValues(text); err != nil {
		if list = (List{name: name}); !list.addLines(text) {
			return List{}, malformed(err)
		}
	}
	if len(list.Records) == 0 {
		list.Warnings = append(list.Warnings, name+": it holds no record")
	}
	return list, nil
}

// addValues reads JSON values that follow each other, however they are laid out.
func (l *List) addValues(text string) error {
	decoder := eas.NewDecoder(text)
	line, counted := 1, 0
	lineAt := func(offset int) int {
		offset += len(text[offset:]) - len(strings.TrimLeft(text[offset:], " \t\r\n"))
		line, counted = line+strings.Count(text[counted:offset], "\n"), offset
		return line
	}
	for {
		start := lineAt(decoder.Offset())
		value, err := decoder.Next()
		if err == io.EOF {
			return nil
		}
		if err != nil {
			return fmt.Errorf("it is not JSON (line %d: %w), nor a list with a record or a UID on each line", lineAt(decoder.Offset()), err)
		}
		l.add(start, eas.Find(value))
	}
}

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	comment  = regexp.MustCompile("^(#|//|```)")
)

// addLines reads one entry from each line, so that a broken line spoils no other. It reports whether
// that is the file's form: no indented document that is broken may pass for a list of its parts.
func (l *List) addLines(text string) (isList bool) {
	number, entries := 0, 0
	for line := range strings.Lines(lineEnds.Replace(text)) {
		number++
		line = strings.TrimSuffix(strings.TrimSpace(line), ",")
		cell := strings.Trim(line, `"',; `)
		if cell == "" || comment.MatchString(line) || entries == 0 && slices.Contains([]string{"uid", "uids", "id"}, strings.ToLower(cell)) {
			continue
		}
		if entries++; entries == 1 && strings.ContainsAny(line[len(line)-1:], "[{") {
			return false
		}
		found := eas.Found{Entries: []eas.Entry{{Text: cell}}}
		if line[0] == '{' || line[0] == '[' || line == "null" {
			value, err := eas.DecodeOne(line)
			if found = eas.Find(value); err != nil {
				found.Entries = []eas.Entry{{Err: fmt.Errorf("the line is not JSON (%w)", err)}}
			}
			isList = isList || err == nil
		} else {
			isList = isList || !errors.Is(ofText(cell).Problem, errUnknownText)
		}
		l.add(number, found)
	}
	return isList
}

func (l *List) add(line int, found eas.Found) {
	for i, entry := range found.Entries {
		record := ofEntry(entry)
		if record.Origin = fmt.Sprintf("%s:%d", l.name, line); len(found.Entries) > 1 {
			record.Origin += fmt.Sprintf(", entry %d", i+1)
		}
		l.Records = append(l.Records, record)
	}
	for _, warning := range found.Warnings {
		l.Warnings = append(l.Warnings, l.name+": "+warning)
	}
}
