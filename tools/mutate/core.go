package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/tools/mutate/trial"
	"github.com/canoncheck/canoncheck/tools/record"
)

// coreBatch is larger than the usual batch, since thousands of mutants pass the core and few change a page.
const coreBatch = 64

// coreChoice is what tools/core asks, and then what it is answered.
type coreChoice struct {
	Core     []string `json:"core"`
	Eligible []string `json:"eligible"`

	Added   []string       `json:"added"`
	Missed  []string       `json:"missed"`
	Figures map[string]int `json:"figures"`
}

// completeCore adds vectors until each mutant that changes a page in the folders fails one. It
// does so on half of the pages first, so that the other half shows what such a core still misses.
func completeCore(ctx context.Context, in io.Reader, out io.Writer, folders []string, o options) error {
	o.batch = coreBatch
	var c coreChoice
	if err := json.NewDecoder(in).Decode(&c); err != nil {
		return fmt.Errorf("stdin must be as tools/core writes it: %w", err)
	}
	halves, err := halvesOf(folders)
	if err != nil {
		return err
	}
	files, err := selectFiles(nil)
	if err != nil {
		return err
	}
	suite, err := record.Suite()
	if err != nil {
		return err
	}
	b, cleanUp, err := newBench(ctx, suite, files, o)
	if err != nil {
		return err
	}
	defer cleanUp()
	all := vectorCases(suite)
	among := func(ids []string) []trial.Case {
		return slices.DeleteFunc(slices.Clone(all), func(v trial.Case) bool { return !slices.Contains(ids, v.Name) })
	}
	if b.lazy, err = b.program.Lazy(ctx, all); err != nil {
		return err
	}
	if err := b.killWith(ctx, b.mutants, among(c.Core)); err != nil {
		return err
	}
	c.Figures = map[string]int{"mutants": len(b.mutants), "pages": len(halves[0]) + len(halves[1]), "heldOutPages": len(halves[1])}
	for half, pages := range halves {
		if err := b.countOn(ctx, pages); err != nil {
			return err
		}
		exposed := slices.DeleteFunc(slices.Clone(b.mutants), func(m *mutant) bool { return m.changes == 0 })
		if half == 1 {
			c.Figures["heldOutMutants"], c.Figures["heldOutWorst"] = len(exposed), 0
			for _, m := range exposed {
				c.Figures["heldOutWorst"] = max(c.Figures["heldOutWorst"], m.changes)
			}
		}
		if err := b.cover(ctx, &c, exposed, among(c.Eligible)); err != nil {
			return err
		}
		if err := b.killWith(ctx, b.mutants, among(c.Added)); err != nil {
			return err
		}
	}
	return json.NewEncoder(out).Encode(c)
}

// halvesOf splits the pages by a hash of their names.
func halvesOf(folders []string) (halves [2][]trial.Case, _ error) {
	for _, folder := range folders {
		pages, err := pageCases(folder, "")
		if err != nil {
			return halves, err
		}
		for _, page := range pages {
			half := sha256.Sum256([]byte(page.Name))[0] % 2
			halves[half] = append(halves[half], page)
		}
	}
	return halves, nil
}

// killWith tries on some vectors the mutants that have no killer yet.
func (b *bench) killWith(ctx context.Context, mutants []*mutant, cases []trial.Case) error {
	corpus, err := b.study(ctx, cases)
	if err != nil {
		return err
	}
	return each(ctx, b.jobs, "mutants", mutants, func(ctx context.Context, m *mutant) (err error) {
		if m.killedBy == "" {
			m.killedBy, err = b.firstKiller(ctx, m, corpus.Touching([]int{m.ID}, m.Word))
		}
		return err
	})
}

// countOn counts the pages that each survivor changes. The counts are kept, since
// a run that finds a hole in the core is followed by another.
func (b *bench) countOn(ctx context.Context, pages []trial.Case) error {
	source, err := record.SourceDigest(subject)
	if err != nil {
		return err
	}
	grounds := []string{source}
	for _, page := range pages {
		grounds = append(grounds, page.Name, string(page.Body))
	}
	path := filepath.Join(cacheFolder, "pages-"+record.Digest(grounds...)+".json")
	type count struct {
		Changes int
		Example string
	}
	counts := map[string]count{}
	if data, err := os.ReadFile(path); err == nil && json.Unmarshal(data, &counts) != nil {
		return fmt.Errorf("%s is damaged. It is only a cache, and may be deleted", path)
	}
	untried := *b
	untried.mutants = nil
	for _, m := range b.mutants {
		if known, ok := counts[shortPath(m.File)+m.Key]; ok && m.killedBy == "" {
			m.changes, m.exposedBy = known.Changes, known.Example
		} else if m.killedBy == "" && m.exposedBy == "" {
			untried.mutants = append(untried.mutants, m)
		}
	}
	if len(untried.mutants) == 0 {
		return nil
	}
	if err := untried.hunt(ctx, "pages", pages, b.countChanges); err != nil {
		return err
	}
	for _, m := range untried.mutants {
		counts[shortPath(m.File)+m.Key] = count{m.changes, m.exposedBy}
	}
	data, err := json.Marshal(counts)
	return errors.Join(err, os.MkdirAll(cacheFolder, 0o777), atomicfile.Write(path, data))
}

// countChanges counts the cases on which a mutant differs. The first is known to be one.
func (b *bench) countChanges(ctx context.Context, m *mutant, cases []trial.Case) error {
	m.exposedBy, m.changes = cases[0].Name, 1
	for cases = cases[1:]; len(cases) > 0; m.changes++ {
		kill, err := b.program.Try(ctx, []int{m.ID}, cases)
		if kill == nil {
			return err
		}
		cases = cases[kill.Case+1:]
	}
	return nil
}

// cover adds an eligible killer for each mutant, unless one that was just added will do.
func (b *bench) cover(ctx context.Context, c *coreChoice, mutants []*mutant, eligible []trial.Case) error {
	corpus, err := b.study(ctx, eligible)
	if err != nil {
		return err
	}
	for _, m := range mutants {
		switch m.killedBy, err = b.firstKiller(ctx, m, corpus.Touching([]int{m.ID}, "", c.Added...)); {
		case err != nil:
			return err
		case m.killedBy == "":
			c.Missed = append(c.Missed, fmt.Sprintf("%s:%d %s (changes %d, such as %s)", shortPath(m.File), m.Line, m.Key, m.changes, m.exposedBy))
		case !slices.Contains(c.Added, m.killedBy):
			c.Added = append(c.Added, m.killedBy)
		}
		m.changes = 0
	}
	return nil
}
