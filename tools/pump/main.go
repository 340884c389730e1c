// Command pump searches for small pages that cost the reference much time. It takes a vector,
// lets two of its parts grow at once, and compares the cost at one size and at ten times that size.
// tools/README.md is its manual.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/internal/compare/markup"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/tools/command"
	"github.com/canoncheck/canoncheck/tools/measurement"
)

var errFound = errors.New("some pages are too slow")

type options struct {
	duration, bound time.Duration
	seed            uint64
	folder          string
}

func main() {
	var o options
	root := &cobra.Command{
		Use:   "pump",
		Short: "Search for pages under 2 MB that cost the reference much time",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return o.search(cmd.Context(), cmd.OutOrStdout())
		},
	}
	root.Flags().DurationVar(&o.duration, "time", time.Minute, "how long to search")
	root.Flags().DurationVar(&o.bound, "bound", 2*time.Second, "the processor time above which a page is too slow")
	root.Flags().Uint64Var(&o.seed, "seed", 1, "the seed of the pumps")
	root.Flags().StringVar(&o.folder, "out", ".cache/pump", "the `folder` for the slow pages")

	runtime.GOMAXPROCS(1)
	heapFloor := make([]byte, 32<<20) // as in the binary
	command.Main(root)
	runtime.KeepAlive(heapFloor)
}

// tally is what a search has seen.
type tally struct {
	pages, full, huge, slow int
	costliest               time.Duration // of the pages that were neither slow nor excused
}

func (o options) search(ctx context.Context, out io.Writer) error {
	suite, err := measurement.Suite()
	if err != nil {
		return err
	}
	procedure, err := reference.ForVersion(reference.DefaultVersion)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, o.duration)
	defer cancel()
	start, random := time.Now(), rand.New(rand.NewPCG(o.seed, 0))
	var seen tally
	for ctx.Err() == nil {
		vector := pick(random, suite.Vectors)
		if len(vector.Input) == 0 || len(vector.Input) > 2_000_000-2*mostBytes {
			continue
		}
		pumps := chooser{random, vector.Input, markup.Tokens(vector.Input)}.pair()
		s := subject{procedure, vector.URL, reference.Format(vector.Format)}
		t := trial{
			page: func(share float64) []byte { return pumped(vector.Input, pumps, share) },
			cost: func(page []byte) time.Duration { return s.cost(ctx, page) },
		}
		seen.pages++
		cost := t.grow(o.bound)
		if cost > 0 {
			seen.full++
		}
		switch {
		case cost <= o.bound:
			seen.costliest = max(seen.costliest, cost)
		case s.isHuge(t.page(1)):
			seen.huge++
		default:
			seen.slow++
			path := filepath.Join(o.folder, fmt.Sprintf("%d-%d%s", o.seed, seen.pages, filepath.Ext(vector.Path)))
			if err := save(path, t.page(1)); err != nil {
				return err
			}
			_, _ = fmt.Fprintf(out, "%.1f s  %s  %s: %v, and %v\n", cost.Seconds(), path, vector.ID, pumps[0], pumps[1])
		}
	}
	_, err = fmt.Fprintf(out, "%d pages in %v, with %v of processor time. %d grew to full size.\n"+
		"Over %v: %d with a huge tree or output, and %d without. The costliest of the rest took %.2f s.\n",
		seen.pages, time.Since(start).Round(time.Second), processorTime().Round(time.Second), seen.full,
		o.bound, seen.huge, seen.slow, seen.costliest.Seconds())
	if seen.slow > 0 {
		return errFound
	}
	return err
}

func save(path string, page []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return atomicfile.Write(path, page)
}
