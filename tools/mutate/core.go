package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	tagged "github.com/canoncheck/canoncheck/internal/run/selection"
	"github.com/canoncheck/canoncheck/tools/measurement"
	"github.com/canoncheck/canoncheck/tools/mutate/trial"
	"github.com/canoncheck/canoncheck/vectors"
)

// The two families of mutants.
const logicFamily, sizeFamily = "logic", "size"

// checkCore lists each mutant that passes the core and changes one of the pages.
func checkCore(ctx context.Context, out io.Writer, suite *vectors.Suite, files selection, pages []trial.Case, o options) error {
	// A whole page says nothing of the cause, so its kills do not count.
	core := slices.DeleteFunc(slices.Clone(suite.Vectors), func(v vectors.Vector) bool {
		return !slices.Contains(v.Tags, tagged.Core) || inGroup(v, "web") || inGroup(v, "pages")
	})
	counts, missed := map[string]int{}, 0
	for _, family := range []string{logicFamily, sizeFamily} {
		if o.only != "" && o.only != family {
			continue
		}
		b, cleanUp, err := newBench(ctx, suite, files, family, o)
		if err != nil {
			return err
		}
		err = b.tryCoreAndPages(ctx, core, files, pages)
		if cleanUp(); err != nil {
			return err
		}
		var text strings.Builder
		for _, m := range b.mutants {
			if m.exposedBy != "" {
				fmt.Fprintf(&text, "%s:%d\t%s\t%s\n", shortPath(m.File), m.Line, m.Key, m.exposedBy)
			}
		}
		changing := tally(b.mutants, func(m *mutant) bool { return m.exposedBy != "" }).Mutants
		if _, err := fmt.Fprintf(out, "%sMutants of %s that a page reaches: %d. Of those, %d pass the core and change a page.\n", &text, family, len(b.mutants), changing); err != nil {
			return err
		}
		counts[family], missed = len(b.mutants), missed+changing
	}
	if o.record {
		figures := map[string]int{"mutants": counts[logicFamily], "sizeMutants": counts[sizeFamily], "pages": len(pages), "missed": missed}
		if err := measurement.Save("coreMutants", figures); err != nil {
			return err
		}
	}
	if missed > 0 {
		return errNotMet
	}
	return nil
}

// tryCoreAndPages keeps the mutants that a page reaches, and notes for each a core vector that kills it, or a page that it changes.
func (b *bench) tryCoreAndPages(ctx context.Context, core []vectors.Vector, files selection, pages []trial.Case) error {
	corpus, err := b.study(ctx, pages)
	if err != nil {
		return err
	}
	b.mutants = slices.DeleteFunc(b.mutants, func(m *mutant) bool { return !corpus.Touches(m.ID) })
	cache := filepath.Join(b.cache, b.family)
	wrong, err := b.runVectors(ctx, b.casesOf(core), files, filepath.Join(cache, "core"))
	if err != nil {
		return err
	}
	if len(wrong) > 0 {
		return fmt.Errorf("the unmutated reference fails %v", wrong)
	}

	// What the pages show is kept, since a run that finds a hole in the core is followed by another.
	results, err := openJournal(filepath.Join(cache, "pages"), files.all, corpus.Cases)
	if err != nil {
		return err
	}
	untried := slices.DeleteFunc(b.survivors(), func(m *mutant) bool {
		page, current := results.lookUp(m)
		if current = current && !b.fresh; current {
			m.exposedBy = page
		}
		return current
	})
	err = b.hunt(ctx, "pages", untried, corpus, func(_ context.Context, m *mutant, page trial.Case) error {
		m.exposedBy = page.Name
		return nil
	})
	for _, m := range untried {
		if err == nil {
			err = results.note(m, m.exposedBy)
		}
	}
	return errors.Join(err, results.save())
}
