package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// tidyingTime is how long a command may go on after an interrupt. It passes only if the command
// is stuck where no context reaches, such as on a pipe that nobody writes to.
const tidyingTime = 900 * time.Millisecond

// interruptible returns a context that an interrupt cancels, for a command that has to tidy up.
// A verifier is in its own process group, and gets no Ctrl-C. Any other command just dies of the signal.
func interruptible(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(parent)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		select {
		case <-ctx.Done():
		case <-signals:
			cancel()
			time.Sleep(tidyingTime)
			go fmt.Fprintln(os.Stderr, "canoncheck: interrupted, and could not finish in time") //nolint:errcheck // stderr may be what is stuck
			time.Sleep(tidyingTime / 50)
			os.Exit(exitUnknown)
		}
	}()
	return ctx, func() {
		signal.Stop(signals)
		cancel()
	}
}
