package generator

import (
	"context"
	"fmt"
	"path"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/lockfile"
)

// checkErrata marks the modules that a new erratum opens for an edit. It asks the
// stack itself, since the lock does not show who confirmed a result.
func (g *gate) checkErrata(ctx context.Context, p *plan) error {
	var errata []row
	for _, r := range p.rows {
		if _, old := g.baseLock[r.ID]; old || !r.isErratum() || !p.lock[r.ID].Frozen() || p.answers[r.ID].outcome == "" {
			continue
		}
		if twin := g.frozenTwin(p.lock[r.ID].Record); twin != "" {
			g.problems.addf("%s has the input and the result of %s, which the base got right. An erratum needs an input that shows the fault.", r.ID, twin)
			continue
		}
		errata = append(errata, r)
	}
	stack := g.stack
	if stack == nil {
		process := &adapter.Process{Command: []string{g.abs(stackCommand)}}
		defer func() { _ = process.Close() }() // always nil
		stack = process
	}
	problems, err := p.confirm(ctx, stack, errata)
	if err != nil {
		return fmt.Errorf("a new erratum needs the JavaScript verifier: %w", err)
	}
	if len(problems) > 0 {
		return problems
	}
	for _, r := range errata {
		g.mended[r.suite] = true
	}
	return nil
}

// frozenTwin returns a vector of the base that has the same input and result under another name, or "".
func (g *gate) frozenTwin(erratum lockfile.Record) string {
	essence := func(r lockfile.Record) string {
		text := path.Ext(r.Files[0].File)
		for _, d := range r.Files {
			text += d.Sum
		}
		return text
	}
	want := essence(erratum)
	for _, id := range g.baseLock.IDs() {
		if e := g.baseLock[id]; e.Frozen() && essence(e.Record) == want {
			return id
		}
	}
	return ""
}
