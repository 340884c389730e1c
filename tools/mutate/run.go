package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/sync/errgroup"
	"golang.org/x/term"

	"github.com/canoncheck/canoncheck/tools/measurement"
	"github.com/canoncheck/canoncheck/tools/mutate/overlay"
	"github.com/canoncheck/canoncheck/tools/mutate/probe"
	"github.com/canoncheck/canoncheck/tools/mutate/schema"
	"github.com/canoncheck/canoncheck/tools/mutate/trial"
	"github.com/canoncheck/canoncheck/vectors"
)

// mutant is a mutant, and what is known of it.
type mutant struct {
	schema.Mutant
	killedBy    string // a vector; empty for a survivor
	touching    int    // how many vectors reach it
	explanation string
	exposedBy   string // an input that is no vector, and kills it
	implied     bool   // whether a survivor with a lower bound stands for it
	baseline    bool   // whether the baseline's vectors kill it
}

func (m *mutant) cacheKey() string { return packageOf(m.File) + " " + m.Key }

// bench is the built program and its mutants.
type bench struct {
	options
	family  string
	program trial.Program
	mutants []*mutant
	lazy    probe.Set

	baselineVectors, pagesTried, changePages int
}

// survivors returns the mutants that no input has killed so far.
func (b *bench) survivors() []*mutant {
	return slices.DeleteFunc(slices.Clone(b.mutants), func(m *mutant) bool { return m.killedBy != "" || m.exposedBy != "" || m.implied })
}

func mutate(ctx context.Context, out io.Writer, files selection, o options) error {
	suite, err := measurement.Suite()
	if err != nil {
		return err
	}
	if o.core {
		pages, err := pageCases(o.pages)
		if err != nil {
			return err
		}
		return checkCore(ctx, out, suite, files, pages, o)
	}
	b, cleanUp, err := newBench(ctx, suite, files, logicFamily, o)
	if err != nil {
		return err
	}
	defer cleanUp()
	stale, err := explain(survivorsFolder, files, b.mutants)
	if err != nil {
		return err
	}
	cases := b.casesOf(suite.Vectors)
	wrong, err := b.runVectors(ctx, cases, files, b.cache)
	if err != nil {
		return err
	}
	for _, step := range []func(context.Context) error{b.runBaseline, b.huntPages, b.huntGenerated} {
		if err := step(ctx); err != nil {
			return err
		}
	}
	if o.record {
		if err := b.save(); err != nil {
			return err
		}
	}
	return b.report(out, len(cases), stale, wrong)
}

// newBench builds the program with a family of mutants in the chosen files. cleanUp deletes it.
func newBench(ctx context.Context, suite *vectors.Suite, files selection, family string, o options) (_ *bench, cleanUp func(), _ error) {
	clauses := map[string]bool{}
	for _, clause := range suite.Clauses {
		clauses[clause.Name] = true
	}
	// Unselected files are rewritten too, since a mutant can make their loops endless.
	rewritten, err := schema.Make("./"+subject+"/...", schema.Options{Selected: files.has, Sizes: family == sizeFamily, Labels: clauses})
	if err != nil {
		return nil, nil, err
	}
	dir, err := os.MkdirTemp("", "canoncheck-mutate-")
	if err != nil {
		return nil, nil, err
	}
	cleanUp = func() { _ = os.RemoveAll(dir) }
	b := &bench{options: o, family: family}
	if b.program.Path, err = overlay.Build(ctx, dir, workerPackage, rewritten.Files); err == nil {
		b.lazy, err = b.program.Lazy(ctx, vectorCases(outsideScale(suite.Vectors)))
	}
	if err != nil {
		cleanUp()
		return nil, nil, err
	}
	for _, m := range rewritten.Mutants {
		b.mutants = append(b.mutants, &mutant{Mutant: m})
	}
	return b, cleanUp, nil
}

// casesOf leaves the group scale to the mutants of size. The others would spend most of their time on it.
func (b *bench) casesOf(all []vectors.Vector) []trial.Case {
	if b.family == sizeFamily {
		return vectorCases(all)
	}
	return vectorCases(outsideScale(all))
}

func outsideScale(all []vectors.Vector) []vectors.Vector {
	return slices.DeleteFunc(slices.Clone(all), func(v vectors.Vector) bool { return inGroup(v, "scale") })
}

func inGroup(v vectors.Vector, group string) bool { return strings.HasPrefix(v.ID, group+"/") }

func vectorCases(all []vectors.Vector) []trial.Case {
	var cases []trial.Case
	for _, v := range all {
		want := trial.Outcome(fmt.Sprintf("%x", sha256.Sum256(v.Input)), v.ContentHash, v.Markdown, v.Thin)
		cases = append(cases, trial.Case{Name: v.ID, URL: v.URL, Format: v.Format, Body: v.Input, Want: want})
	}
	return cases
}

// study puts the cheapest cases first.
func (b *bench) study(ctx context.Context, cases []trial.Case) (*trial.Corpus, error) {
	slices.SortStableFunc(cases, func(a, b trial.Case) int { return cmp.Compare(len(a.Body), len(b.Body)) })
	corpus, err := b.program.Study(ctx, cases)
	if err != nil {
		return nil, err
	}
	for i := range b.lazy {
		corpus.Everywhere[i] |= b.lazy[i]
	}
	return corpus, nil
}

// runVectors finds a killer for each mutant, and returns the vectors that the unmutated program fails.
// It keeps its results in the folder cache.
func (b *bench) runVectors(ctx context.Context, cases []trial.Case, files selection, cache string) (wrong []string, err error) {
	corpus, err := b.study(ctx, cases)
	if err != nil {
		return nil, err
	}
	results, err := openJournal(cache, files.all, cases)
	if err != nil {
		return nil, err
	}
	try := func(ctx context.Context, m *mutant) error {
		killer, current := results.lookUp(m)
		candidates := corpus.Touching([]int{m.ID}, m.Word, killer, results.latestKiller())
		m.touching = len(candidates)
		if current && !b.fresh {
			m.killedBy = killer
			return nil
		}
		var err error
		if m.killedBy, err = b.firstKiller(ctx, m, candidates); err != nil {
			return err
		}
		return results.note(m, m.killedBy)
	}
	var sites [][]*mutant
	for i, m := range b.mutants {
		if i == 0 || m.Site != b.mutants[i-1].Site {
			sites = append(sites, nil)
		}
		sites[len(sites)-1] = append(sites[len(sites)-1], m)
	}
	err = each(ctx, b.jobs, "mutants", sites, func(ctx context.Context, site []*mutant) error { return trySite(ctx, site, try) })
	return corpus.Wrong, errors.Join(err, results.save())
}

// trySite takes a lower bound to do at least the harm of a higher one. So a vector that kills the
// highest settles the site, and otherwise the lowest survivor stands for those above it.
func trySite(ctx context.Context, site []*mutant, try func(context.Context, *mutant) error) error {
	lower, highest := site[:len(site)-1], site[len(site)-1]
	if err := try(ctx, highest); err != nil {
		return err
	}
	for i, m := range lower {
		if m.killedBy = highest.killedBy; m.killedBy != "" {
			continue
		}
		if err := try(ctx, m); err != nil || m.killedBy == "" {
			for _, higher := range site[i+1:] {
				higher.implied = true
			}
			return err
		}
	}
	return nil
}

func (b *bench) firstKiller(ctx context.Context, m *mutant, cases []trial.Case) (string, error) {
	if len(cases) == 0 {
		return "", nil
	}
	kill, err := b.program.Try(ctx, []int{m.ID}, cases)
	if err != nil {
		return "", fmt.Errorf("%s:%d: %s: %w", shortPath(m.File), m.Line, m.Key, err)
	}
	if kill == nil {
		return "", nil
	}
	return cases[kill.Case].Name, nil
}

func (b *bench) runBaseline(ctx context.Context) error {
	if b.baseline == "" {
		return nil
	}
	suite, err := vectors.LoadFolder(os.DirFS(b.baseline), b.prefix)
	if err != nil {
		return fmt.Errorf("%s: %w", b.baseline, err)
	}
	b.baselineVectors = len(suite.Vectors)
	corpus, err := b.study(ctx, vectorCases(suite.Vectors))
	if err != nil {
		return err
	}
	if len(corpus.Wrong) > 0 {
		return fmt.Errorf("the unmutated reference fails %v of %s: is --base-url right?", corpus.Wrong, b.baseline)
	}
	return each(ctx, b.jobs, "baseline", b.mutants, func(ctx context.Context, m *mutant) error {
		killer, err := b.firstKiller(ctx, m, corpus.Touching([]int{m.ID}, m.Word))
		m.baseline = killer != ""
		return err
	})
}

// each does some work for every item, in parallel, with a progress bar on a terminal.
func each[T any](ctx context.Context, jobs int, label string, items []T, work func(context.Context, T) error) error {
	bar := progressbar.DefaultSilent(int64(len(items)))
	if term.IsTerminal(int(os.Stderr.Fd())) && len(items) > 0 {
		bar = progressbar.Default(int64(len(items)), label)
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(jobs)
	for _, item := range items {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			_ = bar.Add(1)
			return work(ctx, item)
		})
	}
	return group.Wait()
}
