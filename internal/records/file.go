package records

import (
	"bufio"
	"bytes"
	"cmp"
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

const (
	maxFile = 256 << 20
	// maxOthers is by how many the entries that are no records may outnumber those that are.
	maxOthers = 10_000
)

var (
	errTooLarge  = fmt.Errorf("it is larger than %d MiB: split it", maxFile>>20)
	errNoRecords = fmt.Errorf("it is no file of records: over %d of its entries are something else", maxOthers)
	errBroken    = errors.New("the line is not JSON")
)

// List is the records of some files, in their order.
type List struct {
	Records  []Record
	Warnings []string
	// Damage has, for each file that lacks records, the first sign of it: a line that is cut off, or a reply with an error.
	Damage []error
}

// ReadFiles reads the files at paths, and stdin for "-". An entry that cannot be read
// is a record with a Problem. The error is for a file in which no entries can be made out.
func ReadFiles(paths []string, stdin io.Reader) (list List, err error) {
	for _, path := range paths {
		r, before := reader{List: &list, name: path}, len(list.Records)
		if err := r.readFile(stdin); err != nil {
			return List{}, err
		}
		if r.damage != nil {
			list.Damage = append(list.Damage, r.damage)
		}
		if len(list.Records) == before {
			list.Warnings = append(list.Warnings, path+": it holds no record")
		}
	}
	return list, nil
}

// reader adds one file to a list.
type reader struct {
	*List
	name    string
	damage  error
	balance int  // the records, less the other entries
	isList  bool // some line or value has been understood
}

func (r *reader) readFile(source io.Reader) error {
	if r.name != "-" {
		file, err := os.Open(r.name)
		if err != nil {
			return fmt.Errorf("reading the attestation: %w", err)
		}
		defer func() { _ = file.Close() }()
		if info, err := file.Stat(); err == nil && info.Size() > maxFile {
			return fmt.Errorf("%s: %w", r.name, errTooLarge)
		}
		source = file
	}
	limited := &io.LimitedReader{R: source, N: maxFile + 1}
	err := r.read(bufio.NewReaderSize(limited, 64<<10))
	if limited.N == 0 {
		err = errTooLarge
	}
	if err != nil {
		return fmt.Errorf("%s: %w", r.name, err)
	}
	return nil
}

func digest(entry eas.Entry) (any, bool) {
	record := ofEntry(entry)
	return &record, record.isRecord()
}

// read takes JSON values that follow each other, however they are laid out. From the first
// thing that is none, it takes one entry from each line, so that a broken line spoils no other.
func (r *reader) read(file *bufio.Reader) error {
	if start, _ := file.Peek(512); archive.Is(start) { // a failure comes again below
		return errors.New("it is an archive, which holds pages and no attestations: give it to --warc")
	}
	text := &window{source: filling{eas.Text(file)}, line: 1}
	decoder := eas.NewDecoder(text, digest)
	text.decoded = decoder.InputOffset
	oneToALine := false
	for {
		decoder.More() // passes over the space before the value
		text.drop()
		start, line := text.start, text.line
		var err error
		var found eas.Found
		switch first := bytes.TrimLeft(text.held, " \t\r\n"); {
		case len(first) == 0 && text.err == io.EOF && r.isList:
			return nil
		case len(first) == 0 && text.err == io.EOF:
			return malformed(errors.New("the file is empty"))
		case len(first) == 0:
		case first[0] == '{' || first[0] == '[':
			found, err = decoder.Next()
		default:
			err = errors.New("no object or array starts there")
		}
		switch {
		case text.err != nil && text.err != io.EOF:
			return text.err
		case errors.Is(err, eas.ErrTooLarge):
			return fmt.Errorf("line %d: %w", line, err)
		case err != nil:
			read := text.held[:max(decoder.InputOffset()-text.start, 0)]
			notJSON := malformed(fmt.Errorf("it is not JSON (line %d: %w), nor a list with a record or a UID on each line", text.line+lineEnds(read), err))
			if text.start != start { // too much of it is gone to be a line
				return notJSON
			}
			return r.readLines(io.MultiReader(bytes.NewReader(text.held), text.source), line, oneToALine, notJSON)
		}
		text.drop()
		r.isList, oneToALine = true, text.line == line
		if err := r.add(line, found); err != nil {
			return err
		}
	}
}

var comment = regexp.MustCompile("^(#|//|```)")

// readLines returns notJSON unless lines are the file's form: no indented document that is broken may pass for a list of its parts.
func (r *reader) readLines(text io.Reader, number int, begun bool, notJSON error) error {
	lines := bufio.NewScanner(text)
	lines.Buffer(nil, maxWindow)
	lines.Split(scanLines)
	for ; lines.Scan(); number++ {
		line := strings.TrimSuffix(strings.TrimSpace(lines.Text()), ",")
		cell := strings.Trim(line, `"',; `)
		if cell == "" || comment.MatchString(line) || !begun && slices.Contains([]string{"uid", "uids", "id"}, strings.ToLower(cell)) {
			continue
		}
		if !begun && strings.ContainsAny(line[len(line)-1:], "[{") {
			return notJSON
		}
		found := eas.Found{Entries: []eas.Entry{{Text: cell}}}
		if begun = true; line[0] == '{' || line[0] == '[' || line == "null" {
			var err error
			if found, err = eas.NewDecoder(strings.NewReader(line), digest).Only(); err != nil {
				found.Entries = []eas.Entry{{Err: fmt.Errorf("%w (%w)", errBroken, err)}}
			}
			r.isList = r.isList || err == nil
		} else {
			r.isList = r.isList || !errors.Is(ofText(cell).Problem, errUnknownText)
		}
		if err := r.add(number, found); err != nil {
			return err
		}
	}
	if !r.isList || errors.Is(lines.Err(), bufio.ErrTooLong) {
		return notJSON
	}
	return lines.Err()
}

func (r *reader) add(line int, found eas.Found) error {
	r.Records = slices.Grow(r.Records, len(found.Entries))
	for i, entry := range found.Entries {
		record := ofEntry(entry)
		if record.Origin = fmt.Sprintf("%s:%d", r.name, line); len(found.Entries) > 1 {
			record.Origin += fmt.Sprintf(", entry %d", i+1)
		}
		if errors.Is(record.Problem, errBroken) || errors.Is(record.Problem, eas.ErrReply) {
			r.damage = cmp.Or(r.damage, fmt.Errorf("%s: %w", record.Origin, record.Problem))
		}
		if record.isRecord() {
			r.balance++
		} else if r.balance--; r.balance < -maxOthers {
			return errNoRecords
		}
		r.Records = append(r.Records, record)
	}
	for _, warning := range found.Warnings {
		if errors.Is(warning, eas.ErrReply) {
			r.damage = cmp.Or(r.damage, fmt.Errorf("%s:%d: %w", r.name, line, warning))
		} else {
			r.Warnings = append(r.Warnings, r.name+": "+warning.Error())
		}
	}
	return nil
}
