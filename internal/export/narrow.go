package export

import (
	"bytes"

	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"

	"github.com/canoncheck/canoncheck/vectors"
)

// Narrow returns the suites that have a chosen vector, each with only those and their files.
// Their features are cut to match, since a feature is the list of its vectors.
func Narrow(suites []*vectors.Suite, chosen func(vectors.Vector) bool) ([]*vectors.Suite, error) {
	var narrowed []*vectors.Suite
	for _, suite := range suites {
		part := *suite
		part.Vectors = nil
		for _, v := range suite.Vectors {
			if !chosen(v) {
				continue
			}
			whole, err := suite.Read(v)
			if err != nil {
				return nil, err
			}
			part.Vectors = append(part.Vectors, whole)
		}
		if len(part.Vectors) == 0 {
			continue
		}
		if len(part.Vectors) < len(suite.Vectors) {
			var err error
			if part.Feature, err = cut(suite.Feature, part.Vectors); err != nil {
				return nil, err
			}
		}
		narrowed = append(narrowed, &part)
	}
	return narrowed, nil
}

// cut removes the rows of other vectors from a feature, and the tables, scenarios and rules that this leaves empty.
func cut(feature []byte, kept []vectors.Vector) ([]byte, error) {
	document, err := gherkin.ParseGherkinDocument(bytes.NewReader(feature), (&messages.Incrementing{}).NewId)
	if err != nil {
		return nil, err
	}
	stays := parts{}
	for _, v := range kept {
		stays[int64(v.Line)] = true
	}
	for _, child := range document.Feature.Children {
		stays.scenario(child.Scenario)
		if rule := child.Rule; rule != nil {
			used := false
			for _, child := range rule.Children {
				used = stays.scenario(child.Scenario) || used
			}
			stays.mark(rule.Tags, rule.Location, used)
		}
	}

	var out []byte
	staying, number := true, int64(0)
	for line := range bytes.Lines(feature) {
		number++
		if stay, starts := stays[number]; starts {
			staying = stay
		}
		if blank := string(line) == "\n"; staying && !blank || blank && !bytes.HasSuffix(out, []byte("\n\n")) {
			out = append(out, line...)
		}
	}
	return out, nil
}

// parts says of each line that starts a part of a feature whether the part stays.
type parts map[int64]bool

func (p parts) mark(tags []*messages.Tag, start *messages.Location, stays bool) bool {
	if len(tags) > 0 {
		start = tags[0].Location
	}
	p[start.Line] = stays
	return stays
}

func (p parts) scenario(scenario *messages.Scenario) bool {
	if scenario == nil {
		return false
	}
	used := p[scenario.Location.Line]
	for _, examples := range scenario.Examples {
		hasRow := false
		for _, row := range examples.TableBody {
			hasRow = p.mark(nil, row.Location, p[row.Location.Line]) || hasRow
		}
		used = p.mark(examples.Tags, examples.Location, hasRow) || used
	}
	return p.mark(scenario.Tags, scenario.Location, used)
}
