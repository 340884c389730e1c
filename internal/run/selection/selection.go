// Package selection chooses vectors by ID, tag, group and clause.
package selection

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/registry"
	"github.com/canoncheck/canoncheck/vectors"
)

// Criteria must all hold for a vector to be chosen. An empty one always holds.
type Criteria struct {
	Run    string // a regular expression that matches somewhere in the ID
	Tags   string // a tag expression
	Group  string
	Clause string // a clause, or a stage: the part of its name before the dot
}

// Compile returns the test for a vector. A tag, group or clause that the suites
// lack is an error, since a misspelt name would choose the wrong vectors in silence.
func (c Criteria) Compile(suites []*vectors.Suite) (func(vectors.Vector) bool, error) {
	pattern, err := regexp.Compile(c.Run)
	if err != nil {
		return nil, fmt.Errorf("--run takes a regular expression: %w", err)
	}
	var all []vectors.Vector
	tags := slices.Clone(standardTags)
	for _, suite := range suites {
		all = append(all, suite.Vectors...)
		for _, vector := range suite.Vectors {
			tags = append(tags, Tags(vector)...)
		}
	}
	hasTags, err := parseTags(c.Tags, slices.Compact(slices.Sorted(slices.Values(tags))))
	if err != nil {
		return nil, fmt.Errorf("--tags %q: %w", c.Tags, err)
	}
	switch {
	case c.Group != "" && !slices.ContainsFunc(all, c.inGroup):
		return nil, fmt.Errorf("there is no group %q. See: canoncheck list --by group", c.Group)
	case c.Clause != "" && !slices.ContainsFunc(all, c.inClause):
		return nil, fmt.Errorf("there is no clause %q. See: canoncheck list --by clause", c.Clause)
	}
	return func(v vectors.Vector) bool {
		return pattern.MatchString(v.ID) && hasTags(Tags(v)) && c.inGroup(v) && c.inClause(v)
	}, nil
}

func (c Criteria) inGroup(v vectors.Vector) bool {
	return c.Group == "" || strings.EqualFold(Group(v), strings.TrimSuffix(c.Group, "/"))
}

func (c Criteria) inClause(v vectors.Vector) bool {
	return c.Clause == "" || strings.EqualFold(v.Clause, c.Clause) || strings.EqualFold(Stage(v.Clause), c.Clause)
}

// Core tags the vectors that real pages depend on.
const Core = "@core"

// standardTags may be named whatever the vectors are.
var standardTags = []string{Core, "@html", "@markdown", "@strip", "@thin"}

// Tags returns a vector's tags in the feature, and those that its format and outcome imply.
func Tags(v vectors.Vector) []string {
	tags := append([]string{}, v.Tags...)
	if v.Format != "" {
		tags = append(tags, "@"+v.Format)
	}
	if v.Thin {
		tags = append(tags, "@thin")
	}
	slices.Sort(tags)
	return slices.Compact(tags)
}

// Group returns the part of a vector's ID before the slash, if there is one.
// The name of a later procedure's suite, with which its IDs start, is passed over.
func Group(v vectors.Vector) string {
	group, rest, ok := strings.Cut(v.ID, "/")
	if registry.VersionOfSuite(group) != 0 && rest == strings.TrimSuffix(v.Path, path.Ext(v.Path)) {
		group, _, ok = strings.Cut(rest, "/")
	}
	if !ok {
		return ""
	}
	return group
}

// Stage returns the part of a clause's name before the dot.
func Stage(clause string) string {
	stage, _, _ := strings.Cut(clause, ".")
	return stage
}
