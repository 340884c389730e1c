package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/canoncheck/canoncheck/internal/compare/docgen/webpage"
)

func run(args ...string) error {
	command := newCommand()
	command.SetArgs(args)
	return command.Execute()
}

func TestWritesEachPageUnderItsName(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new", "pages")
	if err := run("--seed", "7", "--count", "3", "--out", folder); err != nil {
		t.Fatal(err)
	}
	if files, err := os.ReadDir(folder); err != nil || len(files) != 3 {
		t.Errorf("%d files, want 3 (%v)", len(files), err)
	}
	page := webpage.New(7, 2)
	if body, err := os.ReadFile(filepath.Join(folder, page.Name+".html")); err != nil || !bytes.Equal(body, page.Body) {
		t.Errorf("%s is not the generated page (%v)", page.Name, err)
	}
}

func TestAsksForAFolder(t *testing.T) {
	if err := run("--count", "1"); err == nil || !strings.Contains(err.Error(), "--out") {
		t.Errorf("error = %v, want one that names --out", err)
	}
}
