package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/canoncheck/canoncheck/adapter"
)

// maxJobs keeps a slip of the finger from starting a process for every vector.
const maxJobs = 256

// verifierFlags are the flags by which run, compare and audit say how the verifier is run.
type verifierFlags struct {
	oneshot               bool
	jobs                  int
	timeout, startTimeout time.Duration
}

func (v verifierFlags) check(argv []string) error {
	switch {
	case v.oneshot && len(argv) == 0:
		return errors.New("--oneshot needs a command after --")
	case v.jobs < 1 || v.jobs > maxJobs:
		return fmt.Errorf("--jobs must be from 1 to %d", maxJobs)
	case v.timeout <= 0 || v.startTimeout < 0:
		return errors.New("--timeout and --start-timeout must be positive, such as 10s")
	}
	return nil
}

// open returns a verifier for each job. closeAll ends them, and returns the first stderr that is not empty.
func (v verifierFlags) open(ctx context.Context, argv []string) (verifiers []adapter.Verifier, closeAll func() (stderr string)) {
	switch {
	case len(argv) == 0:
		return slices.Repeat([]adapter.Verifier{adapter.Reference()}, v.jobs), func() string { return "" }
	case v.oneshot:
		oneshot := &adapter.Oneshot{Command: argv, Timeout: v.timeout}
		return slices.Repeat([]adapter.Verifier{oneshot}, v.jobs), oneshot.Stderr
	}
	processes := make([]*adapter.Process, v.jobs)
	for i := range processes {
		processes[i] = &adapter.Process{Command: argv, Timeout: v.timeout, StartTimeout: v.startTimeout}
		verifiers = append(verifiers, processes[i])
	}
	return verifiers, func() string {
		logs := make([]string, len(processes))
		var closing sync.WaitGroup
		for i, process := range processes {
			closing.Go(func() {
				_ = process.CloseContext(ctx) // always nil
				logs[i] = process.Stderr()
			})
		}
		closing.Wait()
		return cmp.Or(logs...)
	}
}
