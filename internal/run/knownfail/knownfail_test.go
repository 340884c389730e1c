package knownfail

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/vectors"
)

var suites = []*vectors.Suite{{Vectors: []vectors.Vector{
	{ID: "thin/a", Path: "thin/a.md"}, {ID: "lists/b", Path: "lists/b.html"}, {ID: "lists/c", Path: "lists/c.html"},
}}}

func read(t *testing.T, text string) (List, error) {
	path := filepath.Join(t.TempDir(), "known.txt")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return Read(path, suites)
}

func TestFilesAsUsersSaveThem(t *testing.T) {
	sample, err := os.ReadFile("testdata/version-1.txt")
	if err != nil {
		t.Fatal(err)
	}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(sample)
	for _, text := range []string{
		string(sample),
		string(utf16),
		"\uFEFFthin/a\r\n\r\n# note\r\nlists/b\r\n",
		"thin/a\rlists/b",
		"  Thin/A \t\nlists\\b.html\nthin/a\n#lists/c\n",
	} {
		list, err := read(t, text)
		if err != nil || !list.Expects("thin/a") || !list.Expects("lists/b") || list.Allows("lists/c") || list.Missing() != nil {
			t.Errorf("%q gave %+v, %v", text, list, err)
		}
	}
}

func TestNewerVersionIsRefused(t *testing.T) {
	if _, err := read(t, "# canoncheck known failures, version 2\nthin/a\n"); err == nil || !strings.Contains(err.Error(), "version 2") {
		t.Errorf("got %v", err)
	}
}

func TestUpdatedKeepsCommentsAndWhatDidNotRun(t *testing.T) {
	list, _ := read(t, "# mine\r\nthin/a # why\r\n\r\nlists/b\r\ngone/x\r\n")
	got := list.Updated(steps.Results{Features: []steps.Feature{{Results: []steps.Result{
		{Vector: suites[0].Vectors[1], Status: steps.Passed},
		{Vector: suites[0].Vectors[2], Status: steps.Failed},
	}}}})
	if diff := cmp.Diff("# canoncheck known failures, version 1\n# mine\nthin/a # why\n\nlists/c\n", string(got)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestIsForeign(t *testing.T) {
	for text, want := range map[string]bool{"": false, "thin/a\ngone/x": false, header + "\ngone/x": false, "# Title\nSome prose.": true} {
		if list, _ := read(t, text); list.IsForeign() != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func TestPatternsAndMarks(t *testing.T) {
	const pass, fail = steps.Passed, steps.Failed
	for _, test := range []struct {
		line   string
		b, c   steps.Status // of lists/b and lists/c; empty if not selected
		stale  bool
		update string
	}{
		{"lists/*", pass, fail, false, "lists/*\n"},
		{`LISTS\*.html # all`, fail, pass, false, `LISTS\*.html # all` + "\n"},
		{"lists/*", pass, pass, true, ""},
		{"lists/*", pass, steps.NotOffered, true, ""},
		{"lists/*", pass, "", false, "lists/*\n"},
		{"lists/*", pass, steps.NotRun, false, "lists/*\n"},
		{"*/b", fail, fail, false, "*/b\nlists/c\n"},
		{"? lists/b", pass, pass, false, "? lists/b\n"},
		{"?lists/*", pass, pass, false, "?lists/*\n"},
	} {
		list, err := read(t, test.line)
		if err != nil || !list.Allows("lists/b") || list.Expects("lists/b") || list.Allows("thin/a") || list.Missing() != nil {
			t.Errorf("%q gave %+v, %v", test.line, list, err)
		}
		results := steps.Results{Features: []steps.Feature{{Results: []steps.Result{
			{Vector: suites[0].Vectors[1], Status: test.b}, {Vector: suites[0].Vectors[2], Status: test.c},
		}}}}
		stale, update := list.PassedPatterns(results), string(list.Updated(results))
		if (stale != nil) != test.stale || update != header+"\n"+test.update {
			t.Errorf("%+v: stale %q, updated to %q", test, stale, update)
		}
	}
	if list, _ := read(t, "gone/*\n? gone/x\nlists/(*\n?"); len(list.Missing()) != 4 {
		t.Errorf("missing: got %q", list.Missing())
	}
}
