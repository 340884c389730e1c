// Package stored is the one source of archived and stored pages, for hash, verify, audit and compare.
package stored

import (
	"context"
	"os"
	"path/filepath"
	"slices"

	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/internal/pages/archive"
	"github.com/canoncheck/canoncheck/internal/pages/store"
)

// Limits bound what is taken from an archive, as they bound a fetch.
type Limits = archive.Limits

// Source is a pages.Source of archives and a snapshot store.
type Source struct {
	archives *archive.Set
	store    *store.Index
}

// Open reads archives, and the store at root unless that is "". It fails for one that cannot be opened at all.
func Open(ctx context.Context, archives []string, root string, limits Limits) (*Source, error) {
	set, err := archive.Open(ctx, archives, limits)
	if err != nil {
		return nil, err
	}
	s := &Source{set, &store.Index{}}
	if root != "" {
		if s.store, err = store.Open(ctx, root); err != nil {
			set.Close()
			return nil, err
		}
	}
	return s, nil
}

// Captures implements pages.Source. Those of the archives come first.
func (s *Source) Captures(url string) []pages.Capture {
	return append(s.archives.Captures(url), s.store.Captures(url)...)
}

// Key is equal for URLs that have the same captures.
func (s *Source) Key(url string) string { return pages.Requested(url) }

// Damage names each part of the source that could not be read. Any page may have been there.
func (s *Source) Damage() []error { return slices.Concat(s.archives.Damage, s.store.Unreadable) }

// Close releases the files. No capture loads after it.
func (s *Source) Close() { s.archives.Close() }

// InStore returns those of paths that are records of the store at root, which no report may replace.
func InStore(root string, paths []string) []string {
	store, err := os.Stat(root)
	return slices.DeleteFunc(slices.Clone(paths), func(path string) bool {
		above, _ := os.Stat(filepath.Join(path, "..", ".."))
		return err != nil || !os.SameFile(store, above)
	})
}
