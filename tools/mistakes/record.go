package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/internal/run/hint"
	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/tools/mistakes/catalogue"
	"github.com/canoncheck/canoncheck/vectors"
)

// record runs the suite on some mistakes. The others keep their earlier results.
func record(ctx context.Context, out io.Writer, mistakes []catalogue.Mistake) error {
	suite, err := vectors.Load(os.DirFS("."), vectors.Canonicalize)
	if err != nil {
		return err
	}
	data, err := os.ReadFile(recordPath)
	if err != nil {
		return err
	}
	earlier, err := hint.Parse(data)
	if err != nil {
		return err
	}
	var verifiers [][]catalogue.Mistake
	for _, m := range mistakes {
		verifiers = append(verifiers, []catalogue.Mistake{m})
	}
	failed, err := runAll(ctx, suite, verifiers)
	if err != nil {
		return err
	}
	failures := earlier.Failures()
	for i, m := range mistakes {
		failures[m.ID] = failed[i]
	}
	updated := newRecord(suite, failures)
	if data, err = json.MarshalIndent(updated, "", "\t"); err != nil {
		return err
	}
	if err := atomicfile.Write(recordPath, append(data, '\n')); err != nil {
		return err
	}
	return summarize(out, updated)
}

func newRecord(suite *vectors.Suite, failures map[string][]string) hint.Record {
	r := hint.Record{Version: hint.Version, Messages: map[string]string{}, Vectors: map[string]string{}}
	for _, v := range suite.Vectors {
		r.Vectors[v.ID] = ""
	}
	for _, m := range catalogue.All() {
		r.Messages[m.ID] = m.Hint
		for _, id := range failures[m.ID] {
			if others, exists := r.Vectors[id]; exists {
				r.Vectors[id] = strings.TrimSpace(others + " " + m.ID)
			}
		}
	}
	return r
}

// summarize says where the suite needs more vectors, and fails if it misses a mistake.
func summarize(out io.Writer, r hint.Record) error {
	var text strings.Builder
	var missed error
	failures, firstWith := r.Failures(), map[string]catalogue.Mistake{}
	for _, m := range catalogue.All() {
		failed := failures[m.ID]
		set := strings.Join(failed, " ")
		twin, hasTwin := firstWith[set]
		switch {
		case len(failed) == 0:
			missed = errors.Join(missed, fmt.Errorf("no vector is known to catch %s", m.ID))
		case hasTwin && twin.Hint != m.Hint:
			fmt.Fprintf(&text, "%s fails the same %d vectors as %s\n", m.ID, len(failed), twin.ID)
		case len(failed) == 1:
			fmt.Fprintf(&text, "%s fails only %s\n", m.ID, failed[0])
		}
		if !hasTwin {
			firstWith[set] = m
		}
	}
	_, err := fmt.Fprintf(out, "%s%d of %d mistakes fail the suite of %d vectors.\n", text.String(), len(failures), len(r.Messages), len(r.Vectors))
	return errors.Join(err, missed)
}

// runAll returns, for each verifier, the IDs of the vectors that it fails.
func runAll(ctx context.Context, suite *vectors.Suite, verifiers [][]catalogue.Mistake) ([][]string, error) {
	failed := make([][]string, len(verifiers))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.NumCPU())
	for i, mistakes := range verifiers {
		group.Go(func() (err error) {
			if failed[i], err = run(ctx, suite, command(mistakes...)); err != nil {
				return fmt.Errorf("%s: %w", strings.Join(command(mistakes...), " "), err)
			}
			return nil
		})
	}
	return failed, group.Wait()
}

// run returns the vectors that a verifier fails. A crash is a fault of its patch, and an error.
func run(ctx context.Context, suite *vectors.Suite, argv []string) (failed []string, err error) {
	verifier := start(argv)
	defer func() { err = errors.Join(err, verifier.Close()) }()
	results, err := steps.Run(ctx, verifier, steps.Options{Suites: []*vectors.Suite{suite}})
	if err != nil {
		return nil, err
	}
	for _, result := range results.Features[0].Results {
		if result.Failure == nil {
			continue
		}
		if result.Failure.Kind == steps.KindFault {
			return nil, fmt.Errorf("%s: %w\n%s", result.Vector.ID, result.Failure, result.Failure.Stderr)
		}
		failed = append(failed, result.Vector.ID)
	}
	slices.Sort(failed)
	return failed, nil
}
