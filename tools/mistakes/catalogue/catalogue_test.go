package catalogue

import (
	"os"
	"strings"
	"testing"

	"github.com/canoncheck/canoncheck/tools/mistakes/patch"
)

func TestEveryEditFindsItsAnchor(t *testing.T) {
	source, err := patch.Open("../../../reference/v1")
	if err != nil {
		t.Fatal(err)
	}
	variants, err := os.ReadFile("../javascript/variant.ts")
	if err != nil {
		t.Fatal(err)
	}
	for _, m := range All() {
		if err := source.Add(m.ID, m.Edits); err != nil {
			t.Error(err)
		}
		if m.JavaScript && !strings.Contains(string(variants), m.ID) {
			t.Errorf("variant.ts lacks %s", m.ID)
		}
	}
}

func TestIDsAreUnique(t *testing.T) {
	seen := map[string]bool{}
	for _, m := range All() {
		if seen[m.ID] {
			t.Errorf("two mistakes are called %s", m.ID)
		}
		seen[m.ID] = true
	}
}
