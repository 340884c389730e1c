package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"time"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/reference"
	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

// measurement is one pass over all the pages.
type measurement struct {
	elapsed   time.Duration
	peakBytes int64 // 0 if unknown
	errors    int   // pages without a result, which may have cost less than the rest
}

type measureFunc func(context.Context, []page) (measurement, error)

type contender struct {
	name    string
	rounds  int
	measure measureFunc
	best    measurement // the least time, and the most memory
}

// race lets the contenders take turns, so that a slow spell of the machine hits them all.
func race(ctx context.Context, contenders []*contender, pages []page) error {
	for round := range contenders[0].rounds {
		for _, c := range contenders {
			if round >= c.rounds {
				continue
			}
			runtime.GC()
			m, err := c.measure(ctx, pages)
			if err = cmp.Or(ctx.Err(), err); err != nil {
				return fmt.Errorf("%s: %w", c.name, err)
			}
			c.best = measurement{min(cmp.Or(c.best.elapsed, m.elapsed), m.elapsed), max(c.best.peakBytes, m.peakBytes), m.errors}
		}
	}
	return nil
}

func inProcess(process func(page) error) measureFunc {
	return func(_ context.Context, pages []page) (m measurement, _ error) {
		start := time.Now()
		for _, p := range pages {
			if process(p) != nil {
				m.errors++
			}
		}
		m.elapsed = time.Since(start)
		return m, nil
	}
}

// subprocess times a verifier from the writing of each request to the end of its
// reply. adapter.Process would add our own encoding and decoding to that.
func subprocess(program string, args ...string) measureFunc {
	return func(ctx context.Context, pages []page) (measurement, error) {
		command := exec.CommandContext(ctx, program, args...)
		command.Env, command.Stderr = append(os.Environ(), "GOMAXPROCS=1"), os.Stderr
		stdin, errIn := command.StdinPipe()
		stdout, errOut := command.StdoutPipe()
		if err := errors.Join(errIn, errOut, command.Start()); err != nil {
			return measurement{}, err
		}
		m, err := converse(stdin, bufio.NewReaderSize(stdout, 1<<20), pages)
		m.peakBytes = peakMemory(command.Process.Pid)
		return m, cmp.Or(err, stdin.Close(), command.Wait())
	}
}

func converse(requests io.Writer, replies *bufio.Reader, pages []page) (m measurement, _ error) {
	// The reply to hello ends the start-up, which is not timed.
	if _, _, err := exchange(requests, replies, map[string]any{"id": 1, "op": "hello", "adapterVersion": adapter.Version}); err != nil {
		return m, fmt.Errorf("no reply to hello: %w", err)
	}
	for i, p := range pages {
		reply, elapsed, err := exchange(requests, replies, map[string]any{
			"id": i + 2, "op": adapter.OpCanonicalize, "schemaUid": reference.SchemaUID, "protocolVersion": 1,
			"format": v1.HTML, "url": p.url, "body": p.body,
		})
		if err != nil {
			return m, fmt.Errorf("no reply for %s: %w", p.name, err)
		}
		m.elapsed += elapsed
		if reply.Status != adapter.StatusOK && reply.Status != adapter.StatusThin {
			m.errors++
		}
	}
	return m, nil
}

func exchange(requests io.Writer, replies *bufio.Reader, request map[string]any) (reply adapter.Reply, _ time.Duration, _ error) {
	line, err := json.Marshal(request)
	if err != nil {
		return reply, 0, err
	}
	line = append(line, '\n')
	start := time.Now()
	if _, err = requests.Write(line); err == nil {
		line, err = replies.ReadBytes('\n')
	}
	elapsed := time.Since(start)
	if err == nil {
		err = json.Unmarshal(line, &reply)
	}
	return reply, elapsed, err
}
