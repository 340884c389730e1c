// Package store lists the records of a snapshot store, and finds the captures of a URL in it.
package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/reference/attestation"
	"github.com/canoncheck/canoncheck/reference/snapshot"
)

// Index is a pages.Source. It looks into every record, because a record's source ID need not be its URL.
type Index struct {
	// Unreadable names each file that cannot be told to be a snapshot of any URL.
	Unreadable []error
	byURL      map[string][]pages.Capture
}

// label is the part of a record that says what was fetched.
type label struct {
	SourceID, URL, FetchedAt string
	Status                   int
	Redirects                any
}

// Open indexes the store at root.
func Open(ctx context.Context, root string) (*Index, error) {
	files, err := Files(root)
	if err != nil {
		return nil, err
	}
	labels, problems := make([]label, len(files)), make([]error, len(files))
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	for i, file := range files {
		readers.Go(func() error {
			if ctx.Err() == nil {
				labels[i], problems[i] = readLabel(file)
			}
			return ctx.Err()
		})
	}
	if err := readers.Wait(); err != nil {
		return nil, err
	}
	index := &Index{byURL: map[string][]pages.Capture{}}
	for i, file := range files {
		if problems[i] != nil {
			index.Unreadable = append(index.Unreadable, fmt.Errorf("%s: %w", file.Path, problems[i]))
		} else {
			index.add(file.Path, labels[i])
		}
	}
	return index, nil
}

// Captures implements pages.Source.
func (x *Index) Captures(url string) []pages.Capture { return x.byURL[pages.Requested(url)] }

func (x *Index) add(path string, l label) {
	capture := pages.Capture{Where: path, URL: l.URL, Load: func() (attestation.Page, error) {
		if l.Status >= 400 {
			return attestation.Page{}, fmt.Errorf("%s: the server answered %d", path, l.Status)
		}
		s, err := snapshot.Load(path)
		return attestation.PageOf(s), err
	}}
	capture.Time, _ = time.Parse(time.RFC3339, l.FetchedAt)
	urls := []string{pages.Requested(l.URL), pages.Requested(l.SourceID)}
	hops, _ := l.Redirects.([]any)
	for _, hop := range hops {
		if url, ok := hop.(string); ok {
			urls = append(urls, pages.Requested(url))
		}
	}
	slices.Sort(urls)
	for _, url := range slices.Compact(urls) {
		x.byURL[url] = append(x.byURL[url], capture)
	}
}

func readLabel(file File) (l label, err error) {
	if file.Err != nil {
		return l, file.Err
	}
	data, err := os.ReadFile(file.Path)
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	if err == nil {
		err = json.Unmarshal(data, &l)
	}
	if err == nil && l.URL == "" {
		err = errors.New("it has no url")
	}
	if err != nil {
		return l, fmt.Errorf("%w: %w", snapshot.ErrMalformed, err)
	}
	return l, nil
}
