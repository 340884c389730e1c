// Package stored is the one source of archived and stored pages, for hash, verify, audit and compare.
package stored

import (
	"context"
	"os"
	"slices"

	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/internal/pages/archive"
	"github.com/canoncheck/canoncheck/internal/pages/store"
)

// Limits bound what is taken from an archive, as they bound a fetch.
type Limits = archive.Limits

// Source holds archives and snapshot stores. Once they are added, it is safe for concurrent use.
type Source struct {
	archives *archive.Set
	roots    []string
	stores   map[string]*store.Index // by root
}

// Is reports whether path is an archive, or a folder and so a store, where a page's file could be meant too.
func Is(path string) bool {
	info, err := os.Stat(path)
	return err == nil && (info.IsDir() || archive.IsFile(path))
}

// New returns an empty source.
func New(limits Limits) *Source {
	return &Source{archives: archive.New(limits), stores: map[string]*store.Index{}}
}

// Open reads archives, and the store at root unless that is "". It fails for one that cannot be opened at all.
func Open(ctx context.Context, archives []string, root string, limits Limits) (s *Source, err error) {
	s = New(limits)
	for i := 0; i < len(archives) && err == nil; i++ {
		err = s.archives.Add(ctx, archives[i])
	}
	if err == nil && root != "" {
		err = s.addStore(ctx, root)
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Add reads an archive, or a store if path is a folder. Add them all first: one archive may complete another.
func (s *Source) Add(ctx context.Context, path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return s.addStore(ctx, path)
	}
	return s.archives.Add(ctx, path)
}

func (s *Source) addStore(ctx context.Context, root string) error {
	if s.stores[root] != nil {
		return nil
	}
	index, err := store.Open(ctx, root)
	if err == nil {
		s.roots, s.stores[root] = append(s.roots, root), index
	}
	return err
}

// Place is where a request ends: a URL in the archives or in a store, or a redirect that leads nowhere.
type Place struct {
	url, store string
	dangling   bool
}

// Places returns where a request for url ends, in the archives first. Many URLs may share a place.
func (s *Source) Places(url string) (places []Place) {
	url = pages.Requested(url)
	ends, dangling := s.archives.Ends(url)
	for _, end := range ends {
		places = append(places, Place{url: end})
	}
	if dangling {
		places = append(places, Place{url: url, dangling: true})
	}
	for _, root := range s.roots {
		if s.stores[root].Has(url) {
			places = append(places, Place{url: url, store: root})
		}
	}
	return places
}

// At returns the captures at a place, of any Content-Type.
func (s *Source) At(p Place) []pages.Capture {
	switch {
	case p.store != "":
		return s.stores[p.store].Captures(p.url)
	case p.dangling:
		return s.archives.Captures(p.url)
	}
	return s.archives.At(p.url)
}

// Captures returns what a request for url was answered with: those at each of its Places.
func (s *Source) Captures(url string) (captures []pages.Capture) {
	for _, place := range s.Places(url) {
		captures = append(captures, s.At(place)...)
	}
	return captures
}

// Damage names each part of the source that could not be read. Any page may have been there.
func (s *Source) Damage() []error {
	damage := slices.Clone(s.archives.Damage)
	for _, root := range s.roots {
		damage = append(damage, s.stores[root].Unreadable...)
	}
	return damage
}

// Close releases the files. No capture loads after it.
func (s *Source) Close() { s.archives.Close() }

// InStore returns those of paths that are records of the store at root, which no report may replace.
func InStore(root string, paths []string) []string {
	return slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !store.Holds(root, path) })
}
