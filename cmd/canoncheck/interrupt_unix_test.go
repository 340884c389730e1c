//go:build unix

package main

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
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
