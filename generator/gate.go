package generator

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/lockfile"
	"github.com/canoncheck/canoncheck/internal/prose"
	"github.com/canoncheck/canoncheck/internal/registry"
)

// gate is one comparison of the working tree with a base.
type gate struct {
	*Checkout
	held           []baseLock // the checkout's own; several if more than one link or repository leads to it
	neighbours     []baseLock // those of other folders
	base           *revision
	baseLock       lockfile.Lock   // the first that is held, if any
	baseProcedures procedures      // none if the base has no such file
	mended         map[string]bool // the suites of errata that this change adds to
	touched        []string        // the files of the stack and of the judges that differ from the base

	summary
}

// Gate compares the working tree with the git revision base, and returns a summary
// in Markdown. What is frozen is read from the base, so that editing the lock or the
// protocol's status hides nothing. If the error wraps ErrRefused, the summary says why.
// A bare folder needs an Implementation.
func (c *Checkout) Gate(ctx context.Context, base string) (string, error) {
	if c.folder != nil && c.folder.Implementation == nil {
		return "", errors.New(`the gate would test nothing of yours: end the command with "-- CMD", your implementation. ` +
			`For the built-in reference, that is "-- canoncheck serve"`)
	}
	g := &gate{Checkout: c, mended: map[string]bool{}}
	if err := g.findBase(ctx, base); err != nil {
		return "", err
	}
	checks := []func(context.Context) error{g.checkVectors}
	if c.folder == nil {
		// The vectors come before the paths, since an erratum among them opens a module.
		checks = []func(context.Context) error{g.readBaseProcedures, g.checkProcedures, g.checkVectors, g.checkFrozenPaths, g.readTouched, g.checkStack, g.noteJudges}
	}
	for _, check := range checks {
		if err := errors.Join(g.problems.absorb(check(ctx)), ctx.Err()); err != nil {
			return "", err
		}
	}
	g.nameScope()
	if len(g.problems) == 0 {
		return g.markdown(), nil
	}
	if _, err := g.base.repo.git(ctx, "merge-base", "--is-ancestor", g.commit, "HEAD"); err != nil {
		g.notes = slices.Insert(g.notes, 0, "The base has commits that this branch lacks. Merge or rebase first: what they froze counts as lost here.")
	}
	first, _, _ := strings.Cut(g.problems[0], "\n")
	return g.markdown(), refusal{fmt.Sprintf("the gate refuses this change for %s, the first: %s", prose.Count(len(g.problems), "reason"), clipped(first))}
}

// nameScope says what was tested against what, so that a gate which guards nothing shows it.
func (g *gate) nameScope() {
	g.commit, g.tested, g.heldTo = g.base.commit, g.wording().source, "0 frozen vectors to the base"
	if process, ok := g.reference.(*adapter.Process); ok {
		g.tested += " " + code(shellquote.Join(process.Command...))
	} else if g.folder == nil {
		g.tested = "the built-in reference"
	}
	if len(g.held) > 0 {
		g.heldTo = prose.Count(g.held[0].frozen(), "frozen vector") + " to the base's " + code(g.held[0].path())
	}
}

func (g *gate) readBaseProcedures(ctx context.Context) error {
	data, err := g.base.read(ctx, proceduresPath)
	if err == nil {
		g.baseProcedures, err = registry.Parse(data)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("in the base: %w", err)
	}
	return nil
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
	trusted, edits := g.trustedLock(own, g.baseLock)
	for i, other := range g.held {
		if i > 0 && len(edits) == 0 {
			_, edits = g.trustedLock(own, other.Lock)
		}
	}
	g.checkNeighbours(own)
	p, err := g.plan(ctx, trusted)
	if err != nil {
		return err
	}
	g.problems = slices.Concat(g.problems, p.problems, p.stale(), edits)
	if drafts := idsOf(p.drafts()); len(drafts) > 0 {
		g.problems.addf("%s left unfrozen: %s.\n  Read the outputs, then run: %s", prose.Count(len(drafts), "draft"), firstFew(drafts), p.freeze)
	}
	if err := g.describe(ctx, p); err != nil {
		return err
	}
	return g.checkErrata(ctx, p)
}

// trustedLock returns the working tree's lock, with the base's entry put back
// wherever it was changed by anything but a thaw, and the reasons for doing so.
func (g *gate) trustedLock(own, base lockfile.Lock) (trusted lockfile.Lock, problems refusal) {
	trusted = maps.Clone(own)
	protocol, protocolFrozen := g.baseProcedures.frozen()
	var dropped []string
	for _, id := range base.IDs() {
		was := base[id]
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
		problems.addf("%s vanished from the lock without a thaw: %s.\n  Restore the lock from the base.", prose.Count(len(dropped), "vector"), firstFew(dropped))
	}
	return trusted, problems
}
