package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/compare/docgen"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/tools/mistakes/catalogue"
	"github.com/canoncheck/canoncheck/tools/record"
)

// measureExposure says which mistakes give a wrong answer on some generated document.
func measureExposure(ctx context.Context, out io.Writer, mistakes []catalogue.Mistake, count int, seed uint64, keep bool) error {
	basis, errBasis := record.BasisOf(nil, "tools/mistakes/catalogue", "internal/compare/docgen")
	procedure, errProcedure := reference.ForVersion(reference.DefaultVersion)
	if err := errors.Join(errBasis, errProcedure, buildVerifier(ctx, buildFolder)); err != nil {
		return err
	}
	generator := docgen.New(nil)
	requests, right := make([]adapter.Request, count), make([]adapter.Reply, count)
	for i := range requests {
		d := generator.Document(seed, uint64(i))
		requests[i] = adapter.PageRequest(procedure, d.Body, d.URL, reference.Format(d.Format))
		var err error
		if right[i], err = adapter.Reference().Do(ctx, requests[i]); err != nil {
			return err
		}
	}
	var missed []string
	for _, m := range mistakes {
		if exposed, err := everDiffers(ctx, command(buildFolder, m), requests, right); err != nil {
			return fmt.Errorf("%s: %w", m.ID, err)
		} else if !exposed {
			missed = append(missed, m.ID)
		}
	}
	_, err := fmt.Fprintf(out, "%d documents of seed %d expose %d of %d mistakes. Missed: %s\n",
		count, seed, len(mistakes)-len(missed), len(mistakes), strings.Join(missed, " "))
	if err != nil || !keep {
		return err
	}
	figures := map[string]int{"documents": count, "mistakes": len(mistakes), "exposed": len(mistakes) - len(missed)}
	return record.Record{Command: "make record-generated", MeasuredOn: basis, Figures: figures}.Write("tools/mistakes/exposure" + record.Suffix)
}

func everDiffers(ctx context.Context, argv []string, requests []adapter.Request, right []adapter.Reply) (differs bool, err error) {
	verifier := start(argv)
	defer func() { err = errors.Join(err, verifier.Close()) }()
	for i, request := range requests {
		got, err := verifier.Do(ctx, request)
		if err != nil {
			return false, err
		}
		if got.Status != adapter.StatusError && (got.ContentHash != right[i].ContentHash || got.RawHash != right[i].RawHash) {
			return true, nil
		}
	}
	return false, nil
}
