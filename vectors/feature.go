package vectors

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"

	"github.com/canoncheck/canoncheck/internal/grammar"
)

const byteOrderMark = "\uFEFF"

// Parse reads the feature of the named suite. It reads no other file, so the
// vectors have neither their input nor their expected result.
//
// The vectors come from the scenarios as Gherkin expands them for running. A row
// that is commented out, or that no step uses, is therefore no vector.
func Parse(name string, feature []byte) (*Suite, error) {
	suite := &Suite{Name: name, Feature: bytes.TrimPrefix(feature, []byte(byteOrderMark))}
	file := name + ".feature"
	newID := (&messages.Incrementing{}).NewId
	document, err := gherkin.ParseGherkinDocument(bytes.NewReader(suite.Feature), newID)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	if document.Feature == nil {
		return nil, fmt.Errorf("%s has no Feature line", file)
	}

	rows := map[string]Vector{}
	for _, child := range document.Feature.Children {
		addRows(rows, child.Scenario, "")
		if rule := child.Rule; rule != nil {
			suite.Clauses = append(suite.Clauses, Clause{rule.Name, strings.Join(strings.Fields(rule.Description), " ")})
			for _, child := range rule.Children {
				addRows(rows, child.Scenario, rule.Name)
			}
		}
	}

	var problems []error
	byID := map[string]Vector{}
	for _, pickle := range gherkin.Pickles(*document, file, newID) {
		vector := rows[pickle.AstNodeIds[len(pickle.AstNodeIds)-1]]
		err := vector.readScenario(name, pickle)
		if first, taken := byID[vector.ID]; err == nil && taken {
			err = fmt.Errorf("%s has the same stem as %s on line %d: each vector needs its own", vector.Path, first.Path, first.Line)
		}
		if err != nil {
			problems = append(problems, fmt.Errorf("%s:%d: %w", file, vector.Line, err))
			continue
		}
		byID[vector.ID] = vector
		suite.Vectors = append(suite.Vectors, vector)
	}
	if len(problems) > 0 {
		return nil, errors.Join(problems...)
	}
	return suite, nil
}

// addRows notes what the expanded scenarios leave out, under the ID of the node that each comes from.
func addRows(rows map[string]Vector, scenario *messages.Scenario, clause string) {
	if scenario == nil {
		return
	}
	rows[scenario.Id] = Vector{Line: int(scenario.Location.Line), Clause: clause, Pins: scenario.Name}
	for _, examples := range scenario.Examples {
		for _, row := range examples.TableBody {
			vector := Vector{Line: int(row.Location.Line), Clause: clause}
			for i, heading := range examples.TableHeader.Cells {
				if strings.EqualFold(heading.Value, "pins") {
					vector.Pins = row.Cells[i].Value
				}
			}
			rows[row.Id] = vector
		}
	}
}

func (v *Vector) readScenario(suite string, pickle *messages.Pickle) error {
	for _, tag := range pickle.Tags {
		v.Tags = append(v.Tags, tag.Name)
	}
	var steps []string
	for _, step := range pickle.Steps {
		steps = append(steps, step.Text)
	}
	scenario, err := grammar.Parse(steps)
	if err != nil {
		return err
	}
	v.Checks = append(v.Checks, steps[2:]...)
	if scenario.Action == grammar.Canonicalize {
		v.Thin = scenario.Outcome == grammar.Thin
		err = v.readPage(scenario.Arguments[0], scenario.Arguments[1])
	} else {
		err = v.readOp(scenario.Arguments[0], scenario.Arguments[1])
	}
	if err != nil {
		return err
	}
	if !fs.ValidPath(v.Path) {
		return fmt.Errorf("input %q must be a plain path within vectors/%s", v.Path, suite)
	}
	if v.ID = withoutExtension(v.Path); suite != Canonicalize {
		v.ID = suite + "/" + v.ID
	}
	return nil
}

func (v *Vector) readPage(input, url string) error {
	v.Op, v.Path, v.Format = opCanonicalize, input, formatOf(input)
	v.URL = cmp.Or(url, DefaultBaseURL+path.Base(input))
	if v.Format == "" {
		return fmt.Errorf("input %q must be named NAME.html or NAME.md", input)
	}
	return nil
}

func (v *Vector) readOp(op, input string) error {
	v.Op, v.Path = op, input
	switch {
	case op == opCanonicalize:
		return fmt.Errorf("%q is no optional op: a page's step is \"the verifier canonicalizes\"", op)
	case path.Ext(input) != ".json" || strings.HasSuffix(input, ".expected.json"):
		return fmt.Errorf("input %q must be named NAME.json", input)
	}
	return nil
}
