package reference

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

func ExampleLookup() {
	procedure, err := Lookup(SchemaUID, 1)
	if err != nil {
		panic(err)
	}
	result, err := procedure.Canonicalize([]byte("Too short.\r\n"), "https://example.org/", v1.Markdown)
	fmt.Printf("%s %q %v %v\n", procedure.Identifier, result.Markdown, result.Thin, err)
	// Output: wuzzy/crawl-experimental "Too short.\n" true <nil>
}

func TestLookupIgnoresTheCaseOfHex(t *testing.T) {
	if _, err := Lookup(strings.ToUpper(SchemaUID), 1); err != nil {
		t.Error(err)
	}
}

func TestLookupRefusesAnUnknownPairByName(t *testing.T) {
	for _, p := range []pair{{SchemaUID, 0}, {SchemaUID, 255}, {SchemaUID, -1}, {"0x" + strings.Repeat("ab", 32), 1}, {"", 1}} {
		_, err := Lookup(p.schemaUID, p.protocolVersion)
		name := fmt.Sprintf("schema %q, protocolVersion %d", p.schemaUID, p.protocolVersion)
		if !errors.Is(err, ErrUnknownProcedure) || !strings.Contains(err.Error(), name) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAFrozenProcedureKeepsItsExperimentalVersion(t *testing.T) {
	byPair, err := index([]byte(`{"procedures": [{"identifier": "wuzzy/crawl", "protocolVersion": 2,
		"schemaUid": "0xAB", "firstVersion": 1, "module": "reference/v1"}]}`))
	if err != nil {
		t.Fatal(err)
	}
	got := map[pair]string{}
	for p, procedure := range byPair {
		got[p] = procedure.Identifier
	}
	want := map[pair]string{{"0xab", 1}: "wuzzy/crawl-experimental", {"0xab", 2}: "wuzzy/crawl"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAnUnknownModuleIsNeverRunAsVersion1(t *testing.T) {
	_, err := index([]byte(`{"procedures": [{"protocolVersion": 9, "firstVersion": 9, "module": "reference/v9"}]}`))
	if err == nil || !strings.Contains(err.Error(), "reference/v9") {
		t.Errorf("got %v", err)
	}
}
