package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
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

func TestRunCorrectsItsReportWhenStdoutIsClosed(t *testing.T) {
	read, write, err := os.Pipe()
	if err = errors.Join(err, read.Close()); err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(t.TempDir(), "report.json")
	command := exec.Command("canoncheck", "run", "--group", "decode", "-o", file)
	command.Stdout = write
	_ = errors.Join(command.Run(), write.Close()) // the exit code is judged below
	written, _ := os.ReadFile(file)
	if code := command.ProcessState.ExitCode(); code != exitUnknown || !strings.Contains(string(written), `"exitCode": 2`) {
		t.Errorf("exit code %d, and the report begins %.200s", code, written)
	}
}
