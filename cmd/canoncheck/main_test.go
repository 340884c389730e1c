package main

import (
	"errors"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// A test file adds to these in an init function.
var (
	// scriptPrograms are on the PATH of every script.
	scriptPrograms = map[string]func(){"canoncheck": main}
	// scriptCommands are the commands that scripts have besides testscript's own.
	scriptCommands = map[string]func(*testscript.TestScript, bool, []string){"exits": scriptExits}
	// scriptSetups run before every script.
	scriptSetups []func(*testscript.Env) error
)

func TestMain(m *testing.M) { testscript.Main(m, scriptPrograms) }

func TestScripts(t *testing.T) { runScripts(t, "testdata/script") }

// runScripts runs the scripts in a folder. $CHECKOUT is the root of the module.
func runScripts(t *testing.T, folder string) {
	checkout, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir:  folder,
		Cmds: scriptCommands,
		Setup: func(env *testscript.Env) error {
			env.Setenv("CHECKOUT", checkout)
			for _, setup := range scriptSetups {
				if err := setup(env); err != nil {
					return err
				}
			}
			return nil
		},
	})
}

// scriptExits is "exits CODE PROGRAM ARG…": like exec, but it wants that very exit code.
func scriptExits(script *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		script.Fatalf("usage: exits CODE PROGRAM [ARG...]")
	}
	code := 0
	err := script.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		script.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		script.Fatalf("exit code %d, want %s", code, args[0])
	}
}
