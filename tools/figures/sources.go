package main

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/run/hint"
	"github.com/canoncheck/canoncheck/internal/run/selection"
	"github.com/canoncheck/canoncheck/tools/measurement"
	"github.com/canoncheck/canoncheck/tools/mistakes/catalogue"
	"github.com/canoncheck/canoncheck/vectors"
)

// gather returns all that a template can name: each measurement, and what can be counted on the spot.
// Every number is a float64, as JSON gives it.
func gather() (map[string]any, error) {
	suite, errSuite := measurement.Suite()
	hints, errHints := measurement.Hints()
	paths, errPaths := filepath.Glob(measurement.Folder + "*.json")
	if err := errors.Join(errSuite, errHints, errPaths); err != nil {
		return nil, err
	}
	core := slices.DeleteFunc(slices.Clone(suite.Vectors), func(v vectors.Vector) bool { return !slices.Contains(v.Tags, selection.Core) })
	figures := map[string]any{
		"suite": map[string]float64{
			"vectors": float64(len(suite.Vectors)), "clauses": float64(len(suite.Clauses)), "core": float64(len(core)),
			"mistakes": float64(len(catalogue.All())), "caught": float64(len(hints.Failures())),
		},
		"verifiers": verifiers(hints, core),
	}
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".json")
		var measured any
		if err := measurement.Load(name, &measured); err != nil {
			return nil, err
		}
		figures[name] = measured
	}
	return figures, nil
}

// likelyVerifiers are the named mistakes that someone could well be running as they are.
var likelyVerifiers = []struct{ id, name string }{
	{"jsdom-31", "The stack, with jsdom 31.3.0"},
	{"parser-x-net", "The Go reference, with x/net/html in place of jsdom's parser"},
	{"linkedom", "The stack, with linkedom in place of jsdom"},
	{"turndown-7.2.0", "The stack, with Turndown 7.2.0"},
	{"readability-0.5.0", "The stack, with Readability 0.5.0"},
	{"stock-go-libraries", "go-readability and html-to-markdown, as they come"},
}

// verifiers sets each one's failures beside its share of the real pages, if that has been counted.
func verifiers(hints hint.Record, core []vectors.Vector) (rows []map[string]any) {
	failures := hints.Failures()
	for _, verifier := range likelyVerifiers {
		changed, counted := hints.RealPages.Changed[verifier.id]
		if !counted {
			continue
		}
		failedCore := 0
		for _, v := range core {
			if slices.Contains(failures[verifier.id], v.ID) {
				failedCore++
			}
		}
		rows = append(rows, map[string]any{
			"name": verifier.name, "failed": float64(len(failures[verifier.id])), "failedCore": float64(failedCore),
			"right": float64(hints.RealPages.Total(verifier.id) - changed), "pages": float64(hints.RealPages.Total(verifier.id)),
		})
	}
	return rows
}
