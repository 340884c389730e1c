package main

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/run/hint"
	"github.com/canoncheck/canoncheck/internal/run/selection"
	"github.com/canoncheck/canoncheck/tools/mistakes/catalogue"
	"github.com/canoncheck/canoncheck/tools/record"
	"github.com/canoncheck/canoncheck/vectors"
)

// readRecords returns each tools/TOOL/NAME.record.json by its NAME.
func readRecords() (map[string]record.Record, error) {
	paths, err := filepath.Glob("tools/*/*" + record.Suffix)
	if err != nil {
		return nil, err
	}
	records := map[string]record.Record{}
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), record.Suffix)
		if _, taken := records[name]; taken || slices.Contains([]string{"suite", "mistakes", "verifiers"}, name) {
			return nil, fmt.Errorf("%s: the name %s is taken", path, name)
		}
		if records[name], err = record.Read(path); err != nil {
			return nil, err
		}
	}
	return records, nil
}

// outdated finds the records that were measured on something else. That is a
// problem if the record is quick to renew, and otherwise worth a note.
func outdated(records map[string]record.Record, suite *vectors.Suite) (notes string, problems []error, _ error) {
	for _, name := range slices.Sorted(maps.Keys(records)) {
		r := records[name]
		changes, err := r.Changes(suite)
		switch since := strings.Join(changes, ", and "); {
		case err != nil:
			return "", nil, err
		case since != "" && r.Quick:
			problems = append(problems, fmt.Errorf("the record %s is out of date, as %s: run `%s`", name, since, r.Command))
		case since != "":
			notes += fmt.Sprintf("note: since the record %s was measured, %s. Before a release, run `%s`.\n", name, since, r.Command)
		}
	}
	return notes, problems, nil
}

// gather returns all that a template can name: each record's figures, and what can be counted on the spot.
func gather(records map[string]record.Record, suite *vectors.Suite) (map[string]any, error) {
	hints, err := record.Hints()
	if err != nil {
		return nil, err
	}
	figures := map[string]any{
		"suite":     map[string]int{"vectors": len(suite.Vectors), "clauses": len(suite.Clauses)},
		"mistakes":  countMistakes(hints),
		"verifiers": verifiers(hints, suite),
	}
	for name, r := range records {
		figures[name] = r.Figures
	}
	return figures, nil
}

func countMistakes(hints hint.Record) map[string]int {
	failures, ran := hints.Failures(), slices.Collect(maps.Keys(hints.Vectors))
	counts := map[string]int{"all": 0, "inGo": 0, "inJavaScript": 0, "caught": 0, "firstHintRight": 0}
	for _, m := range catalogue.All() {
		counts["all"]++
		counts[map[bool]string{false: "inGo", true: "inJavaScript"}[m.JavaScript]]++
		if len(failures[m.ID]) > 0 {
			counts["caught"]++
		}
		if found := hints.Diagnose(failures[m.ID], ran); len(found) > 0 && found[0].Message == m.Hint {
			counts["firstHintRight"]++
		}
	}
	return counts
}

// likelyVerifiers are the named mistakes that someone could well be running as they are.
var likelyVerifiers = []struct{ id, name string }{
	{"jsdom-31", "The stack, with jsdom 31.3.0"},
	{"domino-2.3.0", "The stack, with domino 2.3.0"},
	{"parser-x-net", "The Go reference, with x/net/html in place of jsdom's parser"},
	{"reparse-like-jsdom", "The Go reference, with one parser for the page and the article"},
	{"linkedom", "The stack, with linkedom in place of jsdom"},
	{"turndown-7.2.0", "The stack, with Turndown 7.2.0"},
	{"readability-0.5.0", "The stack, with Readability 0.5.0"},
	{"stock-go-libraries", "go-readability and html-to-markdown, as they come"},
}

// verifiers sets each one's failures beside its share of the real pages, if that has been counted.
func verifiers(hints hint.Record, suite *vectors.Suite) (rows []map[string]any) {
	failures := hints.Failures()
	for _, verifier := range likelyVerifiers {
		changed, counted := hints.RealPages.Changed[verifier.id]
		if !counted {
			continue
		}
		failedCore := 0
		for _, v := range suite.Vectors {
			if slices.Contains(v.Tags, selection.Core) && slices.Contains(failures[verifier.id], v.ID) {
				failedCore++
			}
		}
		rows = append(rows, map[string]any{
			"name": verifier.name, "failed": len(failures[verifier.id]), "failedCore": failedCore,
			"right": hints.RealPages.All - changed, "pages": hints.RealPages.All,
		})
	}
	return rows
}
