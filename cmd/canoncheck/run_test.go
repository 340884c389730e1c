package main

import (
	"errors"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/canoncheck/canoncheck/internal/testutil/misbehave"
)

func init() { scriptPrograms["misbehave"] = func() { misbehave.Main(os.Args[1:]) } }

func TestRunInterruptLeavesNoProcess(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a test cannot send an interrupt on Windows")
	}
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		awaitChild := misbehave.Tether(t)
		var stderr strings.Builder
		command := exec.Command("canoncheck", "run", "--jobs", "2", "--timeout", "1m", "--", "misbehave", "spawn-hang")
		command.Stderr = &stderr
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		firstGone, secondGone := awaitChild(), awaitChild()
		if err := command.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		if exit, ok := errors.AsType[*exec.ExitError](command.Wait()); !ok || exit.ExitCode() != exitUnknown || !strings.Contains(stderr.String(), "interrupted") {
			t.Errorf("%v: got %v, %q", signal, exit, stderr.String())
		}
		firstGone()
		secondGone()
	}
}
