package adapter

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"time"
)

// The bounds of a Process that sets none.
const (
	DefaultTimeout      = 10 * time.Second
	DefaultStartTimeout = 30 * time.Second
)

// timeAllowed multiplies the time-out by the square root of the body's size in units of 8 KiB. So a slow
// verifier passes a small page that is dense with elements, and a hung one does not get hours for a large page.
func timeAllowed(timeout time.Duration, body []byte) time.Duration {
	shares := time.Duration(max(1, math.Sqrt(float64(len(body)>>13))))
	return shares * min(cmp.Or(timeout, DefaultTimeout), math.MaxInt64/shares)
}

// exitTimeout is how long a verifier has to exit at the end of its input.
const exitTimeout = 2 * time.Second

// Process is a Verifier that is a subprocess speaking the adapter protocol.
//
// It starts on first use. When it misbehaves, the error is a *Fault, and the next
// request starts it again. Cancelling a request's context stops it too. Call Close
// when done. A Process is for one goroutine at a time: make one for each job.
type Process struct {
	Command      []string      // argv; no shell is involved
	Timeout      time.Duration // for one request; a body of 32 KiB or more gets a multiple
	StartTimeout time.Duration // from the start to the reply to hello

	child       *child
	replies     *bufio.Reader
	hello       Hello
	lastID      int
	recent, all excerpt // of stderr
}

// Hello starts the verifier if need be, and returns what it said of itself.
func (p *Process) Hello(ctx context.Context) (Hello, error) {
	if p.child != nil {
		return p.hello, nil
	}
	p.recent.reset()
	started, err := startChild(p.Command, nil, io.MultiWriter(&p.recent, &p.all))
	if err != nil {
		return Hello{}, startFault(err)
	}
	p.child, p.replies, p.lastID = started, bufio.NewReaderSize(started.stdout, bufferSize), 0

	reply, object, err := p.exchange(ctx, Request{Op: opHello}, cmp.Or(p.StartTimeout, max(DefaultStartTimeout, p.Timeout)))
	if err == nil {
		p.hello, err = decodeHello(reply, object)
	}
	if err != nil {
		return Hello{}, p.fail(ctx, err)
	}
	return p.hello, nil
}

// Do sends one request and waits for its reply.
func (p *Process) Do(ctx context.Context, request Request) (Reply, error) {
	if _, err := p.Hello(ctx); err != nil {
		return Reply{}, err
	}
	if p.lastID > 1 { // what it said while starting may explain a fault in the first request
		p.recent.reset()
	}
	reply, _, err := p.exchange(ctx, request, timeAllowed(p.Timeout, request.Body))
	if err != nil {
		return Reply{}, p.fail(ctx, err)
	}
	return reply, nil
}

// Stderr returns the start and the end of all that the verifier wrote there.
// It is complete after Close.
func (p *Process) Stderr() string { return p.all.String() }

// PID returns the verifier's process ID, or 0 if it is not running.
func (p *Process) PID() int {
	if p.child == nil {
		return 0
	}
	return p.child.pid
}

// Close ends the verifier's input, gives it a moment to exit, and then kills it
// and all that it started. The error is always nil.
func (p *Process) Close() error { return p.CloseContext(context.Background()) }

// CloseContext is Close, but kills the verifier as soon as ctx is done.
func (p *Process) CloseContext(ctx context.Context) error {
	if p.child != nil {
		closeAll(p.child.stdin)
		stop := context.AfterFunc(ctx, p.child.kill)
		within(exitTimeout, p.child.exited)
		stop()
		p.child.stop()
		p.child = nil
	}
	return nil
}

// fail stops the verifier, since nothing more that it says can be matched to a request.
func (p *Process) fail(ctx context.Context, cause error) error {
	p.child.stop()
	p.child = nil
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return &Fault{Cause: cause.Error(), Stderr: p.recent.String()}
}

func startFault(err error) *Fault { return &Fault{Cause: "did not start: " + err.Error()} }

// replyLimit bounds a reply to a request of some size, with room for any real Markdown.
func replyLimit(requestSize int) int { return 32<<20 + 8*min(requestSize, maxRequest) }

// exchange writes and reads at once, and each apart from the waiting: a verifier
// may block either pipe. After an error, stopping the child ends both goroutines.
func (p *Process) exchange(ctx context.Context, request Request, timeout time.Duration) (Reply, fields, error) {
	p.lastID++
	message, err := encodeRequest(p.lastID, request)
	if err != nil {
		return Reply{}, nil, fmt.Errorf("could not be sent the request: %w", err)
	}
	c, replies, limit := p.child, p.replies, replyLimit(len(message))
	written, read := make(chan error, 1), make(chan error, 1)
	go func() {
		_, err := c.stdin.Write(message)
		written <- err
	}()
	var line []byte
	go func() {
		var err error
		line, err = readLine(replies, nil, limit)
		read <- err
	}()

	var reply Reply
	var object fields
	var givenUp <-chan time.Time // runs once no reply is to be expected, since one may be in the pipe
	exited, deadline, broken := c.exited, time.After(timeout), "closed its stdout"
	for sent := false; !sent || object == nil; {
		select {
		case <-ctx.Done():
			return Reply{}, nil, ctx.Err()
		case <-deadline:
			return Reply{}, nil, fmt.Errorf("timed out: no reply to %s within %v (is each reply ended by a line feed, and flushed?)", request.Op, timeout)
		case err := <-written:
			if sent = err == nil; !sent {
				broken, givenUp, deadline = "closed its stdin", time.After(grace), nil
			}
		case <-exited:
			exited, givenUp, deadline = nil, time.After(grace), nil
		case <-givenUp:
			return Reply{}, nil, c.ended(broken, request.Op)
		case err := <-read:
			if errors.Is(err, errLongLine) {
				return Reply{}, nil, fmt.Errorf("sent a line that is too long, over %d MiB: %s", limit>>20, quote(line))
			}
			if err != nil {
				within(grace, c.exited)
				return Reply{}, nil, c.ended(broken, request.Op)
			}
			if isBlank(line) {
				return Reply{}, nil, notAReply(strayText(replies, limit))
			}
			if reply, object, err = decodeReply(line, p.lastID); err != nil {
				return Reply{}, nil, err
			}
		}
	}
	return reply, object, nil
}

// strayText returns the first line with text after a blank one, if it comes soon and is no reply.
func strayText(replies *bufio.Reader, limit int) []byte {
	var line []byte
	read := make(chan struct{})
	go func() {
		defer close(read)
		for err := error(nil); err == nil && isBlank(line); {
			line, err = readLine(replies, nil, limit)
		}
	}()
	if !within(grace, read) || bytes.HasPrefix(line, []byte("{")) {
		return nil
	}
	return line
}

// ended explains a broken pipe by the exit behind it, if there is one.
func (c *child) ended(otherwise, op string) error {
	select {
	case <-c.exited:
		return fmt.Errorf("exited before it answered %s (%v)", op, c.state)
	default:
		return fmt.Errorf("%s before it answered %s", otherwise, op)
	}
}
