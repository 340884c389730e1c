package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/stock"
	"github.com/canoncheck/canoncheck/tools/record"
	"github.com/canoncheck/canoncheck/vectors"
)

const manifestPath = "tools/agreement/pages.tsv"

// page is a line of the manifest, and the file that it describes.
type page struct {
	name, source string
	want         string // the stack's contentHash, or "thin"
	body         []byte
}

// readPages refuses a folder that lacks a page of the manifest, or holds other bytes for it.
func readPages(manifest, folder string) ([]page, error) {
	text, err := os.ReadFile(manifest)
	if err != nil {
		return nil, err
	}
	var pages []page
	for i, line := range strings.Split(strings.TrimPrefix(string(text), "\uFEFF"), "\n") {
		fields := strings.Fields(line)
		if len(fields) == 0 || fields[0][0] == '#' {
			continue
		}
		if len(fields) != 4 {
			return nil, fmt.Errorf("%s:%d: want a name, a source, a rawHash and a contentHash", manifest, i+1)
		}
		path := filepath.Join(folder, fields[0])
		body, err := os.ReadFile(path)
		if err != nil {
			return nil, fmt.Errorf("%s lists a page of %s that cannot be read: %w", manifest, fields[1], err)
		}
		if fmt.Sprintf("%x", sha256.Sum256(body)) != strings.ToLower(fields[2]) {
			return nil, fmt.Errorf("%s is not the page that %s:%d lists: its SHA-256 differs", path, manifest, i+1)
		}
		pages = append(pages, page{fields[0], fields[1], strings.ToLower(fields[3]), body})
	}
	return pages, nil
}

// wrongPages returns the names of the pages on which a verifier lacks the stack's result.
func wrongPages(ctx context.Context, verifier adapter.Verifier, procedure reference.Procedure, pages []page) (wrong []string, _ error) {
	for _, p := range pages {
		reply, err := verifier.Do(ctx, adapter.PageRequest(procedure, p.body, vectors.DefaultBaseURL+p.name, reference.HTML))
		if err = errors.Join(err, ctx.Err()); err != nil {
			return nil, fmt.Errorf("%s: %w", p.name, err)
		}
		got := string(reply.Status)
		if reply.Status == adapter.StatusOK {
			got = reply.ContentHash
		}
		if got != p.want {
			wrong = append(wrong, p.name)
		}
	}
	return wrong, nil
}

func measurePages(ctx context.Context, out io.Writer, procedure reference.Procedure, folder string, withStack, keep bool) error {
	pages, errPages := readPages(manifestPath, folder)
	basis, errBasis := record.BasisOf(nil, subject, "reference/stock", manifestPath)
	if err := errors.Join(errPages, errBasis); err != nil {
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
		sources[p.source]++
	}
	figures := map[string]any{"all": len(pages), "sources": sources}
	var problems error
	for _, c := range contenders {
		wrong, err := wrongPages(ctx, c.verifier, procedure, pages)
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
	return errors.Join(problems, record.Record{Command: "make record-pages", MeasuredOn: basis, Figures: figures}.Write("tools/agreement/pages"+record.Suffix))
}
