package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/internal/compare/docgen"
	"github.com/canoncheck/canoncheck/internal/compare/shrink"
	v1 "github.com/canoncheck/canoncheck/reference/v1"
	"github.com/canoncheck/canoncheck/tools/mutate/trial"
	"github.com/canoncheck/canoncheck/tools/realpages"
)

const (
	// documentsAtOnce bounds the memory of a long hunt.
	documentsAtOnce = 5000
	// shrinkSteps bounds the work of shrinking a find, in steps of the unmutated program.
	shrinkSteps = 100_000_000
)

func (b *bench) huntPages(ctx context.Context) error {
	if b.pages == "" {
		return nil
	}
	cases, err := pageCases(b.pages)
	if err != nil {
		return err
	}
	err = b.huntAndSave(ctx, "pages", cases)
	b.pagesTried, b.changePages = len(cases), tally(b.mutants, func(m *mutant) bool { return m.exposedBy != "" }).Mutants
	return err
}

func pageCases(folder string) (cases []trial.Case, _ error) {
	pages, err := realpages.Read(realpages.Manifest, folder)
	for _, page := range pages {
		cases = append(cases, trial.Case{Name: page.Name, URL: page.URL, Format: string(v1.HTML), Body: page.Body})
	}
	return cases, err
}

func (b *bench) huntGenerated(ctx context.Context) error {
	for first := 0; first < b.generated; first += documentsAtOnce {
		if err := b.huntAndSave(ctx, "documents", generatedCases(b.seed, first, min(first+documentsAtOnce, b.generated))); err != nil {
			return err
		}
	}
	return nil
}

// generatedCases leaves out documents made from vectors, so that coverage measures the generator alone.
func generatedCases(seed uint64, first, end int) []trial.Case {
	var cases []trial.Case
	generator := docgen.New(nil)
	for i := first; i < end; i++ {
		d := generator.Document(seed, uint64(i))
		cases = append(cases, trial.Case{Name: fmt.Sprintf("document %d of seed %d", i, seed), URL: d.URL, Format: string(d.Format), Body: d.Body})
	}
	return cases
}

func (b *bench) huntAndSave(ctx context.Context, label string, cases []trial.Case) error {
	corpus, err := b.study(ctx, cases)
	if err != nil {
		return err
	}
	return b.hunt(ctx, label, b.survivors(), corpus, b.saveFind)
}

// onFind gets a survivor, and a case that kills it.
type onFind func(context.Context, *mutant, trial.Case) error

// hunt tries survivors on inputs that are no vectors.
func (b *bench) hunt(ctx context.Context, label string, survivors []*mutant, corpus *trial.Corpus, found onFind) error {
	survivors = slices.DeleteFunc(slices.Clone(survivors), func(m *mutant) bool { return !corpus.Touches(m.ID) })
	// Neighbours in the source go to different batches, since one could hide the other.
	batches := make([][]*mutant, (len(survivors)+b.batch-1)/b.batch)
	for i, m := range survivors {
		batches[i%len(batches)] = append(batches[i%len(batches)], m)
	}
	return each(ctx, b.jobs, label, batches, func(ctx context.Context, batch []*mutant) error {
		return b.huntBatch(ctx, batch, corpus, corpus.Cases, found)
	})
}

func ids(mutants []*mutant) []int {
	var numbers []int
	for _, m := range mutants {
		numbers = append(numbers, m.ID)
	}
	return numbers
}

// huntBatch switches on several mutants at once, since most change nothing. At
// a difference it finds those that cause it alone, and goes on with the others.
func (b *bench) huntBatch(ctx context.Context, batch []*mutant, corpus *trial.Corpus, cases []trial.Case, found onFind) error {
	if cases = corpus.TouchingAmong(cases, ids(batch)); len(cases) == 0 {
		return nil
	}
	kill, err := b.program.Try(ctx, ids(batch), cases)
	if kill == nil {
		return err
	}
	cases = cases[kill.Case:]
	culprits, err := b.culprits(ctx, batch, corpus, cases[0])
	for _, m := range culprits {
		err = errors.Join(err, found(ctx, m, cases[0]))
	}
	if err != nil {
		return err
	}
	if len(culprits) > 0 {
		rest := slices.DeleteFunc(slices.Clone(batch), func(m *mutant) bool { return slices.Contains(culprits, m) })
		return b.huntBatch(ctx, rest, corpus, cases, found)
	}
	// Only a combination differs, as when two checks back each other up.
	half := len(batch) / 2
	return errors.Join(b.huntBatch(ctx, batch[:half], corpus, cases[1:], found), b.huntBatch(ctx, batch[half:], corpus, cases[1:], found))
}

// culprits halves a batch that c kills, down to the mutants that it kills alone.
func (b *bench) culprits(ctx context.Context, batch []*mutant, corpus *trial.Corpus, c trial.Case) (all []*mutant, _ error) {
	cases := []trial.Case{c}
	batch = slices.DeleteFunc(slices.Clone(batch), func(m *mutant) bool { return len(corpus.TouchingAmong(cases, []int{m.ID})) == 0 })
	if len(batch) < 2 {
		return batch, nil
	}
	for half := range slices.Chunk(batch, (len(batch)+1)/2) {
		kill, err := b.program.Try(ctx, ids(half), cases)
		if kill != nil {
			half, err = b.culprits(ctx, half, corpus, c)
			all = append(all, half...)
		}
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}

// saveFind shrinks an input that kills a survivor, and writes it out to become a vector.
func (b *bench) saveFind(ctx context.Context, m *mutant, c trial.Case) error {
	right, wrong := trial.Session{Program: b.program}, trial.Session{Program: b.program, Mutants: []int{m.ID}}
	defer right.Close()
	defer wrong.Close()
	shrinking, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var steps int64
	kills := func(body []byte) bool {
		candidate := trial.Case{URL: c.URL, Format: c.Format, Body: body}
		want, rightErr := right.Ask(ctx, candidate)
		candidate.Steps = want.Steps
		got, wrongErr := wrong.Ask(ctx, candidate)
		if steps += want.Steps + got.Steps + int64(len(body)); steps > shrinkSteps || rightErr != nil || wrongErr != nil {
			stop(errors.Join(rightErr, wrongErr))
			return false
		}
		return got.Outcome != want.Outcome && want.Outcome != trial.Refused
	}
	reduce, extension := shrink.HTML, ".html"
	if c.Format == string(v1.Markdown) {
		reduce, extension = shrink.Text, ".md"
	}
	body := reduce(shrinking, c.Body, kills)
	if err := context.Cause(shrinking); err != nil && !errors.Is(err, context.Canceled) {
		return err
	}
	path := filepath.Join(b.cache, fmt.Sprintf("%s-%.4x%s", packageOf(m.File), sha256.Sum256([]byte(m.Key)), extension))
	m.exposedBy = fmt.Sprintf("%s (shrunk from %s, at %s)", path, c.Name, c.URL)
	return atomicfile.Write(path, body)
}
