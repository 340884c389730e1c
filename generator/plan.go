package generator

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/lockfile"
)

// plan is everything that a command needs to know before it writes anything.
type plan struct {
	*inventory
	wording
	lock     lockfile.Lock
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
func (c *Checkout) plan(ctx context.Context, l lockfile.Lock) (p *plan, err error) {
	p = &plan{wording: c.wording(), lock: l, answers: map[string]answer{}}
	strays := (*inventory).strays
	if c.folder == nil {
		p.inventory, err = c.featureInventory()
	} else {
		p.inventory, err = c.folderInventory(ctx, l)
		strays = (*inventory).folderStrays
	}
	if err != nil {
		return nil, err
	}
	if c.folder != nil && len(p.rows)+len(l) == 0 {
		return nil, fmt.Errorf("found no vector in %s: an input is NAME.html or NAME.md", c.folder.Dir)
	}
	if _, err := c.reference.Hello(ctx); err != nil {
		return nil, fmt.Errorf("starting %s: %w", p.source, err)
	}

	listed := map[string]bool{}
	for i, r := range p.rows {
		listed[r.ID] = true
		if err := c.planRow(ctx, p, &p.rows[i]); err != nil {
			return nil, err
		}
	}
	for _, id := range l.IDs() {
		if l[id].Frozen() && !listed[id] {
			p.problems.addf("%s is frozen, and %s.%s", id, p.unlisted, p.wayForward(id, "Restore it from git."))
		}
	}
	claimed, shared := checkClaims(p.claims())
	p.problems = slices.Concat(shared, p.checkSpelling(claimed), p.problems, strays(p.inventory, claimed))
	return p, nil
}

func (c *Checkout) planRow(ctx context.Context, p *plan, r *row) error {
	locked := p.lock[r.ID]
	switch exists := p.has(r.input()); {
	case !exists && locked.Frozen():
		p.problems.addf("%s is frozen, and its input %s has vanished.%s", r.ID, r.input(), p.wayForward(r.ID, "Restore it from git."))
		return nil
	case !exists:
		p.problems.addf("%s: %s is a row without a file. Create %s, or delete the row.", r.where(), r.ID, r.input())
		return nil
	}
	input, err := p.input(*r)
	if err != nil {
		return err
	}
	got, err := ask(ctx, c.reference, *r, input)
	if err != nil {
		return fmt.Errorf("asking %s about %w", p.source, err)
	}
	if c.folder != nil {
		// No feature says which pages are thin.
		r.Thin = cmp.Or(locked.Outcome, got.outcome) == lockfile.Thin
		p.keepSpelling(*r, got)
	}
	p.answers[r.ID] = got

	var problem string
	if locked.Frozen() {
		problem = c.checkFrozen(ctx, p, *r, input)
	} else {
		problem = p.checkDraft(*r, got)
	}
	if problem != "" {
		p.problems = append(p.problems, problem)
		return nil
	}
	// In a bare folder, outputs that nobody has frozen or thawed are someone else's work.
	protected := c.folder != nil && !c.folder.Replace && len(locked.Thaws) == 0
	for _, change := range p.changesFor(*r, got) {
		if !protected && (c.folder == nil || !c.folder.Replace) && p.mayBeInput(*r, change.file) {
			p.problems.addf("%s: %s is there already, and may be an input: nothing shows that it was generated from %s.%s\n"+
				"  Two inputs cannot share a stem, so rename one. If it is an old output, delete it%s.",
				r.ID, change.file, r.input(), difference("there", "new", p.files[change.file], change.data), p.orReplace)
			break
		}
		if protected && p.has(change.file) {
			p.problems = append(p.problems, p.protect(change))
			break
		}
		p.changes = append(p.changes, change)
	}
	return nil
}

// changesFor has a frozen output only if it is missing, and then with the bytes in the lock.
func (p *plan) changesFor(r row, got answer) (changes []change) {
	for i, file := range r.outputs() {
		if !bytes.Equal(p.files[file], got.outputs[i]) {
			changes = append(changes, change{r.ID, file, got.outputs[i]})
		}
	}
	for _, file := range r.formerOutputs() {
		if p.has(file) && !p.lock[r.ID].Frozen() {
			changes = append(changes, change{r.ID, file, nil})
		}
	}
	return changes
}

// mayBeInput reports whether a file is NAME.md beside NAME.html, and either the vector's
// input until it was thawed, or not what NAME.hash is the hash of.
func (p *plan) mayBeInput(r row, file string) bool {
	stem := strings.TrimSuffix(r.input(), path.Ext(r.input()))
	return file == stem+".md" && p.has(file) &&
		(strings.HasSuffix(p.lock[r.ID].URL, path.Base(file)) || !isHashOf(p.files[stem+".hash"], p.files[file]))
}

// protect shows how an output that is there differs from the one that would take its place.
func (p *plan) protect(change change) string {
	how := "finds the page thin."
	if there := p.files[change.file]; change.data != nil {
		how = "gives another." + difference("there", "new", there, change.data)
		if rewrite := rewriting(there, change.data); rewrite != "" {
			how += "\n  They differ only in " + rewrite + ", as when git or an editor rewrites a file."
		}
	}
	return fmt.Sprintf("%s: the output %s is there already, and %s %s\n  Check the base URL and %[3]s. If the new result is right, give generate --replace.",
		change.id, change.file, p.source, how)
}

func (p *plan) checkDraft(r row, got answer) string {
	switch {
	case got.failure != "":
		return fmt.Sprintf("%s: %s gets no result from %s: %s.", r.where(), r.ID, p.source, got.failure)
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
func (p *plan) record(r row) lockfile.Record {
	rec := lockfile.Record{URL: r.URL, Outcome: r.outcome(), Files: []lockfile.Digest{{Sum: p.answers[r.ID].inputSum, File: r.input()}}}
	if !r.isPage() {
		rec.Op = r.Op
	}
	for _, file := range r.outputs() {
		rec.Files = append(rec.Files, lockfile.Digest{Sum: lockfile.Sum(p.files[file]), File: file})
	}
	return rec
}

func (p *plan) drafts() []row {
	return slices.DeleteFunc(slices.Clone(p.rows), func(r row) bool { return p.lock[r.ID].Frozen() })
}

// stale names the outputs that Generate would change.
func (p *plan) stale() (problems refusal) {
	for _, change := range p.changes {
		state := "is out of date"
		switch {
		case change.data == nil:
			state = "is left from before the page was thin"
		case p.lock[change.id].Frozen():
			state = "is frozen, and has vanished"
		case !p.has(change.file):
			state = "is missing"
		}
		problems.addf("%s: %s %s. Run: %s", change.id, change.file, state, p.generate)
	}
	return problems
}
