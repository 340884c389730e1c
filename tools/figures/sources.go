package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/run/hint"
	"github.com/canoncheck/canoncheck/tools/mistakes/catalogue"
	"github.com/canoncheck/canoncheck/tools/record"
	"github.com/canoncheck/canoncheck/vectors"
)

const hintRecord = "internal/run/hint/failures.json"

// readRecords returns each tools/TOOL/NAME.record.json by its NAME.
func readRecords() (map[string]record.Record, error) {
	paths, err := filepath.Glob("tools/*/*" + record.Suffix)
	if err != nil {
		return nil, err
	}
	records := map[string]record.Record{}
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), record.Suffix)
		if _, taken := records[name]; taken || name == "suite" || name == "mistakes" {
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
	mistakes, err := countMistakes()
	figures := map[string]any{
		"suite":    map[string]int{"vectors": len(suite.Vectors), "clauses": len(suite.Clauses)},
		"mistakes": mistakes,
	}
	for name, r := range records {
		figures[name] = r.Figures
	}
	return figures, err
}

// countMistakes reads the record of hints from the checkout, since the embedded one may be older.
func countMistakes() (map[string]int, error) {
	data, err := os.ReadFile(hintRecord)
	if err != nil {
		return nil, err
	}
	hints, err := hint.Parse(data)
	if err != nil {
		return nil, err
	}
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
	return counts, nil
}
