package generator

import (
	"context"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/prose"
	"github.com/canoncheck/canoncheck/internal/registry"
)

func (g *gate) checkProcedures(context.Context) error {
	table, err := g.readProcedures()
	if err != nil {
		return unreadable(err)
	}
	g.problems = slices.Concat(g.problems, table.checkSince(g.baseProcedures), table.check())
	for i, p := range table {
		if !p.Frozen() || i < len(g.baseProcedures) && g.baseProcedures[i].Frozen() {
			continue
		}
		g.notef("This change freezes %s as version %d. These can then never change: %s.",
			p.Identifier, p.ProtocolVersion, strings.Join(p.FrozenPaths, ", "))
		for _, path := range p.FrozenPaths {
			if _, err := os.Lstat(g.abs(path)); err != nil {
				g.problems.addf("The frozenPaths of version %d name %s, which does not exist.", p.ProtocolVersion, path)
			}
		}
		if _, err := os.Lstat(g.abs(p.Pipeline())); err == nil {
			g.notef("%s freezes too, with the versions of the libraries that it uses.", p.Pipeline())
		} else {
			g.notef("There is no %s, so no JavaScript stack freezes with version %d.", p.Pipeline(), p.ProtocolVersion)
		}
	}
	return nil
}

func (g *gate) checkFrozenPaths(context.Context) error {
	for _, p := range g.baseProcedures {
		for _, top := range p.FrozenPaths {
			if err := g.problems.absorb(g.checkFrozenPath(p, top)); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkFrozenPath refuses any change to a frozen procedure, but for a module that is mended. While it
// is experimental a change is noted, because it may move the hash of a page that no vector is like.
func (g *gate) checkFrozenPath(p registry.Entry, top string) error {
	changes, err := g.base.changesUnder(top)
	if err != nil || len(changes) == 0 {
		return err
	}
	files, hint := slices.Sorted(maps.Keys(changes)), nextVersionHint
	switch {
	case !p.Frozen():
		g.notef("Part of the protocol changed, as it may while experimental: %s (%s).", top, prose.Count(len(files), "file"))
		return nil
	case top == p.Module && g.mended[p.Errata()]:
		g.notef("The frozen module %s was mended, under the errata below. Check that the edit does no more: %s.", top, firstFew(files))
		return nil
	case top == p.Module:
		hint = "To mend a fault in the module, add an erratum to " + featurePath(p.Errata()) + ". " + hint
	}
	for _, file := range files {
		g.problems.addf("%s was %s, and the protocol %s is frozen.\n  %s", file, changes[file], p.Identifier, hint)
	}
	return nil
}

// judges are the paths of the code that says what passes. Each is a folder, a file or a pattern for files.
var judges = []struct {
	name  string
	paths []string
}{
	{"The runner, which judges verifiers,", []string{"steps", "internal/grammar"}},
	{"The gate itself", []string{"generator", "internal/lockfile", "internal/pageurl", "internal/registry", "cmd/canoncheck/gate.go", "cmd/canoncheck/workplace.go"}},
	{"What the gate is built on, or started by,", []string{
		"adapter", "vectors/*.go", "features/*.go", "reference/*.go", "cmd/canoncheck/main.go", "Makefile", ".ci", ".github", "action.yml",
	}},
}

// noteJudges points a reviewer at what the gate cannot judge, since it is built from the change.
func (g *gate) noteJudges(context.Context) error {
	for _, judge := range judges {
		files := slices.DeleteFunc(g.touchedIn(judge.paths...), func(file string) bool {
			return strings.HasSuffix(file, "_test.go") || strings.Contains(file, "/testdata/")
		})
		if len(files) > 0 {
			g.notef("%s was edited. Review: %s.", judge.name, firstFew(files))
		}
	}
	return nil
}

func (g *gate) readTouched(ctx context.Context) (err error) {
	paths := []string{registry.StackFolder}
	for _, judge := range judges {
		paths = append(paths, judge.paths...)
	}
	g.touched, err = g.base.touched(ctx, paths...)
	return err
}

// touchedIn returns the touched files that lie in one of the paths, or match it.
func (g *gate) touchedIn(paths ...string) (files []string) {
	for _, file := range g.touched {
		if slices.ContainsFunc(paths, func(pattern string) bool {
			matches, _ := path.Match(pattern, file) // the patterns are sound
			return matches || strings.HasPrefix(file, pattern+"/")
		}) {
			files = append(files, file)
		}
	}
	return files
}
