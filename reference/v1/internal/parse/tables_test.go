package parse

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

func TestSpecListsTheTables(t *testing.T) {
	page, err := os.ReadFile("../../../../docs/spec/v1/parse-tables.md")
	if err != nil {
		t.Fatal(err)
	}
	lines := func(text string) []string { return strings.Split(strings.TrimSpace(text), "\n") }
	names := func(table map[string]string) []string { return slices.Sorted(maps.Values(table)) }
	tables := []struct {
		name  string
		split func(string) []string
		want  []string
	}{
		{"quirky prefixes", lines, lines(quirkyPrefixes)},
		{"quirky prefixes without a system identifier", lines, quirkyPrefixesWithoutSystemID},
		{"quirky public identifiers", lines, quirkyPublicIDs},
		{"quirky system identifier", lines, []string{quirkySystemID}},
		{"SVG elements", strings.Fields, names(svgElements)},
		{"SVG attributes", strings.Fields, names(foreignAttributes[tree.SVG])},
		{"MathML attributes", strings.Fields, names(foreignAttributes[tree.MathML])},
	}
	blocks := regexp.MustCompile("(?s)```text\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	if len(blocks) != len(tables) {
		t.Fatalf("the spec has %d lists, want %d", len(blocks), len(tables))
	}
	for i, table := range tables {
		if diff := cmp.Diff(table.want, table.split(blocks[i][1])); diff != "" {
			t.Errorf("%s (-reference +spec):\n%s", table.name, diff)
		}
	}
}
