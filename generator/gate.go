package generator

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/registry"
)

// gate is one comparison of the working tree with a base.
type gate struct {
	*Checkout
	base           *revision
	baseLock       lock
	baseProcedures procedures // none if the base has no such file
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
	g := &gate{Checkout: c, base: rev, summary: summary{commit: rev.commit}}
	if err := g.readBase(ctx); err != nil {
		return "", fmt.Errorf("in the base %s: %w", base, err)
	}
	for _, check := range []func(context.Context) error{g.checkProcedures, g.checkFrozenPaths, g.checkVectors} {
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

func (g *gate) readBase(ctx context.Context) error {
	data, err := g.base.read(ctx, lockPath)
	if errors.Is(err, fs.ErrNotExist) {
		g.notef("The base has no lock, so no vector was frozen there.")
	} else if err != nil {
		return err
	} else if g.baseLock, err = parseLock(data); err != nil {
		return err
	}
	data, err = g.base.read(ctx, proceduresPath)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	g.baseProcedures, err = registry.Parse(data)
	return err
}

// unreadable makes a refusal of a file that the change itself has broken or removed.
func unreadable(err error) error {
	if errors.Is(err, registry.ErrNewerFormat) || errors.Is(err, fs.ErrPermission) {
		return err
	}
	return refusal{err.Error()}
}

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
	}
	return nil
}

// checkFrozenPaths refuses any change to a frozen procedure. While it is experimental a
// change is noted, because it may move the hash of a page that no vector is like.
func (g *gate) checkFrozenPaths(context.Context) error {
	for _, p := range g.baseProcedures {
		for _, top := range p.FrozenPaths {
			changes, err := g.base.changesUnder(top)
			if err := g.problems.absorb(err); err != nil {
				return err
			}
			if !p.Frozen() {
				if len(changes) > 0 {
					g.notef("Part of the protocol changed, as it may while experimental: %s (%s).", top, count(len(changes), "file"))
				}
				continue
			}
			for _, file := range slices.Sorted(maps.Keys(changes)) {
				g.problems.addf("%s was %s, and the protocol %s is frozen.\n  %s", file, changes[file], p.Identifier, nextVersionHint)
			}
		}
	}
	return nil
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
		g.problems.addf("%s left unfrozen: %s.\n  Read the outputs, then run: canoncheck freeze", count(len(drafts), "draft"), firstFew(drafts))
	}
	g.describe(ctx, p)
	return nil
}

// trustedLock returns the working tree's lock, with the base's entry put back
// wherever it was changed by anything but a thaw, and the reasons for doing so.
func (g *gate) trustedLock(own lock) (trusted lock, problems refusal) {
	trusted = maps.Clone(own)
	protocol, protocolFrozen := g.baseProcedures.frozen()
	var dropped []string
	for _, id := range g.baseLock.ids() {
		was := g.baseLock[id]
		is, kept := own[id]
		thawed := is.revision() > was.revision()
		switch {
		case !kept:
			dropped = append(dropped, id)
		case is.revision() < was.revision() || !slices.Equal(is.thaws[:len(was.thaws)], was.thaws):
			problems.addf("%s: the lock has lost or reworded a recorded thaw. Its history may only grow.", id)
		case thawed && protocolFrozen:
			problems.addf("%s was thawed, and the protocol %s is frozen, so nothing thaws.\n  %s", id, protocol.Identifier, nextVersionHint)
		case !thawed && was.frozen() && !is.equal(was.record):
			problems.addf("%s is frozen, and its record in the lock changed without a thaw.%s", id, wayForward(id, "Restore the lock from the base."))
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
