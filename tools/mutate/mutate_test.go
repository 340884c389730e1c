package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/tools/mutate/schema"
	"github.com/canoncheck/canoncheck/tools/mutate/trial"
)

const listsFile, codeFile = "/v1/convert/lists.go", "/v1/convert/code.go"

func newMutant(key, killedBy string) *mutant {
	return &mutant{Mutant: schema.Mutant{Kind: schema.Constant, File: listsFile, Line: 7, Key: key}, killedBy: killedBy}
}

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestVerdict(t *testing.T) {
	whole := selection{[]string{listsFile}, []string{listsFile}}
	part := selection{[]string{listsFile, codeFile}, []string{listsFile}}
	const reason = "f: 1 → 2 :: It only sizes a buffer.\n"
	for _, c := range []struct {
		name, lines, exposedBy string
		files                  selection
		met                    bool
		want                   string
	}{
		{"explained", reason, "", whole, true, "kill 1 of 2 mutants. Survivors: 1 explained, 0 unexplained"},
		{"saved on Windows", "\uFEFF# Note\r\n\r\nf: 1 → 2 :: Why.\r\n", "", whole, true, "1 explained"},
		{"unexplained", "", "", whole, false, "convert/lists.go:7 (0)\tf: 1 → 2 ::\n"},
		{"stale", reason + "g: gone :: Why.", "", whole, false, "convert.txt:2: no such mutant: g: gone"},
		{"of another file", reason + "g: gone :: Why.", "", part, true, "Other problems: 0"},
		{"killed after all", reason + "f: 1 → 0 :: Why.", "", whole, false, "delete the explanation, since lists/start kills f: 1 → 0"},
		{"a false excuse", reason, "page.html", whole, false, "needs a vector, since page.html kills f: 1 → 2"},
		{"no reason", "f: 1 → 2 ::", "", whole, false, "convert.txt:1: want a key"},
		{"twice", reason + reason, "", whole, false, "convert.txt:2: a second explanation"},
	} {
		folder := t.TempDir()
		write(t, filepath.Join(folder, "convert.txt"), c.lines)
		b := bench{mutants: []*mutant{newMutant("f: 1 → 2", ""), newMutant("f: 1 → 0", "lists/start")}}
		b.mutants[0].exposedBy = c.exposedBy
		var out strings.Builder
		stale, err := explain(folder, c.files, b.mutants)
		if err == nil {
			err = b.report(&out, 1, stale, nil)
		}
		if err != nil && !errors.Is(err, errNotMet) {
			out.WriteString(err.Error())
		}
		if (err == nil) != c.met || !strings.Contains(out.String(), c.want) {
			t.Errorf("%s: error %v, and want %q in:\n%s", c.name, err, c.want, out.String())
		}
	}
}

func TestResultsStandUntilSourceOrVectorsChange(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "go.mod", "")
	m := newMutant("f: 1 → 0", "lists/start")
	open := func(source, want string) *journal {
		write(t, "lists.go", source)
		j, err := openJournal("cache", []string{"lists.go"}, []trial.Case{{Name: "lists/start", Want: want}})
		if err != nil {
			t.Fatal(err)
		}
		return j
	}
	first := open("source", "hash")
	if err := errors.Join(first.note(m, m.killedBy), first.save()); err != nil {
		t.Fatal(err)
	}
	for state, stands := range map[[2]string]bool{{"source", "hash"}: true, {"edited", "hash"}: false, {"source", "other"}: false} {
		if killer, current := open(state[0], state[1]).lookUp(m); killer != m.killedBy || current != stands {
			t.Errorf("%v: got %q, %t", state, killer, current)
		}
	}
}

func TestSelectFiles(t *testing.T) {
	t.Chdir("../..")
	for _, arg := range []string{"limit", "limit/limit.go", "./reference/v1/internal/limit/"} {
		s, err := selectFiles([]string{arg})
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, path := range s.chosen {
			got = append(got, shortPath(path))
		}
		if diff := cmp.Diff([]string{"limit/limit.go"}, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", arg, diff)
		}
	}
	if _, err := selectFiles([]string{"imit"}); err == nil {
		t.Error("a part of a name selected something")
	}
}
