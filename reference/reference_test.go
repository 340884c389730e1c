package reference

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func ExampleLookup() {
	procedure, err := Lookup(SchemaUID, 1)
	if err != nil {
		panic(err)
	}
	result, err := procedure.Run([]byte("Too short.\r\n"), "https://example.org/", Markdown)
	fmt.Printf("%s %q %v %v\n", procedure.Identifier, result.Markdown, result.Thin, err)
	// Output: wuzzy/crawl-experimental "Too short.\n" true <nil>
}

func ExampleForVersion() {
	procedure, err := ForVersion(DefaultVersion)
	if err != nil {
		panic(err)
	}
	result, err := procedure.Run([]byte("Too short.\r\n"), "https://example.org/", Markdown)
	fmt.Println(procedure.Suite, result.Thin, err)
	// Output: canonicalize-v1 true <nil>
}

func TestAnUnknownVersionListsTheKnownOnes(t *testing.T) {
	if _, err := ForVersion(0); !errors.Is(err, ErrUnknownProcedure) || !strings.Contains(err.Error(), "Known versions: 1") {
		t.Errorf("got %v", err)
	}
}

func TestEveryModulesRefusalIsErrLimit(t *testing.T) {
	own := errors.New("a later module's limit")
	p := Procedure{code: module{errLimit: own, run: func(context.Context, []byte, string, Format) (Result, error) { return Result{}, own }}}
	if _, err := p.Run(nil, "", HTML); !errors.Is(err, ErrLimit) || err.Error() != own.Error() {
		t.Errorf("got %v", err)
	}
}

type pair struct {
	schemaUID       string
	protocolVersion int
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
	all, err := index([]byte(`{"formatVersion": 1, "procedures": [{"identifier": "wuzzy/crawl", "protocolVersion": 2,
		"schemaUid": "0xAB", "firstVersion": 1, "module": "reference/v1"}]}`))
	if err != nil {
		t.Fatal(err)
	}
	got := map[pair]string{}
	for _, p := range all {
		got[pair{p.SchemaUID, p.Version}] = p.Identifier
		if !p.AnswersTo(1) || !p.AnswersTo(2) || p.AnswersTo(3) {
			t.Errorf("version %d must answer to 1 and 2 alone", p.Version)
		}
	}
	want := map[pair]string{{"0xab", 1}: "wuzzy/crawl-experimental", {"0xab", 2}: "wuzzy/crawl"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAnUnknownModuleIsNeverRunAsVersion1(t *testing.T) {
	_, err := index([]byte(`{"formatVersion": 1, "procedures": [{"protocolVersion": 9, "firstVersion": 9, "module": "reference/v9"}]}`))
	if err == nil || !strings.Contains(err.Error(), "reference/v9") {
		t.Errorf("got %v", err)
	}
}
