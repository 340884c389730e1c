package adapter

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"

	"github.com/canoncheck/canoncheck/reference"
)

// exitThin is the exit code by which a Oneshot's command says that a page is thin.
const exitThin = 3

// Oneshot is a Verifier for a command that knows nothing of the adapter protocol.
//
// The command runs once for each request, with the body on stdin, and with
// CANONCHECK_URL, CANONCHECK_FORMAT and CANONCHECK_PROTOCOL_VERSION in its
// environment. It prints the canonical Markdown, or exits 3 for a thin page. The
// hashes are computed for it, so they prove nothing about it. A Oneshot is safe
// for concurrent use.
type Oneshot struct {
	Command []string      // argv; no shell is involved
	Timeout time.Duration // for one run of the command; a body of 32 KiB or more gets a multiple

	all excerpt // of stderr
}

// Hello offers both formats and every procedure, under the name of the command.
func (o *Oneshot) Hello(context.Context) (Hello, error) {
	if len(o.Command) == 0 {
		return Hello{}, startFault(errEmptyCommand)
	}
	if _, err := exec.LookPath(o.Command[0]); err != nil {
		return Hello{}, startFault(err)
	}
	hello := pageHello(filepath.Base(o.Command[0]), "")
	var err error
	hello.ProtocolVersions, err = reference.Versions()
	return hello, err
}

// Stderr returns the start and the end of all that the command wrote there.
func (o *Oneshot) Stderr() string { return o.all.String() }

// Do runs the command on one page. Any exit code but 0 and 3 is a *Fault.
func (o *Oneshot) Do(ctx context.Context, request Request) (Reply, error) {
	if request.Op != OpCanonicalize {
		return Reply{Status: StatusUnsupported}, nil
	}
	var stderr excerpt
	env := []string{
		"CANONCHECK_URL=" + request.URL, "CANONCHECK_FORMAT=" + request.Format,
		"CANONCHECK_PROTOCOL_VERSION=" + strconv.Itoa(request.ProtocolVersion),
	}
	c, err := startChild(o.Command, env, io.MultiWriter(&stderr, &o.all))
	if err != nil {
		return Reply{}, startFault(err)
	}
	markdown, err := c.filter(ctx, request.Body, timeAllowed(o.Timeout, request.Body))
	c.stop()

	rawHash := fmt.Sprintf("%x", sha256.Sum256(request.Body))
	switch {
	case ctx.Err() != nil:
		return Reply{}, ctx.Err()
	case err != nil:
		return Reply{}, &Fault{Cause: err.Error(), Stderr: stderr.String()}
	case c.state.ExitCode() == exitThin:
		return Reply{Status: StatusThin, RawHash: rawHash}, nil
	case !c.state.Success():
		return Reply{}, &Fault{Cause: fmt.Sprintf("exited with neither 0 nor %d (%v)", exitThin, c.state), Stderr: stderr.String()}
	}
	return Reply{Status: StatusOK, RawHash: rawHash, ContentHash: fmt.Sprintf("%x", sha256.Sum256(markdown)), Markdown: string(markdown)}, nil
}

// filter feeds input to the child, and returns its output once it has exited.
func (c *child) filter(ctx context.Context, input []byte, timeout time.Duration) ([]byte, error) {
	go func() {
		_, _ = c.stdin.Write(input) // it need not read all: it is judged by what it prints
		closeAll(c.stdin)
	}()
	limit, read := replyLimit(len(input)), make(chan []byte, 1)
	go func() {
		output, _ := io.ReadAll(io.LimitReader(c.stdout, int64(limit)+1)) // fails only after stop
		read <- output
	}()

	var output []byte
	exited, deadline := c.exited, time.After(timeout)
	for reading := true; reading || exited != nil; {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-deadline:
			return nil, fmt.Errorf("timed out: it had not finished within %v", timeout)
		case <-exited:
			exited = nil
		case output = <-read:
			if reading = false; len(output) > limit {
				return nil, fmt.Errorf("printed too much, over %d MiB", limit>>20)
			}
		}
	}
	return output, nil
}
