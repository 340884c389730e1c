package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
)

// echoTime is how soon a signal must follow the first to count as the same one.
// Programs such as timeout and npm pass on a signal that the whole process group has had.
const echoTime = 50 * time.Millisecond

// stopWork cancels the context from interruptible.
var stopWork atomic.Pointer[context.CancelFunc]

// interruptible returns a context that the first interrupt cancels, for a command that has a report
// to write or a verifier to end: that is in its own process group, and gets no Ctrl-C.
// From here until it exits, also after it has cancelled the context, only a second interrupt ends the command.
func interruptible(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(parent)
	stopWork.Store(&cancel)
	return ctx, cancel
}

// watchInterrupts sees to it that no interrupt leaves a temporary file.
func watchInterrupts() {
	signals := make(chan os.Signal, 2)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(signals, s)
		}
	}
	go func() {
		first := <-signals
		if stop := stopWork.Load(); stop != nil {
			(*stop)()
			awaitSecond(signals)
			atomicfile.Abandon()
		} else {
			atomicfile.Abandon()
			dieOf(first)
		}
		os.Exit(exitUnknown)
	}()
}

func awaitSecond(signals <-chan os.Signal) {
	since := time.Now()
	time.AfterFunc(time.Second, func() {
		fmt.Fprintln(os.Stderr, "canoncheck: interrupted, and finishing. Interrupt again to end at once.")
	})
	for s := range signals {
		if s != syscall.SIGHUP && time.Since(since) > echoTime { // a terminal that closes hangs up twice
			return
		}
	}
}

// dieOf lets a shell see the signal, so that it leaves its loop. On Windows it returns.
func dieOf(s os.Signal) {
	signal.Reset(s)
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(s) == nil {
		time.Sleep(time.Second) // the signal may go to another thread
	}
}
