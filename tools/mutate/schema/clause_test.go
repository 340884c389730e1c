package schema_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/tools/mutate/schema"
)

func TestClauseIsTheNearestCitation(t *testing.T) {
	want := map[string]string{ // by the string that is mutated
		"file": "a.file", "doc": "a.doc", "case": "a.case", "line": "a.line",
		"above": "a.above", "element": "a.element", "next": "a.above",
		"constant": "a.constant", "group": "a.group", "plain": "a.doc", "none": "",
	}
	labels := map[string]bool{}
	for _, clause := range want {
		labels[clause] = true
	}
	got := map[string]string{}
	for _, m := range must(schema.Make("./testdata/cited", schema.Options{Selected: func(string) bool { return true }, Labels: labels})).Mutants {
		if strings.Contains(m.Key, "//") {
			t.Errorf("the key %q has a comment", m.Key)
		}
		if m.Word != "" {
			got[m.Word] = m.Clause
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
