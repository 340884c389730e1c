// Package store finds the captures of a URL in a snapshot store.
package store

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/attestation"
	"github.com/canoncheck/canoncheck/reference/snapshot"
)

// maxRecord leaves room for the largest page that can be hashed, however JSON spells it.
const maxRecord = 8 * reference.MaxBody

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
	paths, err := recordsIn(root)
	if err != nil {
		return nil, fmt.Errorf("reading the store: %w", err)
	}
	labels, problems := make([]label, len(paths)), make([]error, len(paths))
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	for i, path := range paths {
		readers.Go(func() error {
			if ctx.Err() == nil {
				labels[i], problems[i] = readLabel(path)
			}
			return ctx.Err()
		})
	}
	if err := readers.Wait(); err != nil {
		return nil, err
	}
	index := &Index{byURL: map[string][]pages.Capture{}}
	for i, path := range paths {
		if problems[i] != nil {
			index.Unreadable = append(index.Unreadable, fmt.Errorf("%s: %w", path, problems[i]))
		} else {
			index.add(path, labels[i])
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

func recordsIn(root string) (paths []string, err error) {
	folders, err := os.ReadDir(root)
	if err != nil {
		return nil, err
	}
	for _, folder := range folders {
		records, err := os.ReadDir(filepath.Join(root, folder.Name()))
		if err != nil && folder.IsDir() {
			return nil, err
		}
		for _, record := range records {
			if filepath.Ext(record.Name()) == ".json" {
				paths = append(paths, filepath.Join(root, folder.Name(), record.Name()))
			}
		}
	}
	return paths, nil
}

func readLabel(path string) (l label, err error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return l, err
	case !info.Mode().IsRegular():
		return l, errors.New("it is not a regular file")
	case info.Size() > maxRecord:
		return l, fmt.Errorf("it is larger than %d MiB", maxRecord>>20)
	}
	data, err := os.ReadFile(path)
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
