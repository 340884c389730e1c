//go:build crosscheck

package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestOtherFrameworks runs the examples in examples/export. It needs node, and pytest from .ci/tools or the PATH.
func TestOtherFrameworks(t *testing.T) {
	checkout, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Files: []string{"testdata/frameworks.txtar"},
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", env.Getenv("PATH")+string(os.PathListSeparator)+filepath.Join(checkout, ".cache", "tools", "bin"))
			return os.CopyFS(env.WorkDir, os.DirFS(filepath.Join(checkout, "examples", "export")))
		},
	})
}
