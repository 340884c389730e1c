package main

import (
	"maps"
	"strings"
	"testing"

	"github.com/canoncheck/canoncheck/tools/mistakes/catalogue"
	"github.com/canoncheck/canoncheck/vectors"
)

func checkout(t *testing.T) *state {
	t.Helper()
	t.Chdir("../..")
	s, err := readState()
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEveryMistakeHasAVectorThatCatchesIt(t *testing.T) {
	if _, err := checkout(t).witnesses(catalogue.All()); err != nil {
		t.Fatal(err)
	}
}

func TestAChangeOutdatesTheRecord(t *testing.T) {
	s := checkout(t)
	mistake, catcher := catalogue.All()[0], s.suite.Vectors[0].ID
	for want, change := range map[string]func(*state){
		"":                               func(*state) {},
		"such as " + catcher:             func(s *state) { s.now.Vectors[catcher] = "edited" },
		"gone: 1, such as " + catcher:    func(s *state) { delete(s.now.Vectors, catcher) },
		"gone: 1, such as new/vector":    func(s *state) { s.now.Vectors["new/vector"] = "0" },
		"gone: 1, such as " + mistake.ID: func(s *state) { s.now.Mistakes[mistake.ID] = "edited" },
		"reworded or gone: 1":            func(s *state) { s.record.Messages[mistake.ID] = "reworded" },
	} {
		fresh := s.recordedAfresh(t, map[string]failures{mistake.ID: {catcher: "0"}})
		change(fresh)
		if err := fresh.outdated(); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestAMistakeIsNotCaughtByAVectorThatIsGone(t *testing.T) {
	s := checkout(t)
	mistakes, catcher := catalogue.All()[:1], s.suite.Vectors[0].ID
	s = s.recordedAfresh(t, map[string]failures{mistakes[0].ID: {catcher: "0"}})
	if _, err := s.witnesses(mistakes); err != nil {
		t.Fatal(err)
	}
	s.suite = &vectors.Suite{Vectors: s.suite.Vectors[1:]}
	delete(s.now.Vectors, catcher)
	if _, err := s.witnesses(mistakes); err == nil || !strings.Contains(err.Error(), "no vector is known to catch "+mistakes[0].ID) {
		t.Errorf("got %v", err)
	}
}

// recordedAfresh returns the state just after a renewal that found these failures.
func (s *state) recordedAfresh(t *testing.T, failed map[string]failures) *state {
	t.Helper()
	fresh := *s
	fresh.record = s.newRecord(failed)
	fresh.now.Vectors, fresh.now.Mistakes = maps.Clone(s.now.Vectors), maps.Clone(s.now.Mistakes)
	return &fresh
}

func TestAVariantsSourceIsItsEntryAndWhatItNames(t *testing.T) {
	const source = "class Dom {\n  a = 1;\n\n  b = 2;\n}\n\n/** Other. */\nfunction other() {}\n\nconst variants = {\n" +
		"  dom: { module: Dom },\n  \"long-1.0\": {\n    source: [],\n  },\n  last: {},\n};\n"
	for id, want := range map[string]string{
		"dom":      "  dom: { module: Dom },\nclass Dom {\n  a = 1;\n\n  b = 2;\n}",
		"long-1.0": "  \"long-1.0\": {\n    source: [],\n  },\n",
		"long":     "",
	} {
		if got := variantSource(source, id); got != want {
			t.Errorf("%s: got %q, want %q", id, got, want)
		}
	}
}
