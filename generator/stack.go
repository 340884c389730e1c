package generator

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/canoncheck/canoncheck/generator/internal/stack"
	"github.com/canoncheck/canoncheck/internal/registry"
)

// checkStack holds each procedure's pipeline and libraries as its frozenPaths are held.
// The verifier around them is free, and a change to it is noted.
func (g *gate) checkStack(ctx context.Context) error {
	readBase := func(file string) ([]byte, error) { return g.base.read(ctx, file) }
	defining := map[string]bool{}
	for _, p := range g.baseProcedures {
		was, err := stack.Read(readBase, p.Pipeline())
		if errors.Is(err, stack.ErrNoPipeline) {
			continue
		} else if err != nil {
			return fmt.Errorf("in the base: %w", err)
		}
		for _, source := range was.Sources {
			defining[source] = true
			if err := g.problems.absorb(g.checkFrozenPath(p, source)); err != nil {
				return err
			}
		}
		is, err := stack.ReadLibraries(g.read, registry.StackFolder, was.Imports)
		if err != nil {
			return unreadable(err)
		}
		changes := is.Since(was.Libraries)
		if len(changes) > 0 && !p.Frozen() {
			g.notef("The libraries that define the protocol changed, as they may while it is experimental: %s.", firstFew(changes))
		} else if len(changes) > 0 {
			g.problems.addf("The libraries of %s changed, and the protocol %s is frozen: %s.\n  %s", p.Pipeline(), p.Identifier, firstFew(changes), nextVersionHint)
		}
	}

	files := slices.DeleteFunc(g.touchedIn(registry.StackFolder), func(file string) bool {
		return defining[file] || stack.OnlyPinsChanged(readBase, g.read, file)
	})
	if len(files) > 0 {
		g.notef("The JavaScript verifier changed, outside what freezes. It still decides which results the stack confirms. Review: %s.", firstFew(files))
	}
	return nil
}
