// Package knownfail reads and updates a list of the vectors that a verifier is
// known to fail. docs/reports.md describes the format.
package knownfail

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/vectors"
)

const formatVersion = 1

var (
	header     = fmt.Sprintf("# canoncheck known failures, version %d", formatVersion)
	anyHeader  = regexp.MustCompile(`(?i)^\s*#\s*canoncheck known failures, version (\d+)`)
	comment    = regexp.MustCompile(`(^|\s)#.*`)
	lineEnding = regexp.MustCompile(`\r\n?|\n`)
)

// List is a known-failures file. The zero value is an empty one.
type List struct {
	lines     []line
	hasHeader bool
}

type line struct {
	text   string
	id     string // empty for a blank line or a comment
	exists bool   // whether the suites have that vector
}

// Read loads the list at path, and finds its vectors among the suites.
func Read(path string, suites []*vectors.Suite) (List, error) {
	data, err := os.ReadFile(path)
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	}
	if err != nil {
		return List{}, fmt.Errorf("reading the known failures: %w", err)
	}

	var list List
	ids := spellings(suites)
	texts := lineEnding.Split(string(data), -1)
	if texts[len(texts)-1] == "" {
		texts = texts[:len(texts)-1]
	}
	for _, text := range texts {
		if match := anyHeader.FindStringSubmatch(text); match != nil {
			if list.hasHeader = true; match[1] != strconv.Itoa(formatVersion) {
				return List{}, fmt.Errorf("%s is a known-failures file of version %s, and this canoncheck reads version %d: upgrade it", path, match[1], formatVersion)
			}
		}
		entry := line{text: text, id: strings.TrimSpace(comment.ReplaceAllString(text, ""))}
		for _, spelling := range []string{entry.id, strings.ToLower(strings.ReplaceAll(entry.id, `\`, "/"))} {
			if id, ok := ids[spelling]; ok && !entry.exists {
				entry.id, entry.exists = id, true
			}
		}
		list.lines = append(list.lines, entry)
	}
	return list, nil
}

// spellings maps what a user may write to the ID: it or the input's path, in any case.
func spellings(suites []*vectors.Suite) map[string]string {
	ids := map[string]string{}
	for _, suite := range suites {
		for _, vector := range suite.Vectors {
			for _, loose := range []string{strings.ToLower(vector.Path), strings.ToLower(vector.ID)} {
				if ids[loose] != loose { // an exact ID wins
					ids[loose] = vector.ID
				}
			}
			ids[vector.ID] = vector.ID
		}
	}
	return ids
}

// Has reports whether the list names a vector.
func (l List) Has(id string) bool {
	return slices.ContainsFunc(l.lines, func(entry line) bool { return entry.id == id })
}

// Missing returns the entries that name no vector.
func (l List) Missing() []string {
	var missing []string
	for _, entry := range l.lines {
		if entry.id != "" && !entry.exists {
			missing = append(missing, entry.id)
		}
	}
	return missing
}

// IsForeign reports whether the file is probably something else, which Updated would destroy.
func (l List) IsForeign() bool {
	return !l.hasHeader && len(l.Missing()) > 0 && !slices.ContainsFunc(l.lines, func(entry line) bool { return entry.exists })
}

// Updated returns the file with the run's failures added, and without the entries
// that passed or name no vector. Comments stay, as do vectors that did not run.
func (l List) Updated(results steps.Results) []byte {
	passed := map[string]bool{}
	var lines, added []string
	for _, feature := range results.Features {
		for _, result := range feature.Results {
			passed[result.Vector.ID] = result.Status == steps.Passed
			if result.Status == steps.Failed && !l.Has(result.Vector.ID) {
				added = append(added, result.Vector.ID)
			}
		}
	}
	if !l.hasHeader {
		lines = append(lines, header)
	}
	for _, entry := range l.lines {
		if entry.id == "" || entry.exists && !passed[entry.id] {
			lines = append(lines, entry.text)
		}
	}
	return []byte(strings.Join(append(lines, added...), "\n") + "\n")
}
