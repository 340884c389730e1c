package generator

import (
	"context"
	"os"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
)

// Generated says what Generate or Check found.
type Generated struct {
	Vectors int
	Drafts  []string // IDs
	Written []string // paths within the checkout
	Removed []string

	// Differences shows, by path, where a file that was written first parts from the one that it replaced.
	Differences map[string]string
	// BaseURL is what the URLs of a bare folder's pages start with.
	BaseURL string
	// PassedOver lists the files of a bare folder that are no part of a vector.
	PassedOver []string
}

// Generate brings the outputs of the drafts up to date. If it refuses anything,
// it writes nothing. It never changes or removes a frozen output. In a bare folder, it
// refuses to replace an output that is there, unless its vector was thawed or Folder.Replace is set.
func (c *Checkout) Generate(ctx context.Context) (Generated, error) {
	endTurn, err := c.takeTurn(ctx)
	if err != nil {
		return Generated{}, err
	}
	defer endTurn()
	p, err := c.soundPlan(ctx)
	if err != nil {
		return Generated{}, err
	}
	generated := p.generated()
	var writes []atomicfile.File
	for _, change := range p.changes {
		if change.data == nil {
			generated.Removed = append(generated.Removed, change.file)
			continue
		}
		generated.Written = append(generated.Written, change.file)
		if p.has(change.file) {
			if generated.Differences == nil {
				generated.Differences = map[string]string{}
			}
			generated.Differences[change.file] = difference("was", "now", p.files[change.file], change.data)
		}
		writes = append(writes, atomicfile.File{Path: c.abs(change.file), Data: change.data})
	}
	if err := atomicfile.WriteAllContext(ctx, writes...); err != nil {
		return Generated{}, err
	}
	for _, file := range generated.Removed {
		if err := os.Remove(c.abs(file)); err != nil {
			return Generated{}, err
		}
	}
	return generated, nil
}

// Check writes nothing, and refuses a checkout that Generate would refuse or change.
func (c *Checkout) Check(ctx context.Context) (Generated, error) {
	p, err := c.soundPlan(ctx)
	if err != nil {
		return Generated{}, err
	}
	if stale := p.stale(); len(stale) > 0 {
		return Generated{}, stale
	}
	return p.generated(), nil
}

// soundPlan plans against the checkout's own lock, and refuses a plan that has problems.
func (c *Checkout) soundPlan(ctx context.Context) (*plan, error) {
	l, err := c.readLock()
	if err != nil {
		return nil, err
	}
	p, err := c.plan(ctx, l)
	var problems refusal
	if err == nil {
		problems = p.problems
	} else if err := problems.absorb(err); err != nil {
		return nil, err
	}
	if len(problems) > 0 {
		return nil, append(problems, nothingWritten)
	}
	return p, nil
}

const nothingWritten = "Nothing was written."

func (p *plan) generated() Generated {
	return Generated{Vectors: len(p.rows), Drafts: idsOf(p.drafts()), BaseURL: p.baseURL, PassedOver: p.passedOver}
}

func idsOf(rows []row) []string {
	var ids []string
	for _, r := range rows {
		ids = append(ids, r.ID)
	}
	return ids
}
