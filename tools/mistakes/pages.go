package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"github.com/canoncheck/canoncheck/internal/run/hint"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/tools/measurement"
	"github.com/canoncheck/canoncheck/tools/mistakes/catalogue"
	"github.com/canoncheck/canoncheck/tools/realpages"
)

const pageCounts = "mistakePages"

// readPageCounts returns how many real pages each mistake was seen to change.
func readPageCounts() (hint.RealPages, error) {
	counts := hint.RealPages{Changed: map[string]int{}}
	if err := measurement.Load(pageCounts, &counts); !errors.Is(err, fs.ErrNotExist) {
		return counts, err
	}
	return counts, nil
}

// countPages runs, on the real pages, the named mistakes, or else those that have no
// count yet. It saves after each, since one in JavaScript takes minutes.
func countPages(ctx context.Context, out io.Writer, folder string, named []string) error {
	all, errPages := realpages.Read(realpages.Manifest, folder)
	counts, errCounts := readPageCounts()
	procedure, errProcedure := reference.ForVersion(reference.DefaultVersion)
	if err := errors.Join(errPages, errCounts, errProcedure); err != nil {
		return err
	}
	if err := buildVerifier(ctx, buildFolder); err != nil {
		return err
	}
	// A page costs a mistake in JavaScript a third of a second, so those get the older, smaller set.
	older := slices.DeleteFunc(slices.Clone(all), func(p realpages.Page) bool { return p.Newer })
	pagesFor := func(m catalogue.Mistake) []realpages.Page {
		if m.JavaScript {
			return older
		}
		return all
	}
	fewer := map[string]int{}
	for _, m := range catalogue.All() {
		if m.JavaScript {
			fewer[m.ID] = len(older)
		}
		if counts.Total(m.ID) != len(pagesFor(m)) {
			delete(counts.Changed, m.ID)
		}
	}
	counts.All, counts.Fewer = len(all), fewer
	for _, m := range catalogue.All() {
		if _, counted := counts.Changed[m.ID]; (counted || len(named) > 0) && !slices.Contains(named, m.ID) {
			continue
		}
		pages, verifier := pagesFor(m), start(command(buildFolder, m))
		wrong, err := realpages.Wrong(ctx, verifier, procedure, pages)
		if err = errors.Join(err, verifier.Close()); err != nil {
			return fmt.Errorf("%s: %w", m.ID, err)
		}
		counts.Changed[m.ID] = len(wrong)
		_, err = fmt.Fprintf(out, "%s changes %d of %d pages\n", m.ID, len(wrong), len(pages))
		if err = errors.Join(err, measurement.Save(pageCounts, counts)); err != nil {
			return err
		}
	}
	return nil
}
