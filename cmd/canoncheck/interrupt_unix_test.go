//go:build unix

package main

import (
	"context"
	"os"
	"os/exec"
	"testing"
	"time"
)

// No context reaches a write to a full pipe, so only the limit on tidying ends this command.
func TestAnInterruptEndsACommandThatIsStuck(t *testing.T) {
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
	if err := command.Run(); command.ProcessState.ExitCode() != exitUnknown {
		t.Errorf("got %v, want exit code 2", err)
	}
}
