package generator

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/lockfile"
)

// Freeze records drafts in the lock, and returns their IDs. It takes those that
// ids names, or all if it names none. The normative verifier must agree on every
// page, or nothing is frozen; it is not asked about the optional ops.
// A bare folder needs no second opinion, so there it may be nil.
func (c *Checkout) Freeze(ctx context.Context, normative adapter.Verifier, ids ...string) ([]string, error) {
	endTurn, err := c.takeTurn(ctx)
	if err != nil {
		return nil, err
	}
	defer endTurn()
	p, err := c.soundPlan(ctx)
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		if _, listed := p.answers[id]; !listed {
			return nil, fmt.Errorf("there is no vector %q: %s", id, idHint)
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
	if c.folder == nil || normative != nil {
		if problems, err := p.confirm(ctx, normative, drafts); err != nil {
			return nil, fmt.Errorf("freezing a page needs the JavaScript verifier: %w", err)
		} else if len(problems) > 0 {
			return nil, append(problems, nothingWritten+" The JavaScript stack is right: mend the Go reference, or drop an input that the stack throws on.")
		}
	}
	for _, r := range drafts {
		p.lock[r.ID] = lockfile.Entry{Thaws: p.lock[r.ID].Thaws, Record: p.record(r)}
	}
	if err := c.writeLock(p.lock); err != nil {
		return nil, err
	}
	return idsOf(drafts), nil
}

const idHint = "an ID is the input's path without its extension, such as lists/ordered-start"

// confirm names the pages among rows on which the normative verifier differs from the reference.
func (p *plan) confirm(ctx context.Context, normative adapter.Verifier, rows []row) (problems refusal, err error) {
	pages := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return !r.isPage() })
	if len(pages) == 0 {
		return nil, nil
	}
	if _, err := normative.Hello(ctx); err != nil {
		return nil, err
	}
	for _, r := range pages {
		input, err := p.input(r)
		if err != nil {
			return nil, err
		}
		theirs, err := ask(ctx, normative, r, input)
		if err != nil {
			return nil, fmt.Errorf("asking it about %w", err)
		}
		switch ours := p.answers[r.ID]; {
		case theirs.failure != "":
			problems.addf("%s gets no result from the JavaScript verifier: %s.", r.ID, theirs.failure)
		case theirs.outcome != ours.outcome:
			problems.addf("%s: the two references differ. It is %s in JavaScript and %s in Go.", r.ID, theirs.outcome, ours.outcome)
		case theirs.outcome == lockfile.Hashed && !slices.Equal(theirs.outputs[0], ours.outputs[0]):
			problems.addf("%s: the two references differ.%s", r.ID, difference("JavaScript", "Go", theirs.outputs[0], ours.outputs[0]))
		}
	}
	return problems, nil
}

// Thaw makes frozen vectors drafts again, raises their revisions, and records the
// reason. It does not look at their files, so it works before or after an edit.
func (c *Checkout) Thaw(ctx context.Context, reason string, ids ...string) error {
	if reason = strings.Join(strings.Fields(reason), " "); reason == "" {
		return errors.New("a thaw needs a reason, which stays in the lock")
	}
	endTurn, err := c.takeTurn(ctx)
	if err != nil {
		return err
	}
	defer endTurn()
	l, err := c.readLock()
	if err != nil {
		return err
	}
	if c.folder == nil {
		table, err := c.readProcedures()
		if err != nil {
			return err
		}
		if frozen, ok := table.frozen(); ok {
			return refusal{fmt.Sprintf("the protocol %s is frozen, so nothing thaws. %s", frozen.Identifier, nextVersionHint)}
		}
	}
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
		e, known := l[id]
		switch {
		case !known:
			return fmt.Errorf("%s has no vector %q: a draft needs no thaw, and %s", c.lockPath(), id, idHint)
		case !e.Frozen():
			return refusal{id + " is thawed already. " + nothingWritten}
		}
		thawed := lockfile.Entry{Thaws: append(e.Thaws, reason)}
		if c.folder != nil {
			thawed.URL = e.URL // so that the lock has the base URL even if every vector is thawed
		}
		l[id] = thawed
	}
	return c.writeLock(l)
}
