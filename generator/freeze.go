package generator

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/adapter"
)

// Freeze records drafts in the lock, and returns their IDs. It takes those that
// ids names, or all if it names none. The normative verifier must agree on every
// page, or nothing is frozen; it is not asked about the optional ops.
func (c *Checkout) Freeze(ctx context.Context, normative adapter.Verifier, ids ...string) ([]string, error) {
	p, err := c.soundPlan(ctx)
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		if _, listed := p.answers[id]; !listed {
			return nil, fmt.Errorf("no feature lists a vector %q: %s", id, idHint)
		}
	}
	// Freezing does not write outputs, because they are to be read before they are frozen.
	if stale := p.stale(); len(stale) > 0 {
		return nil, append(stale, nothingWritten)
	}
	drafts := slices.DeleteFunc(p.drafts(), func(r row) bool { return len(ids) > 0 && !slices.Contains(ids, r.ID) })
	if len(drafts) == 0 {
		return nil, nil
	}
	if err := p.confirm(ctx, normative, drafts); err != nil {
		return nil, err
	}
	for _, r := range drafts {
		p.lock[r.ID] = entry{p.lock[r.ID].thaws, p.record(r)}
	}
	if err := c.writeLock(p.lock); err != nil {
		return nil, err
	}
	return idsOf(drafts), nil
}

const idHint = "an ID is the input's path without its extension, such as lists/ordered-start"

func (p *plan) confirm(ctx context.Context, normative adapter.Verifier, drafts []row) error {
	pages := slices.DeleteFunc(slices.Clone(drafts), func(r row) bool { return !r.isPage() })
	if len(pages) == 0 {
		return nil
	}
	if _, err := normative.Hello(ctx); err != nil {
		return fmt.Errorf("freezing a page needs the JavaScript verifier: %w", err)
	}
	var problems refusal
	for _, r := range pages {
		theirs, err := ask(ctx, normative, r, p.files[r.input()])
		if err != nil {
			return fmt.Errorf("asking the JavaScript verifier about %w", err)
		}
		switch ours := p.answers[r.ID]; {
		case theirs.failure != "":
			problems.addf("%s gets no result from the JavaScript verifier: %s.", r.ID, theirs.failure)
		case theirs.outcome != ours.outcome:
			problems.addf("%s: the two references differ. It is %s in JavaScript and %s in Go.", r.ID, theirs.outcome, ours.outcome)
		case !slices.EqualFunc(theirs.outputs, ours.outputs, slices.Equal):
			problems.addf("%s: the two references differ.%s", r.ID, difference("JavaScript", "Go", theirs.outputs[0], ours.outputs[0]))
		}
	}
	if len(problems) > 0 {
		return append(problems, nothingWritten+" The JavaScript stack is right: mend the Go reference, or drop an input that the stack throws on.")
	}
	return nil
}

// Thaw makes frozen vectors drafts again, raises their revisions, and records the
// reason. It does not look at their files, so it works before or after an edit.
func (c *Checkout) Thaw(reason string, ids ...string) error {
	if reason = strings.Join(strings.Fields(reason), " "); reason == "" {
		return errors.New("a thaw needs a reason, which stays in the lock")
	}
	l, err := c.readLock()
	if err != nil {
		return err
	}
	table, err := c.readProcedures()
	if err != nil {
		return err
	}
	if frozen, ok := table.frozen(); ok {
		return refusal{fmt.Sprintf("the protocol %s is frozen, so nothing thaws. %s", frozen.Identifier, nextVersionHint)}
	}
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
		e, known := l[id]
		switch {
		case !known:
			return fmt.Errorf("%s has no vector %q: a draft needs no thaw, and %s", lockPath, id, idHint)
		case !e.frozen():
			return refusal{id + " is thawed already. " + nothingWritten}
		}
		l[id] = entry{thaws: append(e.thaws, reason)}
	}
	return c.writeLock(l)
}
