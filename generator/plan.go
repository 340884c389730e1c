package generator

import (
	"bytes"
	"context"
	"fmt"
	"slices"
)

// plan is everything that a command needs to know before it writes anything.
type plan struct {
	*inventory
	lock     lock
	answers  map[string]answer // the reference's, by ID
	changes  []change
	problems refusal
}

// change is an output that is not as the reference gives it.
type change struct {
	id, file string
	data     []byte // nil to remove the file
}

// plan compares the checkout with a lock and with the reference.
func (c *Checkout) plan(ctx context.Context, l lock) (*plan, error) {
	inv, err := c.inventory()
	if err != nil {
		return nil, err
	}
	p := &plan{inventory: inv, lock: l, answers: map[string]answer{}}
	listed := map[string]bool{}
	for _, r := range inv.rows {
		listed[r.ID] = true
		if err := c.planRow(ctx, p, r); err != nil {
			return nil, err
		}
	}
	for _, id := range l.ids() {
		if l[id].frozen() && !listed[id] {
			p.problems.addf("%s is frozen, and no scenario runs it any longer.%s", id, wayForward(id, "Restore its row."))
		}
	}
	p.problems = append(p.problems, inv.strays(l)...)
	return p, nil
}

func (c *Checkout) planRow(ctx context.Context, p *plan, r row) error {
	frozen := p.lock[r.ID].frozen()
	input, exists := p.files[r.input()]
	switch {
	case !exists && frozen:
		p.problems.addf("%s is frozen, and its input %s has vanished.%s", r.ID, r.input(), wayForward(r.ID, "Restore it from git."))
		return nil
	case !exists:
		p.problems.addf("%s: %s is a row without a file. Create %s, or delete the row.", r.where(), r.ID, r.input())
		return nil
	}
	got, err := ask(ctx, c.reference, r, input)
	if err != nil {
		return err
	}
	p.answers[r.ID] = got

	var problem string
	if frozen {
		problem = c.checkFrozen(ctx, p, r)
	} else {
		problem = checkDraft(r, got)
	}
	if problem != "" {
		p.problems = append(p.problems, problem)
		return nil
	}
	// A frozen output gets here only if it is missing, and comes back with the bytes in the lock.
	for i, file := range r.outputs() {
		if !bytes.Equal(p.files[file], got.outputs[i]) {
			p.changes = append(p.changes, change{r.ID, file, got.outputs[i]})
		}
	}
	for _, file := range r.formerOutputs() {
		if p.has(file) && !frozen {
			p.changes = append(p.changes, change{r.ID, file, nil})
		}
	}
	return nil
}

func checkDraft(r row, got answer) string {
	switch {
	case got.failure != "":
		return fmt.Sprintf("%s: %s gets no result from the reference: %s.", r.where(), r.ID, got.failure)
	case got.outcome == r.outcome():
		return ""
	case r.Thin:
		return fmt.Sprintf("%s: %s is listed as thin, and the reference hashes it. "+
			"Shorten the input, or move the row to a scenario that expects Markdown and hashes.", r.where(), r.ID)
	}
	return fmt.Sprintf("%s: %s is listed as hashed, and the reference finds it thin. "+
		"Lengthen the input, or move the row to a scenario that finds the page thin.", r.where(), r.ID)
}

// record returns what freezing a row would record, from its files as they are.
func (inv *inventory) record(r row) record {
	rec := record{url: r.URL, outcome: r.outcome()}
	if !r.isPage() {
		rec.op = r.Op
	}
	for _, file := range slices.Insert(r.outputs(), 0, r.input()) {
		rec.files = append(rec.files, digest{sum(inv.files[file]), file})
	}
	return rec
}

func (p *plan) drafts() []row {
	return slices.DeleteFunc(slices.Clone(p.rows), func(r row) bool { return p.lock[r.ID].frozen() })
}

// stale names the outputs that Generate would change.
func (p *plan) stale() (problems refusal) {
	for _, change := range p.changes {
		state := "is out of date"
		switch {
		case change.data == nil:
			state = "is left from before the page was thin"
		case p.lock[change.id].frozen():
			state = "is frozen, and has vanished"
		case !p.has(change.file):
			state = "is missing"
		}
		problems.addf("%s: %s %s. Run: make vectors", change.id, change.file, state)
	}
	return problems
}
