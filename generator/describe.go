package generator

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/lockfile"
	"github.com/canoncheck/canoncheck/reference"
)

// describe lists what a change did to the vectors.
func (g *gate) describe(ctx context.Context, p *plan) error {
	if err := g.describeThaws(ctx, p); err != nil {
		return err
	}
	baseRows := g.baseRows(ctx, p.rows)
	for _, r := range p.rows {
		was, existed := g.baseLock[r.ID]
		switch old, ran := baseRows[r.ID]; {
		case !existed && r.isErratum():
			g.errata = append(g.errata, []string{code(r.ID), escaped(r.Pins)})
		case !existed && r.suite == "":
			g.added = append(g.added, []string{code(r.ID), "The page is " + string(r.outcome()) + "."})
		case !existed:
			g.added = append(g.added, []string{code(r.ID), escaped(r.Pins)})
		case !was.Frozen() && p.lock[r.ID].Revision() == was.Revision():
			g.notef("%s was thawed in the base, and has a row here: that thaw's reason was “%s”.", r.ID, was.Thaws[len(was.Thaws)-1])
		case ran:
			for _, lost := range slices.Concat(old.Checks, old.Tags) {
				if !slices.Contains(r.Checks, lost) && !slices.Contains(r.Tags, lost) {
					g.notef("The scenario of %s no longer has “%s”.", r.ID, lost)
				}
			}
		}
	}
	return nil
}

// baseRows returns the base's rows for the same suites. They serve only for notes,
// so a feature that is unreadable there is left out.
func (g *gate) baseRows(ctx context.Context, rows []row) map[string]row {
	byID, seen := map[string]row{}, map[string]bool{"": true}
	for _, r := range rows {
		if seen[r.suite] {
			continue
		}
		seen[r.suite] = true
		source, _ := g.base.read(ctx, featurePath(r.suite))
		old, _ := parseRows(r.suite, source)
		for _, r := range old {
			byID[r.ID] = r
		}
	}
	return byID
}

// describeThaws works out what each thaw changed, so that a harmless reason cannot cover a moved hash.
func (g *gate) describeThaws(ctx context.Context, p *plan) error {
	// An input is known by its bytes, whatever it is called now.
	heirs := map[string]row{}
	for _, r := range p.rows {
		if was := g.baseLock[r.ID]; p.has(r.input()) && (!was.Frozen() || p.lock[r.ID].Revision() > was.Revision()) {
			heirs[p.answers[r.ID].inputSum] = r
		}
	}
	var thawed, lost []string // lost are the base's inputs that the working tree no longer has
	for _, id := range g.baseLock.IDs() {
		if was := g.baseLock[id]; p.lock[id].Revision() > was.Revision() {
			thawed = append(thawed, id)
			if was.Frozen() && heirs[was.Files[0].Sum].ID == "" {
				lost = append(lost, g.base.prefix+was.Files[0].File)
			}
		}
	}
	committed, err := g.base.contents(ctx, lost...)
	if err != nil {
		return err
	}
	for _, id := range thawed {
		was, is := g.baseLock[id], p.lock[id]
		_, listed := p.answers[id]
		effects, table, format := thawEffects(was, is, listed), &g.thawed, "%s"
		if was.Frozen() {
			input := committed[g.base.prefix+was.Files[0].File]
			if heir, inherited := heirs[was.Files[0].Sum]; inherited {
				if input, err = p.input(heir); err != nil {
					return err
				}
				if heir.ID != id && (!is.Frozen() || is.Files[0].Sum != was.Files[0].Sum) {
					effects = append(effects, "its input is now "+escaped(heir.ID))
				}
			}
			moved, err := g.procedureMoved(ctx, id, was.Record, input)
			if err != nil {
				return fmt.Errorf("asking %s about the base's %w", p.source, err)
			}
			if moved {
				table, format = &g.moved, "THE PROCEDURE MOVED: another result for the same input (%s)"
			}
		}
		*table = append(*table, []string{
			code(id), fmt.Sprintf("%d → %d", was.Revision(), is.Revision()),
			fmt.Sprintf(format, cmp.Or(strings.Join(effects, ", "), "nothing")), escaped(strings.Join(is.Thaws[len(was.Thaws):], "; ")),
		})
	}
	return nil
}

func thawEffects(was, is lockfile.Entry, listed bool) (effects []string) {
	switch {
	case !listed:
		return []string{"removed"}
	case !is.Frozen():
		return []string{"still a draft"}
	case !was.Frozen():
		return []string{"restored"}
	}
	if is.Files[0] != was.Files[0] || is.Op != was.Op {
		effects = append(effects, "input")
	}
	if is.URL != was.URL {
		effects = append(effects, "URL")
	}
	if !slices.Equal(is.Files[1:], was.Files[1:]) {
		effects = append(effects, "result")
	}
	return effects
}

// procedureMoved asks the reference about the base's own input and URL. So it sees a moved
// result also where the vector was renamed, edited or removed.
func (g *gate) procedureMoved(ctx context.Context, id string, was lockfile.Record, kept []byte) (bool, error) {
	input := was.Files[0]
	kept, found := undoRewrite(input, kept)
	if !found {
		g.notef("The base lacks the input that its lock records for %s, so it is not known whether that result moved.", id)
		return false, nil
	}
	old := row{}
	old.ID, old.Op, old.URL, old.Format = id, cmp.Or(was.Op, adapter.OpCanonicalize), was.URL, string(reference.HTML)
	if strings.EqualFold(path.Ext(input.File), ".md") {
		old.Format = string(reference.Markdown)
	}
	// Nothing thaws once there is a second procedure.
	var err error
	if old.procedure, err = reference.ForVersion(reference.DefaultVersion); err != nil {
		return false, err
	}
	got, err := ask(ctx, g.reference, old, kept)
	return !got.matches(was), err
}
