// Package misbehave is a verifier that goes wrong on cue. Tests run it as a real subprocess.
package misbehave

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"time"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/reference"
)

// Hostile would break out of any report that did not escape it.
const Hostile = "<script>alert(1)</script> ]]> a|b \x00 \x1b[31m \u009b ``` \n::error::x"

// Main serves the reference, but for requests whose URL matches args[1], on
// which it acts as args[0] names. It does not return.
func Main(args []string) {
	check(adapter.Serve(context.Background(), verifier{args[0], regexp.MustCompile(strings.Join(args[1:], ""))}, os.Stdin, os.Stdout))
	if args[0] == "linger" {
		hang()
	}
	os.Exit(0)
}

type verifier struct {
	act string
	cue *regexp.Regexp
}

func (v verifier) Hello(ctx context.Context) (adapter.Hello, error) {
	hello, err := adapter.Reference().Hello(ctx)
	hello.Name, hello.Version, hello.Ops = "misbehave", "1.2", []string{adapter.OpCanonicalize}
	switch v.act {
	case "markdown-only":
		hello.Formats = []string{string(reference.Markdown)}
	case "hostile":
		hello.Name = Hostile
	case "slow-start":
		time.Sleep(600 * time.Millisecond)
	case "no-start":
		fmt.Fprintln(os.Stderr, "missing library")
		os.Exit(9)
	case "banner":
		fmt.Println("Welcome!")
	case "npm":
		fmt.Print("\n> mine@1.0.0 start\n> node verifier.js\n\n")
	case "close-stdin":
		check(os.Stdin.Close())
		fmt.Println(`{"id":1,"status":"ok","adapterVersion":1,"ops":["canonicalize"],"formats":["html","markdown"]}`)
		hang()
	case "child":
		tether()
	}
	return hello, err
}

func (v verifier) Do(ctx context.Context, request adapter.Request) (adapter.Reply, error) {
	reply, err := adapter.Reference().Do(ctx, request)
	if !v.cue.MatchString(request.URL) {
		return reply, err
	}
	switch v.act {
	case "wrong":
		reply.Markdown = strings.Replace(reply.Markdown, " ", "\u00A0", 1)
	case "hostile":
		fmt.Fprintln(os.Stderr, Hostile)
		reply.Markdown = Hostile
	case "crash":
		fmt.Fprintln(os.Stderr, "out of cheese")
		os.Exit(7)
	case "hang":
		hang()
	case "close-stdout":
		check(os.Stdout.Close())
		hang()
	case "log":
		fmt.Println("working on it")
	case "blank":
		fmt.Println()
	case "wrong-id":
		fmt.Println(`{"id":99999,"status":"thin"}`)
	case "flood":
		fmt.Fprint(os.Stderr, "first\n", strings.Repeat("noise\n", 1<<20), "last\n")
	case "endless":
		for chunk := strings.Repeat("x", 1<<16); ; {
			fmt.Print(chunk)
		}
	case "spawn", "linger":
		spawn()
	case "spawn-hang":
		spawn()
		hang()
	case "spawn-crash":
		spawn()
		os.Exit(7)
	}
	return reply, err
}

// spawn leaves a child behind that holds our stdout. It returns once the child is tethered.
func spawn() {
	self, err := os.Executable()
	check(err)
	ready, tell, err := os.Pipe()
	check(err)
	child := exec.Command(self, "child")
	child.Args[0] = os.Args[0]
	child.Stdin, child.Stdout, child.Stderr = strings.NewReader(`{"id":1,"op":"hello"}`), os.Stdout, tell
	check(child.Start())
	check(tell.Close())
	_, _ = io.ReadAll(ready) // the child closes its stderr when it is tethered
}

func hang() { time.Sleep(time.Minute); os.Exit(1) }

func check(err error) {
	if err != nil {
		panic(err)
	}
}
