package main

import (
	"context"
	"errors"
	"io"
	"runtime"
	"time"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/compare"
	"github.com/canoncheck/canoncheck/internal/compare/docgen"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/tools/measurement"
)

// measureGenerated is `canoncheck compare --random` on the stack, with its counts kept.
func measureGenerated(ctx context.Context, out io.Writer, procedure reference.Procedure, documents int, seed uint64, keep bool) error {
	suite, err := measurement.Suite()
	if err != nil {
		return err
	}
	options := compare.Options{
		Procedure: procedure, Source: compare.Generated(docgen.New(suite.Vectors), seed, 0, documents), Reference: adapter.Reference(),
		Store:      compare.Store{Folder: "canoncheck-findings", Program: "canoncheck", Command: newStack().Command},
		ShrinkEach: 30 * time.Second, ShrinkTotal: 10 * time.Minute,
	}
	for range min(runtime.NumCPU(), 4) {
		stack := newStack()
		defer func() { _ = stack.Close() }() // always nil
		options.Verifiers = append(options.Verifiers, stack)
	}
	summary, err := compare.Run(ctx, options)
	if err = errors.Join(err, ctx.Err()); err != nil {
		return err
	}
	if _, err := io.WriteString(out, summary.Report().Text()); err != nil {
		return err
	}
	if keep {
		figures := map[string]any{
			"documents": documents, "seed": seed, "agree": summary.Agreed, "differ": summary.Differed,
			"stackThrows": summary.VerifierErrors.Count, "noResult": summary.NoAnswer.Count + summary.ReferenceErrors.Count,
		}
		err = measurement.Save("generated", figures)
	}
	if summary.Verdict() != compare.AllAgree {
		err = errors.Join(err, errors.New("the reference does not agree with the stack on every document"))
	}
	return err
}
