package generator

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/internal/registry"
)

const (
	lockVersion   = 1
	lockPreamble  = "# The frozen vectors. Only `canoncheck freeze` and `canoncheck thaw` change this file.\n"
	byteOrderMark = "\uFEFF"
)

// lock holds an entry for each ID that was ever frozen.
type lock map[string]entry

// entry is one vector's history, and its record unless it is thawed.
type entry struct {
	thaws []string // the reasons, oldest first
	record
}

// record is what freezing holds still.
type record struct {
	op      string // only for an optional op
	url     string // only for a page
	outcome outcome
	files   []digest // the input, then the outputs
}

type outcome string

const (
	outcomeHashed outcome = "hashed"
	outcomeThin   outcome = "thin"
	outcomeReply  outcome = "reply"
)

// fileCount is the number of files that a vector with each outcome has.
var fileCount = map[outcome]int{outcomeHashed: 3, outcomeThin: 1, outcomeReply: 2}

type digest struct{ sum, file string }

func sum(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

func (e entry) frozen() bool  { return e.outcome != "" }
func (e entry) revision() int { return len(e.thaws) + 1 }

func (r record) equal(other record) bool {
	return r.op == other.op && r.url == other.url && r.outcome == other.outcome && slices.Equal(r.files, other.files)
}

func (l lock) ids() []string { return slices.Sorted(maps.Keys(l)) }

// bytes gives each vector a block of its own, and has no count or digest of the
// whole, so that branches which touch different vectors merge.
func (l lock) bytes() []byte {
	text := fmt.Appendf([]byte(lockPreamble), "lock-version %d\n", lockVersion)
	for _, id := range l.ids() {
		e := l[id]
		text = fmt.Appendf(text, "\nvector %s\n  revision %d\n", id, e.revision())
		for _, reason := range e.thaws {
			text = fmt.Appendf(text, "  thawed %q\n", reason)
		}
		if e.op != "" {
			text = fmt.Appendf(text, "  op %q\n", e.op)
		}
		if e.url != "" {
			text = fmt.Appendf(text, "  url %q\n", e.url)
		}
		if e.frozen() {
			text = fmt.Appendf(text, "  outcome %s\n", e.outcome)
		}
		for _, d := range e.files {
			text = fmt.Appendf(text, "  sha256 %s %s\n", d.sum, d.file)
		}
	}
	return text
}

var (
	lockID     = regexp.MustCompile(`^[\w./-]+$`)
	lockDigest = regexp.MustCompile(`^([0-9a-f]{64}) +([\w./-]+)$`)
)

// lockLine is a line that is neither blank nor a comment.
type lockLine struct {
	number     int
	key, value string
}

func (l lockLine) errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", lockPath, l.number, fmt.Errorf(format, args...))
}

func parseLock(data []byte) (lock, error) {
	var lines []lockLine
	for i, text := range strings.Split(strings.TrimPrefix(string(data), byteOrderMark), "\n") {
		key, value, _ := strings.Cut(strings.TrimSpace(text), " ")
		line := lockLine{i + 1, key, strings.TrimSpace(value)}
		if key == "<<<<<<<" {
			return nil, line.errorf("unresolved merge conflict: keep the whole blocks of both sides")
		}
		if key != "" && key[0] != '#' {
			lines = append(lines, line)
		}
	}
	if len(lines) == 0 || lines[0].key != "lock-version" {
		return nil, fmt.Errorf("%s does not start with a lock-version line: restore it from git", lockPath)
	}
	switch version, _ := strconv.Atoi(lines[0].value); {
	case version > lockVersion:
		return nil, lines[0].errorf("lock version %d is newer than this program's %d: %w", version, lockVersion, registry.ErrNewerFormat)
	case version != lockVersion:
		return nil, lines[0].errorf("%q is not a lock version", lines[0].value)
	}

	parsed := lock{}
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

func parseEntry(head lockLine, lines []lockLine) (entry, error) {
	var e entry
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
			e.thaws = append(e.thaws, quoted)
		case "op":
			e.op = quoted
		case "url":
			e.url, valid = quoted, quoted != ""
		case "revision":
			revision, valid = line.value, true
		case "outcome":
			e.outcome = outcome(line.value)
			valid = fileCount[e.outcome] > 0
		case "sha256":
			match := lockDigest.FindStringSubmatch(line.value)
			if valid = match != nil; valid {
				e.files = append(e.files, digest{match[1], match[2]})
			}
		default:
			return e, line.errorf("unknown key %q", line.key)
		}
		if !valid {
			return e, line.errorf("%q is not a valid value for %s", line.value, line.key)
		}
	}
	switch {
	case revision != strconv.Itoa(e.revision()):
		return e, head.errorf("%s has revision %q, but its recorded thaws make that %d", head.value, revision, e.revision())
	case len(e.files) != fileCount[e.outcome], !e.frozen() && len(e.thaws) == 0:
		return e, head.errorf("%s needs an outcome with the digests of its files, or else a thaw", head.value)
	}
	return e, nil
}

// readLock returns an empty lock if nothing was ever frozen.
func (c *Checkout) readLock() (lock, error) {
	data, err := c.read(lockPath)
	if errors.Is(err, fs.ErrNotExist) {
		return lock{}, nil
	} else if err != nil {
		return nil, err
	}
	return parseLock(data)
}

func (c *Checkout) writeLock(l lock) error { return atomicfile.Write(c.abs(lockPath), l.bytes()) }
