package trial

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/canoncheck/canoncheck/tools/mutate/probe"
)

// patience bounds a process that is stuck outside the loops that count steps.
// Running out of it is an error and never a kill, since load could be the cause.
const patience = 15 * time.Minute

// Program is a built worker.
type Program struct {
	Path string
	Env  []string // added to the environment
}

// Kill is the first case on which a program went wrong.
type Kill struct {
	Case int    // an index into the cases
	How  string // Differs, "loops", "eats memory" or "crashes"
}

// Differs is the How of a program that answered, wrongly.
const Differs = "differs"

// Try runs cases in order with some mutants switched on, and returns nil if
// every one gets its outcome. There must be at least one case.
func (p Program) Try(ctx context.Context, mutants []int, cases []Case) (*Kill, error) {
	replies, how, _, err := p.run(ctx, mutants, cases)
	if err != nil {
		return nil, err
	}
	last := len(replies) - 2
	switch {
	case how != "":
		return &Kill{min(max(last+1, 0), len(cases)-1), how}, nil
	case replies[last+1].Outcome != cases[last].Want:
		return &Kill{last, Differs}, nil
	}
	return nil, nil
}

// Failures names every case that a mutant gets wrong, or none if the program dies on one.
func (p Program) Failures(ctx context.Context, mutant int, cases []Case) (names []string, err error) {
	open := slices.Clone(cases)
	for i := range open {
		open[i].Want = "" // or the worker would stop at the first
	}
	replies, how, _, err := p.run(ctx, []int{mutant}, open)
	if err != nil || how != "" {
		return nil, err
	}
	for i, reply := range replies[1:] {
		if reply.Outcome != cases[i].Want {
			names = append(names, cases[i].Name)
		}
	}
	return names, nil
}

// Observe runs cases on the unmutated program, whatever outcome they want.
// It returns the mutants that start-up touched, and a reply for each case.
func (p Program) Observe(ctx context.Context, cases []Case) (startUp probe.Set, replies []Reply, err error) {
	open := make([]Case, len(cases))
	for i, c := range cases {
		open[i] = Case{URL: c.URL, Format: c.Format, Body: c.Body}
	}
	replies, how, stderr, err := p.run(ctx, nil, open)
	switch {
	case err != nil:
		return startUp, nil, err
	case how != "" && len(replies) == 0:
		return startUp, nil, fmt.Errorf("the unmutated program %s at start-up:\n%s", how, stderr)
	case how != "":
		return startUp, nil, fmt.Errorf("the unmutated program %s on %s:\n%s", how, cases[min(len(replies), len(cases))-1].Name, stderr)
	}
	return probe.Set(replies[0].Touched), replies[1:], nil
}

func (p Program) command(ctx context.Context, mutants []int) *exec.Cmd {
	cmd := exec.CommandContext(ctx, p.Path)
	cmd.Env = append(os.Environ(), "GOMAXPROCS=1", "GOGC=400", probe.Env+"="+strings.Trim(fmt.Sprint(mutants), "[]"))
	cmd.Env = append(cmd.Env, p.Env...)
	return cmd
}

// run returns the replies of one process, and how it died, if it did.
func (p Program) run(ctx context.Context, mutants []int, cases []Case) (replies []Reply, how, stderr string, err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, patience, fmt.Errorf("the program with mutants %v still ran after %v", mutants, patience))
	defer cancel()
	var stdout, log bytes.Buffer
	cmd := p.command(ctx, mutants)
	cmd.Stdout, cmd.Stderr = &stdout, &log
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return nil, "", "", err
	}
	if err := cmd.Start(); err != nil {
		return nil, "", "", err
	}
	feed(stdin, cases)
	if how, err = death(cmd.Wait()); ctx.Err() != nil {
		err = context.Cause(ctx)
	}
	for decoder := gob.NewDecoder(&stdout); ; {
		var reply Reply
		if decoder.Decode(&reply) != nil {
			return replies, how, log.String(), err
		}
		replies = append(replies, reply)
	}
}

// feed writes cases until they run out, or the worker has stopped at a kill.
func feed(stdin io.WriteCloser, cases []Case) {
	encoder := gob.NewEncoder(stdin)
	for _, c := range cases {
		if encoder.Encode(c) != nil {
			break
		}
	}
	_ = stdin.Close()
}

// death says how a worker ended. A signal from outside, such as an interrupt, is an error.
func death(err error) (string, error) {
	var exit *exec.ExitError
	if !errors.As(err, &exit) || !exit.Exited() {
		return "", err
	}
	switch exit.ExitCode() {
	case probe.ExitLoop:
		return "loops", nil
	case exitMemory:
		return "eats memory", nil
	}
	return "crashes", nil
}
