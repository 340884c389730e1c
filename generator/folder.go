package generator

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/lockfile"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/vectors"
)

// Folder is a bare folder in Wuzzy's convention, in any repository. Its inputs
// are the list of vectors, and its lock lies among them.
type Folder struct {
	Dir string
	// BaseURL, a slash and the name of its file make a page's URL. If it is empty, it is the
	// one in the lock, or else vectors.DefaultBaseURL.
	BaseURL string
	// Implementation gives the outputs. If it is nil, the built-in reference does, and Gate returns an error.
	Implementation adapter.Verifier
	// Replace lets Generate replace the outputs of a vector that was never frozen.
	Replace bool
}

// OpenFolder returns a bare folder as a Checkout. The folder need not exist,
// so that the gate can judge a change that deletes it.
func OpenFolder(folder Folder) (*Checkout, error) {
	// No feature could hold a URL with one of these characters, so run could not judge the folder.
	if base, err := url.Parse(folder.BaseURL); folder.BaseURL != "" && (err != nil || !base.IsAbs() || strings.ContainsAny(folder.BaseURL, `"<`)) {
		return nil, fmt.Errorf("the base URL %q is not an absolute URL, such as %s", folder.BaseURL, vectors.DefaultBaseURL)
	}
	named, err := filepath.Abs(folder.Dir)
	if err != nil {
		return nil, err
	}
	root := named
	if info, err := os.Stat(root); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder", folder.Dir)
	}
	if real, err := filepath.EvalSymlinks(root); err == nil {
		root = real
	}
	c := &Checkout{root: root, named: named, reference: cmp.Or(folder.Implementation, adapter.Reference()), folder: &folder}
	if _, err := os.Lstat(c.abs(featurePath(vectors.Canonicalize))); err == nil {
		return nil, fmt.Errorf("%s is a checkout or an export, and no bare folder: its features list its vectors", folder.Dir)
	}
	// A second lock would not know what the first has frozen.
	for above := range upFrom(root) {
		if _, err := os.Lstat(filepath.Join(above, lockfile.Name)); err == nil && above != root {
			return nil, fmt.Errorf("%s lies in %s, whose %s covers it. Work on that whole folder", folder.Dir, above, lockfile.Name)
		}
	}
	return c, nil
}

// folderInventory takes every input for hashed, until the plan learns otherwise.
func (c *Checkout) folderInventory(ctx context.Context, l lockfile.Lock) (*inventory, error) {
	inv := &inventory{files: map[string][]byte{}, read: c.read, baseURL: cmp.Or(c.folder.BaseURL, l.BaseURL(), vectors.DefaultBaseURL)}
	if _, err := os.Stat(c.root); errors.Is(err, fs.ErrNotExist) {
		return inv, nil
	}
	if err := fs.WalkDir(os.DirFS(c.root), ".", func(file string, entry fs.DirEntry, err error) error {
		return cmp.Or(err, ctx.Err(), c.readFolderEntry(inv, file, entry))
	}); err != nil {
		return nil, err
	}
	inputs, err := vectors.ListFolder(os.DirFS(c.root), inv.baseURL)
	if err != nil {
		return nil, err
	}
	procedure, err := reference.ForVersion(reference.DefaultVersion)
	if err != nil {
		return nil, err
	}

	var problems refusal
	for _, input := range inputs {
		input.URL = l.URL(inv.baseURL, input.Path)
		r, locked := row{Vector: input, procedure: procedure}, l[input.ID]
		switch {
		case locked.Outcome == lockfile.Hashed && locked.Files[1].File == r.Path:
			// It is the output of a frozen page that has vanished, which the plan reports.
		case !locked.Frozen() && path.Base(r.Path) == "README.md" && !slices.ContainsFunc(r.outputs(), inv.has):
			delete(inv.files, r.Path)
			inv.passedOver = append(inv.passedOver, r.Path)
		case !portablePath.MatchString(r.Path):
			problems.addf("Rename %q in ASCII letters, digits, dots and dashes, which work on every file system and in a URL.", r.Path)
		case !locked.Frozen() && r.Format == string(reference.Markdown) && inv.looksLikeOutput(r.Path):
			problems.addf("%s and %s.hash are outputs without an input. Restore %[2]s.html, or delete both. If %[1]s is an input, delete the hash.", r.Path, r.ID)
		default:
			inv.rows = append(inv.rows, r)
		}
	}
	if len(problems) > 0 {
		return nil, problems
	}
	return inv, nil
}

// readFolderEntry keeps out of hidden folders, such as .git, as vectors.ListFolder does.
func (c *Checkout) readFolderEntry(inv *inventory, file string, entry fs.DirEntry) (err error) {
	switch name := path.Base(file); {
	case entry == nil || file == "." || file == lockfile.Name:
	case name[0] == '.' && entry.IsDir():
		return fs.SkipDir
	case name[0] == '.' || entry.IsDir() || isLitter(name):
	case name == lockfile.Name:
		return fmt.Errorf("%s has a lock of its own. Work on that folder, and not on one around it", filepath.Join(c.folder.Dir, path.Dir(file)))
	case !entry.Type().IsRegular():
		return refusal{notPlain(file)}
	case strings.EqualFold(path.Ext(name), ".html"):
		inv.files[file] = nil
	case slices.Contains([]string{".md", ".hash"}, strings.ToLower(path.Ext(name))):
		inv.files[file], err = os.ReadFile(c.abs(file))
	default:
		inv.passedOver = append(inv.passedOver, file)
	}
	return err
}

// folderStrays names the outputs that no vector has a claim on. Any other file is an input, or was passed over.
func (inv *inventory) folderStrays(claimed map[string]bool) (problems refusal) {
	for _, file := range slices.Sorted(maps.Keys(inv.files)) {
		if !claimed[file] && !isLitter(file) {
			problems.addf("%s is an output without an input that gives it. Delete it, or restore the input.", file)
		}
	}
	return problems
}

// keepSpelling takes a hash file that run would accept, in any letter case and with any line ending, for the right one.
func (p *plan) keepSpelling(r row, got answer) {
	if got.outcome != lockfile.Hashed || r.Thin {
		return
	}
	if saved := p.files[r.outputs()[1]]; isHashOf(saved, got.outputs[0]) {
		got.outputs[1] = saved
	}
}

func isHashOf(saved, markdown []byte) bool {
	return strings.EqualFold(strings.TrimSpace(string(withoutBOM(saved))), lockfile.Sum(markdown))
}
