package generator

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/lockfile"
	"github.com/canoncheck/canoncheck/internal/registry"
)

// gate is one comparison of the working tree with a base.
type gate struct {
	*Checkout
	base           *revision
	baseLock       lockfile.Lock
	baseProcedures procedures      // none if the base has no such file
	mended         map[string]bool // the suites of errata that this change adds to
	summary
}

// Gate compares the working tree with the git revision base, and returns a summary
// in Markdown. What is frozen is read from the base, so that editing the lock or the
// protocol's status hides nothing. If the error wraps ErrRefused, the summary says why.
func (c *Checkout) Gate(ctx context.Context, base string) (string, error) {
	rev, err := c.revision(ctx, base)
	if err != nil {
		return "", err
	}
	g := &gate{Checkout: c, base: rev, mended: map[string]bool{}, summary: summary{commit: rev.commit}}
	if err := g.readBase(ctx); err != nil {
		return "", fmt.Errorf("in the base %s: %w", base, err)
	}
	checks := []func(context.Context) error{g.checkVectors}
	if c.folder == nil {
		// The vectors come before the paths, since an erratum among them opens a module.
		checks = []func(context.Context) error{g.checkProcedures, g.checkVectors, g.checkFrozenPaths, g.checkStack, g.noteJudges}
	}
	for _, check := range checks {
		if err := g.problems.absorb(check(ctx)); err != nil {
			return "", err
		}
	}
	if len(g.problems) == 0 {
		return g.markdown(), nil
	}
	if _, err := c.git(ctx, "merge-base", "--is-ancestor", rev.commit, "HEAD"); err != nil {
		g.notef("The base has commits that this branch lacks. Merge or rebase first: what they froze counts as lost here.")
	}
	first, _, _ := strings.Cut(g.problems[0], "\n")
	return g.markdown(), refusal{fmt.Sprintf("the gate refuses this change for %s, the first: %s", count(len(g.problems), "reason"), first)}
}

func (g *gate) readBase(ctx context.Context) (err error) {
	if g.baseLock, err = g.base.readLock(ctx); errors.Is(err, fs.ErrNotExist) {
		if g.folder == nil || !g.followMove(ctx) {
			g.notef("The base has no lock, so no vector was frozen there.")
		}
	} else if err != nil {
		return err
	}
	if g.folder != nil {
		return nil
	}
	data, err := g.base.read(ctx, proceduresPath)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	g.baseProcedures, err = registry.Parse(data)
	return err
}

// followMove looks in the base for the lock of a folder that this change has moved, so that
// a move drops no record. It is one that has left its place, and shares an ID or an input with ours.
func (g *gate) followMove(ctx context.Context) (found bool) {
	own, _ := g.readLock() // checkVectors reports a damaged one
	ownInfo, _ := os.Stat(g.abs(lockfile.Name))
	inputs := map[string]bool{}
	for _, e := range own {
		if e.Frozen() {
			inputs[e.Files[0].Sum] = true
		}
	}
	for _, file := range slices.Sorted(maps.Keys(g.base.objects)) {
		if path.Base(file) != lockfile.Name {
			continue
		}
		if info, err := os.Stat(filepath.Join(g.base.top, file)); err == nil && !os.SameFile(info, ownInfo) {
			continue
		}
		there := *g.base
		there.prefix = strings.TrimSuffix(file, lockfile.Name)
		old, _ := there.readLock(ctx) // the file may be another program's
		for id, e := range old {
			if _, shared := own[id]; shared || e.Frozen() && inputs[e.Files[0].Sum] {
				g.base, g.baseLock = &there, old
				g.notef("The folder has moved. In the base, its lock is %s.", file)
				return true
			}
		}
	}
	return false
}

// unreadable makes a refusal of a file that the change itself has broken or removed.
func unreadable(err error) error {
	if errors.Is(err, registry.ErrNewerFormat) || errors.Is(err, fs.ErrPermission) {
		return err
	}
	return refusal{err.Error()}
}

func (g *gate) checkVectors(ctx context.Context) error {
	own, err := g.readLock()
	if err != nil {
		return unreadable(err)
	}
	trusted, edits := g.trustedLock(own)
	p, err := g.plan(ctx, trusted)
	if err != nil {
		return err
	}
	g.problems = slices.Concat(g.problems, p.problems, p.stale(), edits)
	if drafts := idsOf(p.drafts()); len(drafts) > 0 {
		g.problems.addf("%s left unfrozen: %s.\n  Read the outputs, then run: %s", count(len(drafts), "draft"), firstFew(drafts), p.freeze)
	}
	if err := g.describe(ctx, p); err != nil {
		return err
	}
	return g.checkErrata(ctx, p)
}

// trustedLock returns the working tree's lock, with the base's entry put back
// wherever it was changed by anything but a thaw, and the reasons for doing so.
func (g *gate) trustedLock(own lockfile.Lock) (trusted lockfile.Lock, problems refusal) {
	trusted = maps.Clone(own)
	protocol, protocolFrozen := g.baseProcedures.frozen()
	var dropped []string
	for _, id := range g.baseLock.IDs() {
		was := g.baseLock[id]
		is, kept := own[id]
		thawed := is.Revision() > was.Revision()
		switch {
		case !kept:
			dropped = append(dropped, id)
		case is.Revision() < was.Revision() || !slices.Equal(is.Thaws[:len(was.Thaws)], was.Thaws):
			problems.addf("%s: the lock has lost or reworded a recorded thaw. Its history may only grow.", id)
		case thawed && protocolFrozen:
			problems.addf("%s was thawed, and the protocol %s is frozen, so nothing thaws.\n  %s", id, protocol.Identifier, nextVersionHint)
		case !thawed && was.Frozen() && !is.Equal(was.Record):
			problems.addf("%s is frozen, and its record in the lock changed without a thaw.%s", id, g.wording().wayForward(id, "Restore the lock from the base."))
		default:
			continue
		}
		trusted[id] = was
	}
	if len(dropped) > 0 {
		problems.addf("%s vanished from the lock without a thaw: %s.\n  Restore the lock from the base.", count(len(dropped), "vector"), firstFew(dropped))
	}
	return trusted, problems
}
