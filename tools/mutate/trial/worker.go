// Package trial runs inputs through a mutated program, in a process of its own
// so that a mutant may crash, loop or eat memory. It holds both ends of the pipe.
package trial

import (
	"crypto/sha256"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
	"time"

	"github.com/canoncheck/canoncheck/tools/mutate/probe"
)

const (
	exitMemory = 72
	// A case may allocate this much, and allocationsPerByte more for each byte of its body.
	baseAllocation     = 256 << 20
	allocationsPerByte = 500
	maxStack           = 32 << 20
)

// Case is one input.
type Case struct {
	Name, URL, Format string
	Body              []byte
	Want              string // the right outcome; empty if not known yet
	Steps             int64  // the loop iterations of the unmutated program; 0 if not known yet

	touched *probe.Set // set in a Corpus
}

// budget is far above any cost that a mutant which only loses a short cut has.
func (c Case) budget() int64 {
	if c.Steps == 0 {
		return 1 << 32
	}
	return 1_000_000 + min(100*c.Steps, 100_000_000+4*c.Steps)
}

// Outcome is all that the suite judges of a result.
func Outcome(rawHash, contentHash, markdown string, thin bool) string {
	if thin {
		return "thin " + rawHash
	}
	return fmt.Sprintf("ok %s %s %x", rawHash, contentHash, sha256.Sum256([]byte(markdown)))
}

// Refused is the outcome of an error, whatever its wording.
const Refused = "error"

// Reply is what the program did on a case, or, first of all, while it started.
type Reply struct {
	Outcome string
	Steps   int64
	Touched []byte // a probe.Set, from an unmutated program only
}

// Serve is the worker's main. It answers cases until one does not get the outcome that it wants.
func Serve(run func(Case) string) {
	debug.SetMaxStack(maxStack)
	var allowance atomic.Int64
	allowance.Store(baseAllocation)
	go watchMemory(&allowance)
	switch err := answer(os.Stdin, os.Stdout, run, &allowance); {
	case errors.Is(err, errEatsMemory):
		os.Exit(exitMemory)
	case err != nil && !errors.Is(err, io.EOF):
		panic(err)
	}
}

var errEatsMemory = errors.New("the case allocated more than its allowance")

func answer(cases io.Reader, replies io.Writer, run func(Case) string, allowance *atomic.Int64) error {
	in, out := gob.NewDecoder(cases), gob.NewEncoder(replies)
	var reply Reply
	if os.Getenv(probe.Env) == "" {
		reply.Touched = probe.Touched[:]
	}
	for wrong := false; ; {
		if err := out.Encode(reply); err != nil || wrong {
			return err
		}
		var c Case
		if err := in.Decode(&c); err != nil {
			return err
		}
		allowance.Store(allocated() + baseAllocation + allocationsPerByte*int64(len(c.Body)))
		probe.Reset()
		probe.StepsLeft = c.budget()
		reply.Outcome = run(c)
		if allocated() > allowance.Load() { // the case may have ended before watchMemory looked
			return errEatsMemory
		}
		reply.Steps = 1 + c.budget() - probe.StepsLeft
		wrong = c.Want != "" && reply.Outcome != c.Want
	}
}

// watchMemory ends the process once it has allocated more than its allowance.
// Freed bytes count too, so the verdict does not depend on the collector.
func watchMemory(allowance *atomic.Int64) {
	for range time.Tick(20 * time.Millisecond) {
		if allocated() > allowance.Load() {
			os.Exit(exitMemory)
		}
	}
}

func allocated() int64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}
