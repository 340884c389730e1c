// Package realpages reads the real pages behind the project's figures, and judges a verifier on them.
package realpages

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/vectors"
)

// Manifest lists the pages, with the stack's result for each.
const Manifest = "tools/realpages/pages.tsv"

// Page is a line of the manifest, and the file that it describes.
type Page struct {
	Name, Source, URL string
	// Newer marks the second set: larger pages of more kinds, each with its own URL.
	Newer bool
	Body  []byte

	rawHash string
	want    string // the stack's contentHash, or "thin"
}

// Read refuses a folder that lacks a page of the manifest, or holds other bytes for it.
func Read(manifest, folder string) ([]Page, error) {
	text, errManifest := os.ReadFile(manifest)
	urls, errURLs := URLs(folder)
	if err := errors.Join(errManifest, errURLs); err != nil {
		return nil, err
	}
	var pages []Page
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
		url, newer := urls[fields[0]]
		if !newer {
			url = vectors.DefaultBaseURL + fields[0]
		}
		pages = append(pages, Page{fields[0], fields[1], url, newer, body, strings.ToLower(fields[2]), strings.ToLower(fields[3])})
	}
	return pages, nil
}

// URLs reads a folder's urls.tsv, which has a line for each of the newer pages: its name, a tab and its URL.
func URLs(folder string) (map[string]string, error) {
	list, err := os.ReadFile(filepath.Join(folder, "urls.tsv"))
	urls := map[string]string{}
	for line := range strings.Lines(string(list)) {
		name, url, _ := strings.Cut(strings.TrimSpace(line), "\t")
		urls[name] = url
	}
	return urls, err
}

// Wrong returns the names of the pages on which a verifier lacks the stack's result.
func Wrong(ctx context.Context, verifier adapter.Verifier, procedure reference.Procedure, pages []Page) (wrong []string, _ error) {
	for _, p := range pages {
		reply, err := verifier.Do(ctx, adapter.PageRequest(procedure, p.Body, p.URL, reference.HTML))
		if err = errors.Join(err, ctx.Err()); err != nil {
			return nil, fmt.Errorf("%s: %w", p.Name, err)
		}
		got := string(reply.Status)
		if reply.Status == adapter.StatusOK {
			got = reply.ContentHash
		}
		if got != p.want || reply.RawHash != p.rawHash {
			wrong = append(wrong, p.Name)
		}
	}
	return wrong, nil
}
