package hint

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// span returns the IDs of the vectors from first up to, but not including, end.
func span(first, end int) []string {
	var ids []string
	for i := first; i < end; i++ {
		ids = append(ids, fmt.Sprintf("g%d/v%03d", i/50, i))
	}
	return ids
}

func smallRecord() Record {
	record := Record{Messages: map[string]string{"narrow": "looks narrow"}, Vectors: map[string]string{}}
	for _, id := range span(0, 400) {
		record.Vectors[id] = ""
	}
	for mistake, ids := range map[string][]string{
		"narrow": span(0, 3), "wide": span(0, 20), "other": span(100, 106), "everything": span(0, 400),
	} {
		for _, id := range ids {
			record.Vectors[id] += " " + mistake
		}
	}
	return record
}

func names(hints []Hint) []string {
	var ids []string
	for _, hint := range hints {
		ids = append(ids, hint.ID)
	}
	return ids
}

func TestDiagnose(t *testing.T) {
	all := span(0, 400)
	for _, c := range []struct {
		name              string
		failed, ran, want []string
	}{
		{"no failure", nil, all, nil},
		{"nothing ran", nil, nil, nil},
		{"a subset of a wider mistake", span(0, 3), all, []string{"narrow"}},
		{"a superset of a narrower one", span(0, 20), all, []string{"wide"}},
		{"nearly the same set", span(4, 23), all, []string{"wide"}},
		{"two mistakes", slices.Concat(span(0, 3), span(100, 106)), all, []string{"other", "narrow"}},
		{"unrelated failures", span(200, 205), all, nil},
		{"a small part of a mistake", span(10, 13), all, nil},
		{"everything fails", all, all, nil},
		{"a partial run", span(100, 102), span(60, 102), []string{"other"}},
		{"vectors newer than the record", slices.Concat(span(0, 3), span(400, 450)), span(0, 500), []string{"narrow"}},
	} {
		if diff := cmp.Diff(c.want, names(smallRecord().Diagnose(c.failed, c.ran))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", c.name, diff)
		}
	}
}

func TestHintExplainsOnlyItsOwnFailures(t *testing.T) {
	got := smallRecord().Diagnose(slices.Concat(span(300, 301), span(0, 3)), span(0, 400))
	if diff := cmp.Diff([]Hint{{ID: "narrow", Message: "looks narrow", Explains: span(0, 3)}}, got); diff != "" {
		t.Error(diff)
	}
}

func TestParse(t *testing.T) {
	if _, err := Embedded(); err != nil {
		t.Error(err)
	}
	if _, err := Parse([]byte(`{"version":2}`)); err == nil || !strings.Contains(err.Error(), "version 2") {
		t.Errorf("a newer record gave %v", err)
	}
}
