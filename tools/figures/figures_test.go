package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/canoncheck/canoncheck/tools/measurement"
)

const start = blockStart + "a.md -->\n"

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

// checkout makes a small checkout with one measurement, and writes its figures.
func checkout(t *testing.T) {
	hints, err := os.ReadFile("../../" + measurement.HintsPath)
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	write(t, "features/canonicalize-v1.feature", "Feature: F\nScenario:\nWhen the verifier canonicalizes \"g/a.md\"\nThen it finds the page thin\n")
	write(t, "vectors/canonicalize-v1/g/a.md", "a")
	write(t, measurement.HintsPath, string(hints))
	write(t, measurement.Folder+"x.json", `{"figures": {"killed": 9999, "all": 10000}}`)
	write(t, templateFolder+"/a.md", "{{n .x.killed}} of {{n .x.all}}.\n")
	write(t, "README.md", "Before.\n"+start+blockEnd+"\nAfter.\n")
	if err := run(false); err != nil {
		t.Fatal(err)
	}
}

func TestOnlyTheBlockIsWritten(t *testing.T) {
	checkout(t)
	got, err := os.ReadFile("README.md")
	if want := "Before.\n" + start + "\n9,999 of 10,000.\n\n" + blockEnd + "\nAfter.\n"; err != nil || string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
	if err := run(true); err != nil {
		t.Error(err)
	}
}

func TestCheck(t *testing.T) {
	for name, test := range map[string]struct{ path, text, problem string }{
		"a typed figure":        {"README.md", start + "\n10,000 of 10,000.\n\n" + blockEnd + "\n", "README.md does not show"},
		"a block without end":   {"README.md", start + "Text.\n" + start + blockEnd + "\n", "needs a line"},
		"a figure that is gone": {templateFolder + "/a.md", "{{.x.other}}", `no entry for key "other"`},
		"a damaged measurement": {measurement.Folder + "x.json", "{", "x.json"},
	} {
		t.Run(name, func(t *testing.T) {
			checkout(t)
			write(t, test.path, test.text)
			if err := run(true); err == nil || !strings.Contains(err.Error(), test.problem) {
				t.Errorf("want the problem %q, got %v", test.problem, err)
			}
		})
	}
}
