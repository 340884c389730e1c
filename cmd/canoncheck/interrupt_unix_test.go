//go:build unix

package main

import (
	"bufio"
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
)

// No context reaches a write to a full pipe, so only a second interrupt ends this command.
func TestASecondInterruptEndsACommandThatIsStuck(t *testing.T) {
	t.Parallel()
	unread, full, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = unread.Close(), full.Close() }()
	if err := full.SetWriteDeadline(time.Now().Add(500 * time.Millisecond)); err != nil {
		t.Fatal(err)
	}
	if _, err := full.Write(make([]byte, 4<<20)); !os.IsTimeout(err) {
		t.Fatalf("the pipe did not fill up: %v", err)
	}

	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	command := exec.CommandContext(ctx, "canoncheck", "compare", "--random", "1", "--out", "", "--", "sh", "-c", "kill -INT $PPID; cat")
	command.Stdout = full
	stderr, _ := command.StderrPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	if line, _ := bufio.NewReader(stderr).ReadString('\n'); !strings.Contains(line, "Interrupt again") {
		t.Errorf("after the first interrupt it says %q", line)
	}
	_ = command.Process.Signal(os.Interrupt)
	if err := command.Wait(); command.ProcessState.ExitCode() != exitUnknown {
		t.Errorf("got %v, want exit code 2", err)
	}
}

// inShell runs a script in an empty folder, where signaller is a verifier that signals its parent and then serves.
func inShell(t *testing.T, script string) (folder string, code int) {
	t.Helper()
	t.Parallel()
	shell := exec.Command("sh", "-c", `echo 'kill -$1 $PPID; exec canoncheck serve' >signaller; echo conformant >report.json; `+script)
	shell.Dir = t.TempDir()
	out, _ := shell.CombinedOutput()
	t.Logf("%s", out)
	return shell.Dir, shell.ProcessState.ExitCode()
}

func TestAnIgnoredHangupStaysIgnored(t *testing.T) {
	if _, code := inShell(t, `trap '' HUP; canoncheck run --run thin-80 -- sh signaller HUP`); code != 0 {
		t.Errorf("exit code %d", code)
	}
}

func TestAKillLeavesNoEarlierReport(t *testing.T) {
	folder, _ := inShell(t, `canoncheck run --run thin-80 -o report.json -- sh signaller KILL`)
	if report, err := os.ReadFile(folder + "/report.json"); err == nil {
		t.Errorf("report.json holds %q", report)
	}
}

func TestAnInterruptLeavesNoTemporaryFile(t *testing.T) {
	for name, args := range map[string][]string{"generate": {"generate", "--vectors"}, "export": {"export"}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			for i := 0; i < 500 && name == "generate"; i++ {
				if err := os.WriteFile(filepath.Join(folder, strconv.Itoa(i)+".md"), []byte(strings.Repeat("word ", 30)), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			temps := func() (n int) {
				_ = filepath.WalkDir(folder, func(file string, _ fs.DirEntry, _ error) error {
					if atomicfile.IsTemp(file) {
						n++
					}
					return nil
				})
				return n
			}
			running, exited := context.WithCancel(t.Context())
			command := exec.Command("canoncheck", append(args, folder)...)
			if err := command.Start(); err != nil {
				t.Fatal(err)
			}
			go func() { _ = command.Wait(); exited() }()
			for running.Err() == nil && temps() == 0 {
				time.Sleep(time.Millisecond)
			}
			_ = command.Process.Signal(syscall.SIGTERM)
			<-running.Done()
			if n := temps(); n > 0 {
				t.Errorf("%d temporary files are left", n)
			}
			if outputs, _ := filepath.Glob(folder + "/*.hash"); len(outputs)%500 != 0 {
				t.Errorf("%d of 500 vectors have outputs", len(outputs))
			}
		})
	}
}
