package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/stock"
	"github.com/canoncheck/canoncheck/tools/measurement"
	"github.com/canoncheck/canoncheck/tools/realpages"
)

func measurePages(ctx context.Context, out io.Writer, procedure reference.Procedure, folder string, withStack, keep bool) error {
	pages, err := realpages.Read(realpages.Manifest, folder)
	if err != nil {
		return err
	}
	type contender struct {
		name      string
		verifier  adapter.Verifier
		mustAgree bool
	}
	contenders := []contender{{"reference", adapter.Reference(), true}, {"stock", adapter.Func("stock", "", stock.Canonicalize), false}}
	if withStack {
		stack := newStack()
		defer func() { _ = stack.Close() }() // always nil
		contenders = append(contenders, contender{"stack", stack, true})
	}
	sources := map[string]int{}
	for _, p := range pages {
		sources[p.Source]++
	}
	figures := map[string]any{"all": len(pages), "sources": sources}
	var problems error
	for _, c := range contenders {
		wrong, err := realpages.Wrong(ctx, c.verifier, procedure, pages)
		if err != nil {
			return err
		}
		figures[c.name] = len(pages) - len(wrong)
		if _, err := fmt.Fprintf(out, "%-10s%d of %d\n", c.name, figures[c.name], len(pages)); err != nil {
			return err
		}
		if c.mustAgree && len(wrong) > 0 {
			problems = errors.Join(problems, fmt.Errorf("the %s differs from the manifest on: %s", c.name, strings.Join(wrong, " ")))
		}
	}
	if !keep {
		return problems
	}
	return errors.Join(problems, measurement.Save("pages", figures))
}
