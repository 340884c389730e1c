package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"

	"github.com/canoncheck/canoncheck/internal/run/hint"
)

// choice is the core so far. Its JSON is what a mutation tool is asked to complete.
type choice struct {
	Core     []string `json:"core"`
	Eligible []string `json:"eligible"` // the other vectors that may join

	missed []string // wrong verifiers that change a real page, and fail no eligible vector
}

// coverMistakes adds a vector for each named mistake that changes a real page, and passes the core.
func (c *choice) coverMistakes(hints hint.Record) (map[string]int, error) {
	failures, before, changing := hints.Failures(), len(c.Core), 0
	for _, mistake := range slices.Sorted(maps.Keys(hints.Messages)) {
		pages, counted := hints.RealPages.Changed[mistake]
		if !counted {
			return nil, fmt.Errorf("the mistake %s has not been tried on the real pages: run `make record-mistake-pages`", mistake)
		}
		if pages == 0 {
			continue
		}
		changing++
		catches := func(id string) bool { return slices.Contains(failures[mistake], id) }
		if slices.ContainsFunc(c.Core, catches) {
			continue
		}
		if i := slices.IndexFunc(c.Eligible, catches); i >= 0 {
			c.Core = append(c.Core, c.Eligible[i])
		} else {
			c.missed = append(c.missed, "the named mistake "+mistake)
		}
	}
	return map[string]int{"changing": changing, "added": len(c.Core) - before}, nil
}

// ask has a mutation tool do the same for its mutants, and returns its figures.
func (c *choice) ask(ctx context.Context, argv ...string) (map[string]any, error) {
	question, err := json.Marshal(c)
	if err != nil {
		return nil, err
	}
	tool := exec.CommandContext(ctx, argv[0], argv[1:]...)
	tool.Stdin, tool.Stderr = bytes.NewReader(question), os.Stderr
	printed, err := tool.Output()
	var answer struct {
		Added, Missed []string
		Figures       map[string]any
	}
	if err == nil {
		err = json.Unmarshal(printed, &answer)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", tool, err)
	}
	c.Core, c.missed = append(c.Core, answer.Added...), append(c.missed, answer.Missed...)
	answer.Figures["added"] = len(answer.Added)
	return answer.Figures, nil
}
