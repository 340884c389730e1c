package catalogue

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/internal/run/hint"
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

func TestEveryMistakeFailsTheSuite(t *testing.T) {
	record, err := hint.Embedded()
	if err != nil {
		t.Fatal(err)
	}
	hints, failures := map[string]string{}, record.Failures()
	for _, m := range All() {
		if _, repeated := hints[m.ID]; repeated {
			t.Errorf("two mistakes are called %s", m.ID)
		}
		if hints[m.ID] = m.Hint; len(failures[m.ID]) == 0 {
			t.Errorf("no vector is known to catch %s: add one, and run `make mistakes`", m.ID)
		}
	}
	if diff := cmp.Diff(hints, record.Messages); diff != "" {
		t.Errorf("run `make mistakes` (-catalogue +record):\n%s", diff)
	}
}
