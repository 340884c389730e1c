// Package knownfail reads and updates a list of the vectors that a verifier is
// known to fail. docs/reports.md describes the format.
package knownfail

import (
	"fmt"
	"os"
	"regexp"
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
	lineEnding = regexp.MustCompile(`\r\n?|\n`)
)

// List is a known-failures file. The zero value is an empty one.
type List struct {
	lines     []line
	hasHeader bool
	// listed holds each vector that may fail, and whether it must.
	listed map[string]bool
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

	list := List{listed: map[string]bool{}}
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
		entry := parseLine(text, ids)
		for _, id := range entry.ids {
			list.listed[id] = list.listed[id] || !entry.isPattern && !entry.eitherWay
		}
		list.lines = append(list.lines, entry)
	}
	return list, nil
}

// Allows reports whether a vector may fail.
func (l List) Allows(id string) bool {
	_, listed := l.listed[id]
	return listed
}

// Expects reports whether a vector must fail: the list names it, without a pattern or the mark.
func (l List) Expects(id string) bool { return l.listed[id] }

// Missing returns the entries that name no vector.
func (l List) Missing() []string { return l.entries(line.isMissing) }

// PassedPatterns returns the patterns under which every vector passed.
func (l List) PassedPatterns(results steps.Results) []string {
	statuses := statusesOf(results)
	return l.entries(func(entry line) bool { return entry.isPattern && entry.passed(statuses) })
}

func (l List) entries(match func(line) bool) []string {
	var entries []string
	for _, entry := range l.lines {
		if match(entry) {
			entries = append(entries, entry.name)
		}
	}
	return entries
}

// IsForeign reports whether the file is probably something else, which Updated would destroy.
func (l List) IsForeign() bool { return !l.hasHeader && len(l.Missing()) > 0 && len(l.listed) == 0 }

// Updated returns the file with the run's failures added, and without the entries
// that passed or name no vector. Comments stay, as do vectors that did not run.
func (l List) Updated(results steps.Results) []byte {
	var lines []string
	if !l.hasHeader {
		lines = append(lines, header)
	}
	statuses := statusesOf(results)
	for _, entry := range l.lines {
		if !entry.isMissing() && !entry.passed(statuses) {
			lines = append(lines, entry.text)
		}
	}
	for _, feature := range results.Features {
		for _, result := range feature.Results {
			if result.Status == steps.Failed && !l.Allows(result.Vector.ID) {
				lines = append(lines, result.Vector.ID)
			}
		}
	}
	return []byte(strings.Join(lines, "\n") + "\n")
}

func statusesOf(results steps.Results) map[string]steps.Status {
	statuses := map[string]steps.Status{}
	for _, feature := range results.Features {
		for _, result := range feature.Results {
			statuses[result.Vector.ID] = result.Status
		}
	}
	return statuses
}
