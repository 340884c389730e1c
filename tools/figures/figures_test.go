package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/canoncheck/canoncheck/tools/record"
)

const (
	feature  = "features/canonicalize-v1.feature"
	scenario = "Scenario:\nWhen the verifier canonicalizes \"g/%.md\"\nThen it finds the page thin\n"
	start    = blockStart + "a.md -->\n"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func setVectors(t *testing.T, names ...string) {
	text := "Feature: F\n"
	for _, name := range names {
		text += strings.ReplaceAll(scenario, "%", name)
		write(t, "vectors/canonicalize-v1/g/"+name+".md", name)
	}
	write(t, feature, text)
}

// checkout makes a small checkout with one record, and writes its figures.
func checkout(t *testing.T, quick bool) {
	t.Chdir(t.TempDir())
	setVectors(t, "a")
	write(t, "vectors/frozen.lock", "")
	write(t, record.HintsPath, `{"version": 1}`)
	write(t, "tools/x/x.go", "package x\n\nconst A = 1\n")
	write(t, templateFolder+"/a.md", "{{n .x.killed}} is {{percent .x.killed .x.all}}.\n")
	write(t, "README.md", "Before.\n"+start+blockEnd+"\nAfter.\n")
	suite, err := record.Suite()
	if err != nil {
		t.Fatal(err)
	}
	basis, err := record.BasisOf(suite, "tools/x")
	if err == nil {
		figures := map[string]int{"killed": 9999, "all": 10000}
		err = record.Record{Command: "make x", Quick: quick, MeasuredOn: basis, Figures: figures}.Write("tools/x/x" + record.Suffix)
	}
	if err == nil {
		err = run(io.Discard, false)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestOnlyTheBlockIsWritten(t *testing.T) {
	checkout(t, false)
	got, err := os.ReadFile("README.md")
	if want := "Before.\n" + start + "\n9,999 is 99.9%.\n\n" + blockEnd + "\nAfter.\n"; err != nil || string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestCheck(t *testing.T) {
	edit := func(path, text string) func(*testing.T) { return func(t *testing.T) { write(t, path, text) } }
	addVector := func(t *testing.T) { setVectors(t, "a", "b") }
	for name, test := range map[string]struct {
		quick         bool
		change        func(*testing.T)
		problem, note string
	}{
		"a comment":             {true, edit("tools/x/x.go", "// Package x.\npackage x\n\n// A.\nconst A = 1\n"), "", ""},
		"a test":                {true, edit("tools/x/x_test.go", "package x\n"), "", ""},
		"quick, code":           {true, edit("tools/x/x.go", "package x\n\nconst A = 2\n"), "tools/x has changed: run `make x`", ""},
		"quick, a new vector":   {true, addVector, "the vectors have changed", ""},
		"long, code":            {false, edit("tools/x/x.go", "package x\n\nconst A = 2\n"), "", "tools/x has changed"},
		"long, a new vector":    {false, addVector, "", ""},
		"long, a thaw":          {false, edit("vectors/frozen.lock", "vector g/a\n  thawed \"why\"\n"), "", "a vector was thawed"},
		"a typed figure":        {false, edit("README.md", start+"\n10,000 is 100%.\n\n"+blockEnd+"\n"), "README.md does not show", ""},
		"a block without end":   {false, edit("README.md", start+"Text.\n"+start+blockEnd+"\n"), "needs a line", ""},
		"a figure that is gone": {false, edit(templateFolder+"/a.md", "{{.x.other}}"), `no entry for key "other"`, ""},
		"a later format":        {false, edit("tools/x/x"+record.Suffix, `{"formatVersion": 2}`), "formatVersion 2", ""},
	} {
		t.Run(name, func(t *testing.T) {
			checkout(t, test.quick)
			test.change(t)
			var notes strings.Builder
			err := run(&notes, true)
			if (err == nil) != (test.problem == "") || err != nil && !strings.Contains(err.Error(), test.problem) {
				t.Errorf("want the problem %q, got %v", test.problem, err)
			}
			if (notes.Len() == 0) != (test.note == "") || !strings.Contains(notes.String(), test.note) {
				t.Errorf("want the note %q, got %q", test.note, &notes)
			}
		})
	}
}
