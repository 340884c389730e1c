package main

import (
	"regexp"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/run/selection"
	"github.com/canoncheck/canoncheck/vectors"
)

// A tag applies to a whole table, so a scenario has one table for the core and one for the rest.
var (
	table  = regexp.MustCompile(`\n(?: +(@.*)\n)?( +)(Examples:.*\n +\|.*\n)((?: +\|.*\n)*)`)
	tables = regexp.MustCompile(`(?:` + table.String() + `)+`)
)

// tagged returns the feature with just these vectors tagged @core. No other tag changes.
func tagged(feature string, suite *vectors.Suite, core []string) string {
	inCore := map[string]bool{}
	for _, v := range suite.Vectors {
		inCore[v.Path] = slices.Contains(core, v.ID)
	}
	return tables.ReplaceAllStringFunc(feature, func(scenario string) string {
		var heads []string
		rows := map[string]string{}
		for _, match := range table.FindAllStringSubmatch(scenario, -1) {
			others := slices.DeleteFunc(strings.Fields(match[1]), func(tag string) bool { return tag == selection.Core })
			plain, marked := head(match[2], others, match[3]), head(match[2], append(others, selection.Core), match[3])
			if !slices.Contains(heads, plain) {
				heads = append(heads, plain, marked)
			}
			for row := range strings.Lines(match[4]) {
				if inCore[strings.TrimSpace(strings.Split(row, "|")[1])] {
					rows[marked] += row
				} else {
					rows[plain] += row
				}
			}
		}
		var text strings.Builder
		for _, head := range heads {
			if rows[head] != "" {
				text.WriteString(head + rows[head])
			}
		}
		return text.String()
	})
}

func head(indent string, tags []string, columns string) string {
	if len(tags) == 0 {
		return "\n" + indent + columns
	}
	return "\n" + indent + strings.Join(tags, " ") + "\n" + indent + columns
}
