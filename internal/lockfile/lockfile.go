// Package lockfile reads and writes frozen.lock, the record of the frozen vectors.
// docs/maintaining.md describes the format.
package lockfile

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/canoncheck/canoncheck/internal/pageurl"
	"github.com/canoncheck/canoncheck/internal/registry"
)

// Name is the name of a lock's file.
const Name = "frozen.lock"

const (
	lockVersion   = 1
	lockPreamble  = "# The frozen vectors. Only `canoncheck freeze` and `canoncheck thaw` change this file.\n"
	byteOrderMark = "\uFEFF"
)

// Lock holds an entry for each ID that was ever frozen.
type Lock map[string]Entry

// Entry is one vector's history, and its record unless it is thawed.
type Entry struct {
	Thaws []string // the reasons, oldest first
	Record
}

// Record is what freezing holds still.
type Record struct {
	Op      string // only for an optional op
	URL     string // only for a page
	Outcome Outcome
	Files   []Digest // the input, then the outputs
}

// Outcome is the kind of a vector's result.
type Outcome string

// The outcomes.
const (
	Hashed Outcome = "hashed"
	Thin   Outcome = "thin"
	Reply  Outcome = "reply"
)

// fileCount is the number of files that a vector with each outcome has.
var fileCount = map[Outcome]int{Hashed: 3, Thin: 1, Reply: 2}

// Digest is the Sum of a file's bytes, and the file's path.
type Digest struct{ Sum, File string }

// Sum returns the SHA-256 of data in hex.
func Sum(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// Frozen reports whether the vector has a record.
func (e Entry) Frozen() bool { return e.Outcome != "" }

// Revision is one more than the number of thaws.
func (e Entry) Revision() int { return len(e.Thaws) + 1 }

// Equal reports whether two records hold the same.
func (r Record) Equal(other Record) bool {
	return r.Op == other.Op && r.URL == other.URL && r.Outcome == other.Outcome && slices.Equal(r.Files, other.Files)
}

// IDs returns the lock's IDs, sorted.
func (l Lock) IDs() []string { return slices.Sorted(maps.Keys(l)) }

// BaseURL returns what the pages of a bare folder were frozen under, or "" if none was.
// It prefers a base without a final slash, for which URL gives both spellings.
func (l Lock) BaseURL() string {
	var frozen, thawed string
	for _, id := range l.IDs() {
		switch name := strings.LastIndex(l[id].URL, path.Base(id)+"."); {
		case name < 0:
		case !l[id].Frozen():
			thawed = l[id].URL[:name]
		case frozen == "" || frozen == l[id].URL[:name]+"/":
			frozen = l[id].URL[:name]
		}
	}
	return cmp.Or(frozen, thawed)
}

// URL returns the URL under base of an input in a bare folder. A lock may
// have it with no slash between base and the name, and then that stands.
func (l Lock) URL(base, input string) string {
	name := path.Base(input)
	if locked := l[strings.TrimSuffix(input, path.Ext(input))].URL; locked == base+name {
		return locked
	}
	return pageurl.Join(base, name)
}

// Bytes gives each vector a block of its own, and has no count or digest of the
// whole, so that branches which touch different vectors merge.
func (l Lock) Bytes() []byte {
	text := fmt.Appendf([]byte(lockPreamble), "lock-version %d\n", lockVersion)
	for _, id := range l.IDs() {
		e := l[id]
		text = fmt.Appendf(text, "\nvector %s\n  revision %d\n", id, e.Revision())
		for _, reason := range e.Thaws {
			text = fmt.Appendf(text, "  thawed %q\n", reason)
		}
		if e.Op != "" {
			text = fmt.Appendf(text, "  op %q\n", e.Op)
		}
		if e.URL != "" {
			text = fmt.Appendf(text, "  url %q\n", e.URL)
		}
		if e.Frozen() {
			text = fmt.Appendf(text, "  outcome %s\n", e.Outcome)
		}
		for _, d := range e.Files {
			text = fmt.Appendf(text, "  sha256 %s %s\n", d.Sum, d.File)
		}
	}
	return text
}

var (
	toLF       = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	lockID     = regexp.MustCompile(`^[\w./-]+$`)
	lockDigest = regexp.MustCompile(`^([0-9a-f]{64}) +([\w./-]+)$`)
)

// lockLine is a line that is neither blank nor a comment.
type lockLine struct {
	file       string
	number     int
	key, value string
}

func (l lockLine) errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", l.file, l.number, fmt.Errorf(format, args...))
}

// Parse reads a lock. An error starts with file, and wraps registry.ErrNewerFormat for a later version.
func Parse(file string, data []byte) (Lock, error) {
	var lines []lockLine
	for i, text := range strings.Split(toLF.Replace(strings.TrimPrefix(string(data), byteOrderMark)), "\n") {
		key, value, _ := strings.Cut(strings.TrimSpace(text), " ")
		line := lockLine{file, i + 1, key, strings.TrimSpace(value)}
		if key == "<<<<<<<" {
			return nil, line.errorf("unresolved merge conflict: keep the whole blocks of both sides")
		}
		if key != "" && key[0] != '#' {
			lines = append(lines, line)
		}
	}
	if len(lines) == 0 || lines[0].key != "lock-version" {
		return nil, fmt.Errorf("%s does not start with a lock-version line: restore it from git", file)
	}
	switch version, _ := strconv.Atoi(lines[0].value); {
	case version > lockVersion:
		return nil, lines[0].errorf("lock version %d is newer than this program's %d: %w", version, lockVersion, registry.ErrNewerFormat)
	case version != lockVersion:
		return nil, lines[0].errorf("%q is not a lock version", lines[0].value)
	}

	parsed := Lock{}
	for lines = lines[1:]; len(lines) > 0; {
		head, end := lines[0], 1
		for end < len(lines) && lines[end].key != "vector" {
			end++
		}
		if head.key != "vector" || !lockID.MatchString(head.value) {
			return nil, head.errorf(`want "vector ID"`)
		}
		if _, twice := parsed[head.value]; twice {
			return nil, head.errorf("%s is listed twice", head.value)
		}
		e, err := parseEntry(head, lines[1:end])
		if err != nil {
			return nil, err
		}
		parsed[head.value], lines = e, lines[end:]
	}
	return parsed, nil
}

func parseEntry(head lockLine, lines []lockLine) (Entry, error) {
	var e Entry
	var revision string
	seen := map[string]bool{}
	for _, line := range lines {
		if seen[line.key] && line.key != "thawed" && line.key != "sha256" {
			return e, line.errorf("%s has a second %q line", head.value, line.key)
		}
		seen[line.key] = true
		quoted, _ := strconv.Unquote(line.value)
		valid := strings.TrimSpace(quoted) != ""
		switch line.key {
		case "thawed":
			e.Thaws = append(e.Thaws, quoted)
		case "op":
			e.Op = quoted
		case "url":
			e.URL, valid = quoted, quoted != ""
		case "revision":
			revision, valid = line.value, true
		case "outcome":
			e.Outcome = Outcome(line.value)
			valid = fileCount[e.Outcome] > 0
		case "sha256":
			match := lockDigest.FindStringSubmatch(line.value)
			if valid = match != nil; valid {
				e.Files = append(e.Files, Digest{match[1], match[2]})
			}
		default:
			return e, line.errorf("unknown key %q", line.key)
		}
		if !valid {
			return e, line.errorf("%q is not a valid value for %s", line.value, line.key)
		}
	}
	switch {
	case revision != strconv.Itoa(e.Revision()):
		return e, head.errorf("%s has revision %q, but its recorded thaws make that %d", head.value, revision, e.Revision())
	case len(e.Files) != fileCount[e.Outcome], !e.Frozen() && len(e.Thaws) == 0:
		return e, head.errorf("%s needs an outcome with the digests of its files, or else a thaw", head.value)
	}
	return e, nil
}
