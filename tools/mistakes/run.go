package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/sync/errgroup"
	"golang.org/x/term"

	"github.com/canoncheck/canoncheck/internal/grammar"
	"github.com/canoncheck/canoncheck/internal/run/hint"
	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/tools/mistakes/catalogue"
	"github.com/canoncheck/canoncheck/vectors"
)

// trial is a mistake, and the vectors to run it on.
type trial struct {
	mistake catalogue.Mistake
	vectors []vectors.Vector
}

// failures holds the fingerprint of each wrong result, by the vector's ID.
type failures map[string]string

// runAll builds the verifier in folder if need be, and returns the failures of each trial.
func runAll(ctx context.Context, folder string, trials []trial) ([]failures, error) {
	if slices.ContainsFunc(trials, func(t trial) bool { return !t.mistake.JavaScript }) {
		if err := buildVerifier(ctx, folder); err != nil {
			return nil, err
		}
	}
	bar := progressbar.DefaultSilent(int64(len(trials)))
	if term.IsTerminal(int(os.Stderr.Fd())) && len(trials) > 0 {
		bar = progressbar.Default(int64(len(trials)), "mistakes")
	}
	failed := make([]failures, len(trials))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.NumCPU())
	for i, t := range trials {
		group.Go(func() (err error) {
			argv := command(folder, t.mistake)
			if failed[i], err = run(ctx, suiteOf(t.vectors), argv); err != nil {
				return fmt.Errorf("%s: %w", strings.Join(argv, " "), err)
			}
			_ = bar.Add(1) // only a display
			return nil
		})
	}
	return failed, group.Wait()
}

// suiteOf gives some vectors a feature of their own. Selecting them would make
// Godog read the whole feature for every mistake.
func suiteOf(some []vectors.Vector) *vectors.Suite {
	feature := []byte("Feature: Some vectors\n")
	for _, v := range some {
		outcome := grammar.Hashed
		if v.Thin {
			outcome = grammar.Thin
		}
		feature = fmt.Appendf(feature, "Scenario:\nWhen the verifier canonicalizes \"%s\"\nThen %s\n", v.Path, outcome)
		for _, check := range v.Checks {
			feature = fmt.Appendf(feature, "And %s\n", check)
		}
	}
	return &vectors.Suite{Name: vectors.Canonicalize, Feature: feature, Vectors: some}
}

// run returns the vectors that a verifier fails. A crash is a fault of its patch, and an error.
func run(ctx context.Context, suite *vectors.Suite, argv []string) (failed failures, err error) {
	failed = failures{}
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
		failed[result.Vector.ID] = hint.Fingerprint(result.Vector, result.Failure)
	}
	return failed, nil
}
