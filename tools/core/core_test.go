package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/internal/run/hint"
	"github.com/canoncheck/canoncheck/internal/run/selection"
	"github.com/canoncheck/canoncheck/tools/mistakes/habit"
	"github.com/canoncheck/canoncheck/vectors"
)

func embedded(t *testing.T) (*vectors.Suite, hint.Record) {
	suite, err := vectors.Embedded(vectors.Canonicalize)
	if err != nil {
		t.Fatal(err)
	}
	hints, err := hint.Embedded()
	if err != nil {
		t.Fatal(err)
	}
	return suite, hints
}

// The results of the named mistakes are always current, so this holds the core without the real pages.
func TestTheCoreCatchesWhatChangesRealPagesAndSparesOtherParsers(t *testing.T) {
	suite, hints := embedded(t)
	var core []string
	for _, v := range suite.Vectors {
		if slices.Contains(v.Tags, selection.Core) {
			core = append(core, v.ID)
			if objection := plainObjection(v, hints); objection != "" {
				t.Errorf("%s may not be in the core: %s", v.ID, objection)
			}
		}
	}
	if err := check(core, hints); err != nil {
		t.Error(err)
	}
	for _, mistake := range otherParsers {
		if changed, counted := hints.RealPages.Changed[mistake]; changed > 0 || !counted {
			t.Errorf("%s passes the core, and changes %d real pages (counted: %t)", mistake, changed, counted)
		}
	}
}

func TestABadCoreIsRefused(t *testing.T) {
	_, hints := embedded(t)
	if err := check(nil, hints); err == nil || !strings.Contains(err.Error(), "linkedom changes a real page") {
		t.Errorf("an empty core gives %v", err)
	}
	if err := check(make([]string, mostVectors+1), hints); err == nil || !strings.Contains(err.Error(), "may have 700") {
		t.Errorf("a large core gives %v", err)
	}
	hints.RealPages.Changed = nil
	if err := check(nil, hints); err == nil || !strings.Contains(err.Error(), "has not been tried") {
		t.Errorf("a mistake that was never tried on the pages gives %v", err)
	}
}

func TestTaggingChangesNothingElse(t *testing.T) {
	suite, _ := embedded(t)
	var some, now []string
	want := map[string][]string{}
	for i, v := range suite.Vectors {
		if slices.Contains(v.Tags, selection.Core) {
			now = append(now, v.ID)
		}
		want[v.ID] = slices.DeleteFunc(append(v.Tags, v.Clause, v.Pins, v.URL), func(tag string) bool { return tag == selection.Core })
		if i%7 == 0 {
			some, want[v.ID] = append(some, v.ID), append(want[v.ID], selection.Core)
		}
		slices.Sort(want[v.ID])
	}
	retagged, err := vectors.Parse(suite.Name, []byte(tagged(string(suite.Feature), suite, some)))
	if err != nil {
		t.Fatal(err)
	}
	got := map[string][]string{}
	for _, v := range retagged.Vectors {
		got[v.ID] = slices.Sorted(slices.Values(append(v.Tags, v.Clause, v.Pins, v.URL)))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if once := tagged(string(suite.Feature), suite, now); tagged(once, suite, now) != once {
		t.Error("tagging the same core again changes the feature")
	}
}

func TestTreesAreComparedButForTheOrderOfAttributes(t *testing.T) {
	root, err := habit.ParseByXNet(`<!doctype html><!--c--><a title="t" href="h">x y</a><svg><use xlink:href="#a"/>`)
	const jsdom = "<!doctype html>\n<!--c-->\n<html>\n <head>\n <body>\n  <a title=\"t\" href=\"h\">\n   \"x y\"\n  <svg svg>\n   <svg use xlink:href=\"#a\">\n"
	got := sortAttributes(string(dump(nil, root, "")))
	if err != nil || got != sortAttributes(jsdom) || got == sortAttributes(strings.Replace(jsdom, `"t"`, `"u"`, 1)) {
		t.Errorf("got %v:\n%s", err, got)
	}
}
