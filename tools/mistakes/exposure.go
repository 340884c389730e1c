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
)

// measureExposure says which mistakes give a wrong answer on some generated document.
func measureExposure(ctx context.Context, out io.Writer, mistakes []catalogue.Mistake, count int, seed uint64) error {
	generator := docgen.New(nil)
	requests, right := make([]adapter.Request, count), make([]adapter.Reply, count)
	for i := range requests {
		d := generator.Document(seed, uint64(i))
		requests[i] = adapter.Request{
			Op: adapter.OpCanonicalize, SchemaUID: reference.SchemaUID, ProtocolVersion: 1,
			Format: string(d.Format), URL: d.URL, Body: d.Body,
		}
		var err error
		if right[i], err = adapter.Reference().Do(ctx, requests[i]); err != nil {
			return err
		}
	}
	var missed []string
	for _, m := range mistakes {
		if exposed, err := everDiffers(ctx, command(m), requests, right); err != nil {
			return fmt.Errorf("%s: %w", m.ID, err)
		} else if !exposed {
			missed = append(missed, m.ID)
		}
	}
	_, err := fmt.Fprintf(out, "%d documents of seed %d expose %d of %d mistakes. Missed: %s\n",
		count, seed, len(mistakes)-len(missed), len(mistakes), strings.Join(missed, " "))
	return err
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
