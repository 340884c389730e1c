package adapter_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/testutil/misbehave"
	"github.com/canoncheck/canoncheck/reference"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"misbehave": func() { misbehave.Main(os.Args[1:]) },
		"filter":    filter,
	})
}

func page(url, body string) adapter.Request {
	return adapter.Request{
		Op: adapter.OpCanonicalize, SchemaUID: reference.SchemaUID, ProtocolVersion: 1,
		Format: "markdown", URL: "https://example.org/" + url, Body: []byte(body),
	}
}

func start(t *testing.T, act string) *adapter.Process {
	process := &adapter.Process{Command: []string{"misbehave", act, "cue"}}
	t.Cleanup(func() { _ = process.Close() })
	return process
}

func wantFault(t *testing.T, err error, want string) {
	t.Helper()
	if _, ok := errors.AsType[*adapter.Fault](err); !ok || !strings.Contains(err.Error(), want) {
		t.Fatalf("got the error %v, want a fault with %q", err, want)
	}
}

func wantReference(t *testing.T, process *adapter.Process, request adapter.Request) {
	t.Helper()
	want, _ := adapter.Reference().Do(t.Context(), request)
	got, err := process.Do(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("reply (-want +got):\n%s", diff)
	}
}

func TestProcessAnswersAsTheReferenceDoes(t *testing.T) {
	process := start(t, "none")
	for _, body := range []string{"", "thin", "\xff\x00\u2028<&>" + strings.Repeat("words ", 1<<19)} {
		wantReference(t, process, page("a", body))
	}
	wantReference(t, process, adapter.Request{Op: "dance", Params: []byte("{\n}")})
}

func TestProcessNamesAFaultAndRestarts(t *testing.T) {
	for act, want := range map[string]string{
		"crash":        "exited before it answered canonicalize (exit status 7)\nits stderr:\n  | out of cheese",
		"hang":         "timed out: no reply to canonicalize within 200ms",
		"close-stdout": "closed its stdout",
		"blank":        "printed a blank line",
		"log":          "not a JSON object (logs belong on stderr): `working on it`",
		"wrong-id":     "wrong id: got 99999, want 3",
		"endless":      "a line that is too long, over 32 MiB",
	} {
		t.Run(act, func(t *testing.T) {
			t.Parallel()
			process := start(t, act)
			wantReference(t, process, page("before", "a"))
			if act == "hang" {
				process.Timeout = 200 * time.Millisecond
			}
			_, err := process.Do(t.Context(), page("cue", "b"))
			wantFault(t, err, want)
			process.Timeout = 0
			wantReference(t, process, page("after", "c"))
		})
	}
}

func TestTheTimeAllowedGrowsWithTheBody(t *testing.T) {
	t.Parallel()
	large := page("cue", "hang"+strings.Repeat(" ", 512<<10))
	process := start(t, "hang")
	process.Timeout = 20 * time.Millisecond
	for _, verifier := range []adapter.Verifier{process, &adapter.Oneshot{Command: []string{"filter"}, Timeout: process.Timeout}} {
		_, err := verifier.Do(t.Context(), large)
		wantFault(t, err, "within 160ms")
	}
	process = start(t, "none")
	process.Timeout = math.MaxInt64
	wantReference(t, process, large)
}

func TestProcessThatGivesNoHello(t *testing.T) {
	t.Parallel()
	for want, process := range map[string]*adapter.Process{
		"did not start: the command is empty":                                   {},
		"did not start: exec: ":                                                 {Command: []string{"no-such-verifier"}},
		"(exit status 9)\nits stderr:\n  | missing librar":                      start(t, "no-start"),
		"`> mine@1.0.0 start`. A package manager prints that: give it --silent": start(t, "npm"),
		"`Welcome!`":                    start(t, "banner"),
		"no reply to hello within 50ms": {Command: []string{"misbehave", "slow-start"}, StartTimeout: 50 * time.Millisecond},
	} {
		_, err := process.Hello(t.Context())
		wantFault(t, err, want)
	}
}

func TestStartingHasItsOwnBound(t *testing.T) {
	t.Parallel()
	process := start(t, "slow-start")
	process.Timeout = 50 * time.Millisecond
	if hello, err := process.Hello(t.Context()); err != nil || hello.Name != "misbehave" {
		t.Errorf("got %+v, %v", hello, err)
	}
}

func TestProcessThatClosesStdin(t *testing.T) {
	t.Parallel()
	_, err := start(t, "close-stdin").Do(t.Context(), page("a", "a"))
	wantFault(t, err, "closed its stdin")
}

func TestFloodedStderrKeepsBothEnds(t *testing.T) {
	t.Parallel()
	process := start(t, "flood")
	wantReference(t, process, page("cue", "a"))
	_ = process.Close()
	if got := process.Stderr(); len(got) > 5000 || !strings.HasPrefix(got, "first\n") || !strings.HasSuffix(got, "last\n") || !strings.Contains(got, "bytes left out") {
		t.Errorf("stderr has %d bytes: %.100q", len(got), got)
	}
}

func TestCloseEndsAVerifierThatLingers(t *testing.T) {
	awaitChild := misbehave.Tether(t)
	process := start(t, "linger")
	wantReference(t, process, page("cue", "a"))
	_ = process.Close()
	awaitChild()()
}

func TestNoChildIsLeftBehind(t *testing.T) {
	t.Run("close", func(t *testing.T) {
		awaitChild, process := misbehave.Tether(t), start(t, "spawn")
		wantReference(t, process, page("cue", "a"))
		_ = process.Close()
		awaitChild()()
	})
	t.Run("crash", func(t *testing.T) {
		awaitChild := misbehave.Tether(t)
		_, err := start(t, "spawn-crash").Do(t.Context(), page("cue", "a"))
		wantFault(t, err, "exit status 7")
		awaitChild()()
	})
	t.Run("cancel", func(t *testing.T) {
		awaitChild, process := misbehave.Tether(t), start(t, "spawn-hang")
		ctx, cancel := context.WithCancel(t.Context())
		done := make(chan error)
		go func() {
			_, err := process.Do(ctx, page("cue", "a"))
			done <- err
		}()
		wantGone := awaitChild()
		cancel()
		if err := <-done; !errors.Is(err, context.Canceled) {
			t.Errorf("got %v, want the context's error", err)
		}
		wantGone()
	})
}

// filter is a command for Oneshot. It does what its input says.
func filter() {
	body, _ := io.ReadAll(os.Stdin)
	switch strings.TrimRight(string(body), " ") {
	case "thin":
		os.Exit(3)
	case "crash":
		fmt.Fprint(os.Stderr, "oh no")
		os.Exit(1)
	case "hang":
		time.Sleep(time.Minute)
	case "endless":
		for chunk := bytes.Repeat(body, 1<<13); ; {
			_, _ = os.Stdout.Write(chunk)
		}
	}
	fmt.Printf("%s %s %s", os.Getenv("CANONCHECK_URL"), os.Getenv("CANONCHECK_FORMAT"), body)
}

func TestOneshot(t *testing.T) {
	t.Parallel()
	oneshot := &adapter.Oneshot{Command: []string{"filter"}}
	for body, want := range map[string]adapter.Reply{
		"thin": {Status: adapter.StatusThin, RawHash: hash("thin")},
		"\r\n": {
			Status: adapter.StatusOK, RawHash: hash("\r\n"),
			Markdown: "https://example.org/a markdown \r\n", ContentHash: hash("https://example.org/a markdown \r\n"),
		},
	} {
		got, err := oneshot.Do(t.Context(), page("a", body))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%q: %v (-want +got):\n%s", body, err, diff)
		}
	}
	_, err := oneshot.Do(t.Context(), page("a", "crash"))
	wantFault(t, err, "neither 0 nor 3 (exit status 1)\nits stderr:\n  | oh no")
	_, err = oneshot.Do(t.Context(), page("a", "endless"))
	wantFault(t, err, "printed too much")
	oneshot.Timeout = 100 * time.Millisecond
	_, err = oneshot.Do(t.Context(), page("a", "hang"))
	wantFault(t, err, "timed out")
	_, err = (&adapter.Oneshot{Command: []string{"no-such-verifier"}}).Hello(t.Context())
	wantFault(t, err, "did not start")
}
