package knownfail

import (
	"regexp"
	"strings"

	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/vectors"
)

const eitherWayMark = "?"

var comment = regexp.MustCompile(`(^|\s)#.*`)

type line struct {
	text      string
	name      string   // the ID or the pattern as written; empty for a blank line or a comment
	ids       []string // of the vectors that it names
	isPattern bool
	eitherWay bool // its vectors may pass or fail
}

// parseLine finds a line's vectors among ids. A file in a bare folder may have
// a "*" or a "?" in its name, so an exact ID is tried first.
func parseLine(text string, ids map[string]string) line {
	entry := line{text: text, name: strings.TrimSpace(comment.ReplaceAllString(text, ""))}
	if entry.name == "" || entry.findID(entry.name, ids) {
		return entry
	}
	name, marked := strings.CutPrefix(entry.name, eitherWayMark)
	name, entry.eitherWay = strings.TrimSpace(name), marked
	if entry.findID(name, ids) || !strings.Contains(name, "*") {
		return entry
	}
	entry.isPattern = true
	pattern := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(loosely(name)), `\*`, ".*") + "$")
	for spelling, id := range ids {
		if pattern.MatchString(spelling) {
			entry.ids = append(entry.ids, id)
		}
	}
	return entry
}

func (entry *line) findID(name string, ids map[string]string) bool {
	for _, spelling := range []string{name, loosely(name)} {
		if id, ok := ids[spelling]; ok {
			entry.ids = []string{id}
			return true
		}
	}
	return false
}

func loosely(name string) string { return strings.ToLower(strings.ReplaceAll(name, `\`, "/")) }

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

func (entry line) isMissing() bool { return entry.name != "" && len(entry.ids) == 0 }

// passed reports whether a run shows that the line is no longer needed.
// It cannot, if one of the line's vectors was not selected or not run.
func (entry line) passed(statuses map[string]steps.Status) bool {
	passed := false
	for _, id := range entry.ids {
		if status := statuses[id]; status == steps.Passed {
			passed = true
		} else if status != steps.NotOffered {
			return false
		}
	}
	return passed && !entry.eitherWay
}
