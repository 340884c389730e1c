// Package generator keeps the vectors of a checkout, or of a bare folder in any repository.
// It writes their outputs, freezes and thaws them, and gates a change against a base revision.
// docs/maintaining.md and docs/owner.md describe the work that it serves.
package generator

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/internal/lockfile"
	"github.com/canoncheck/canoncheck/internal/registry"
	"github.com/canoncheck/canoncheck/vectors"
)

// Paths are relative to the checkout's root, with forward slashes.
const (
	lockPath       = "vectors/" + lockfile.Name
	proceduresPath = registry.Path
	stackCommand   = registry.StackFolder + "/run"
)

func featurePath(suite string) string { return "features/" + suite + ".feature" }

// ErrRefused is wrapped by an error that means no. Any other error means that
// the answer could not be found.
var ErrRefused = errors.New("refused")

// refusal is a list of reasons, each of which may run to several lines.
type refusal []string

func (r refusal) Error() string { return strings.Join(r, "\n") }
func (r refusal) Unwrap() error { return ErrRefused }

func (r *refusal) addf(format string, args ...any) { *r = append(*r, fmt.Sprintf(format, args...)) }

// absorb adds err to the reasons if it is a refusal, and returns any other error.
func (r *refusal) absorb(err error) error {
	if more, ok := errors.AsType[refusal](err); ok {
		*r = append(*r, more...)
		return nil
	}
	return err
}

// Checkout is a working tree of the project or, from OpenFolder, a bare folder of vectors.
type Checkout struct {
	root      string
	named     string           // root, before its symbolic links were resolved
	reference adapter.Verifier // gives the outputs
	stack     adapter.Verifier // confirms errata; nil for the checkout's own
	folder    *Folder          // nil in a working tree of the project
}

// Open finds the checkout that dir is in. Outputs come from the reference that is
// built into the running program, so build that from the same checkout.
func Open(dir string) (*Checkout, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	for root := range upFrom(dir) {
		// Any one will do, so that a change which deletes another is judged all the same.
		for _, marker := range []string{featurePath(vectors.Canonicalize), lockPath, proceduresPath} {
			if _, err := os.Lstat(filepath.Join(root, marker)); err == nil {
				return &Checkout{root: root, named: root, reference: adapter.Reference()}, nil
			}
		}
	}
	return nil, fmt.Errorf("%s is not in a checkout of canoncheck: found no %s there or above. For a folder of vectors, give --vectors DIR", dir, featurePath(vectors.Canonicalize))
}

// Root returns the checkout's top folder, or the bare folder.
func (c *Checkout) Root() string { return c.root }

func (c *Checkout) abs(file string) string { return filepath.Join(c.root, filepath.FromSlash(file)) }

// read returns a file's bytes. It refuses to go through a symbolic link: git
// records the link and not the bytes, which a later gate could then not compare.
func (c *Checkout) read(file string) ([]byte, error) {
	if err := c.refuseLinks(file); err != nil {
		return nil, err
	}
	return os.ReadFile(c.abs(file))
}

func (c *Checkout) refuseLinks(file string) error {
	for ; file != "."; file = path.Dir(file) {
		if info, err := os.Lstat(c.abs(file)); err == nil && !info.IsDir() && !info.Mode().IsRegular() {
			return refusal{notPlain(file)}
		}
	}
	return nil
}

func notPlain(file string) string {
	return file + " is a symbolic link or a special file. Put a plain file or folder in its place."
}

// readAll returns the file at top, or every file under it, whatever git tracks or ignores.
func (c *Checkout) readAll(top string) (map[string][]byte, error) {
	if err := c.refuseLinks(top); err != nil {
		return nil, err
	}
	files := map[string][]byte{}
	err := fs.WalkDir(os.DirFS(c.root), top, func(file string, entry fs.DirEntry, err error) error {
		switch {
		case file == top && errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil || entry.IsDir():
			return err
		case !entry.Type().IsRegular():
			return refusal{notPlain(file)}
		}
		files[file], err = os.ReadFile(c.abs(file))
		return err
	})
	return files, err
}

// isLitter reports whether a file is one that editors, desktops and killed writes leave about.
func isLitter(file string) bool {
	name := path.Base(file)
	return atomicfile.IsTemp(name) || name == ".DS_Store" || name == "Thumbs.db" ||
		strings.HasSuffix(name, "~") || strings.HasSuffix(name, ".swp")
}
