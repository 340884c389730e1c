package compare

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/canoncheck/canoncheck/internal/compare/docgen"
	"github.com/canoncheck/canoncheck/internal/pages/archive"
	"github.com/canoncheck/canoncheck/internal/pages/pagefile"
	"github.com/canoncheck/canoncheck/internal/pages/stored"
	"github.com/canoncheck/canoncheck/reference"
)

// Page is what both sides are sent.
type Page struct {
	Body   []byte
	URL    string
	Format reference.Format
}

// input is a page that is not loaded until a job is free for it.
type input struct {
	name string
	path string // of its file, if it has one of its own
	load func() (Page, error)
}

// Source is a sequence of pages, in the same order on every platform.
type Source struct {
	Size      int
	inputs    iter.Seq2[input, error]
	generated bool
	notes     []string // for the report
	close     func()
}

// Notes says what was passed over.
func (s Source) Notes() []string { return s.notes }

// Close releases the files that the source holds open.
func (s Source) Close() {
	if s.close != nil {
		s.close()
	}
}

// Generated returns count documents of a seed, from the index first.
func Generated(generator *docgen.Generator, seed, first uint64, count int) Source {
	inputs := func(yield func(input, error) bool) {
		for i := range uint64(count) {
			load := func() (Page, error) {
				document := generator.Document(seed, first+i)
				return Page{document.Body, document.URL, reference.Format(document.Format)}, nil
			}
			if !yield(input{name: fmt.Sprintf("seed-%d-index-%d", seed, first+i), load: load}, nil) {
				return
			}
		}
	}
	return Source{Size: count, inputs: inputs, generated: true}
}

// Files returns the HTML and Markdown files under a folder, or a single file.
// urlOf gives the URL for a relative path with forward slashes. The folder skip
// is left out, so that a run does not read what it saves.
func Files(root string, urlOf func(name string) string, skip string) (Source, error) {
	info, err := os.Stat(root)
	if err != nil {
		return Source{}, err
	}
	if info.IsDir() {
		unread := map[string]bool{}
		source, err := counted(walk(root, urlOf, skip, unread))
		if names := slices.Sorted(maps.Keys(unread)); names != nil {
			source.notes = []string{fmt.Sprintf("Passed over archives, which go after --warc, and links to folders: %d, such as %s", len(names), names[0])}
		}
		return source, err
	}
	name := filepath.Base(root)
	format, ok := pagefile.FormatByExtension(name)
	if !ok {
		return Source{}, fmt.Errorf("%s is neither a folder nor a .html or .md file", root)
	}
	return counted(func(yield func(input, error) bool) { yield(fileInput(root, name, urlOf(name), format), nil) })
}

// InPages returns those of paths that are pages under root, or that the manifest lists, which no
// report may replace. If the pages cannot be listed, it returns root, and so protects all that is there.
func InPages(root, manifest string, paths []string) (pages []string) {
	paths = slices.DeleteFunc(slices.Clone(paths), func(path string) bool { _, err := os.Stat(path); return err != nil })
	if len(paths) == 0 {
		return nil
	}
	files, err := Files(root, func(string) string { return "" }, "")
	sources := []Source{files}
	if err == nil && manifest != "" {
		files, err = Manifest(root, manifest)
		sources = append(sources, files)
	}
	if err != nil {
		return []string{root}
	}
	for _, source := range sources {
		for in := range source.inputs {
			if slices.ContainsFunc(paths, func(path string) bool { return sameFile(path, in.path) }) {
				pages = append(pages, in.path)
			}
		}
	}
	return pages
}

// walk notes in unread what it passes over that may hold pages.
func walk(root string, urlOf func(string) string, skip string, unread map[string]bool) iter.Seq2[input, error] {
	// The separator makes the walk follow a root that is a symbolic link.
	root = filepath.Clean(root) + string(filepath.Separator)
	return func(yield func(input, error) bool) {
		// Every failure is yielded as an unreadable input, so the walk returns none.
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			relative, _ := filepath.Rel(root, path)
			name := filepath.ToSlash(relative)
			format, isPage := pagefile.FormatByExtension(name)
			more := true
			switch {
			case err != nil:
				more = yield(input{name: name, load: func() (Page, error) { return Page{}, err }}, nil)
			case entry.IsDir() && path != root && sameFile(path, skip):
				return filepath.SkipDir
			case !entry.IsDir() && isPage:
				more = yield(fileInput(path, name, urlOf(name), format), nil)
			case !entry.IsDir() && (archive.IsName(name) || entry.Type() == fs.ModeSymlink && stored.Is(path)):
				unread[name] = true
			}
			if !more {
				return filepath.SkipAll
			}
			return nil
		})
	}
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func fileInput(path, name, url string, format reference.Format) input {
	return input{name, path, func() (Page, error) {
		if info, err := os.Stat(path); err != nil {
			return Page{}, err
		} else if !info.Mode().IsRegular() { // a named pipe could block a read for ever
			return Page{}, errors.New("not a regular file")
		}
		// An absolute path cannot be taken for standard input.
		absolute, err := filepath.Abs(path)
		if err != nil {
			return Page{}, err
		}
		body, err := pagefile.Read(absolute, nil)
		return Page{Body: body, URL: url, Format: format}, err
	}}
}

// counted goes through the inputs once without loading any, for their number
// and so that a bad manifest is refused before the work starts.
func counted(inputs iter.Seq2[input, error]) (Source, error) {
	source := Source{inputs: inputs}
	for _, err := range inputs {
		if err != nil {
			return Source{}, err
		}
		source.Size++
	}
	return source, nil
}

// Shard is every Count-th input, from the Index-th. Index counts from 1.
// The zero Shard is all of them.
type Shard struct{ Index, Count int }

// ParseShard reads "I/N".
func ParseShard(text string) (Shard, error) {
	before, after, _ := strings.Cut(text, "/")
	index, errIndex := strconv.Atoi(before)
	count, errCount := strconv.Atoi(after)
	if errIndex != nil || errCount != nil || index < 1 || index > count {
		return Shard{}, fmt.Errorf("the shard %q is not I/N with I from 1 to N, such as 2/4", text)
	}
	return Shard{index, count}, nil
}

func (s Shard) has(position int) bool { return s.Count == 0 || position%s.Count == s.Index-1 }

// Size returns how many of a source's inputs the shard has.
func (s Shard) Size(total int) int {
	if s.Count == 0 {
		return total
	}
	if total < s.Index {
		return 0
	}
	return (total-s.Index)/s.Count + 1
}
