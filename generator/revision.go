package generator

import (
	"bytes"
	"context"
	"crypto/sha1"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// revision is the checkout as a commit has it.
type revision struct {
	checkout *Checkout
	repo     *repository
	commit   string
	objects  map[string]object // by path within the repository; a submodule's once it is opened
	prefix   string            // the checkout's path within it, with a final slash unless it is empty
}

type object struct {
	mode, id string
	store    *repository // the one that has its content
}

// Git's modes for what is no plain file.
const (
	linkMode      = "120000"
	submoduleMode = "160000"
)

func (o object) plain() bool { return o.mode != linkMode && o.mode != submoduleMode }

func (c *Checkout) revision(ctx context.Context, repo *repository, ref string) (*revision, error) {
	commit, err := repo.commit(ctx, ref)
	if err != nil {
		return nil, err
	}
	rev := &revision{checkout: c, repo: repo, commit: commit, objects: map[string]object{}}
	return rev, rev.list(ctx, repo, commit, "")
}

func (rev *revision) list(ctx context.Context, store *repository, commit, prefix string) error {
	listing, err := store.git(ctx, "ls-tree", "-r", "-z", "--full-tree", commit)
	if err != nil {
		return err
	}
	for file, fields := range entries(listing) { // mode, type, ID
		rev.objects[prefix+file] = object{fields[0], fields[2], store}
	}
	return nil
}

// openSubmodule puts in place of a submodule the files of the commit that the revision records for it.
func (rev *revision) openSubmodule(ctx context.Context, folder string) error {
	commit := rev.objects[folder].id
	for store := range rev.repo.stores(ctx, folder, rev.checkout.root) {
		if rev.list(ctx, store, commit, folder+"/") == nil {
			delete(rev.objects, folder)
			return nil
		}
	}
	return fmt.Errorf("the submodule %s is at %.12s, which this clone lacks, so what was frozen there is not known. "+
		"Run git submodule update --init, and fetch that commit in the submodule", folder, commit)
}

// mostLinks is how many symbolic links may lead to a folder, as on Linux.
const mostLinks = 40

// at returns the revision with its checkout where a path led in it, through its own links and submodules.
func (rev *revision) at(ctx context.Context, way string) (*revision, error) {
	folder, rest := ".", strings.Split(way, "/")
	for links := 0; len(rest) > 0; {
		next := path.Join(folder, rest[0])
		if rest = rest[1:]; next == ".." || links > mostLinks {
			return nil, fmt.Errorf("%s is a symbolic link that leads to no folder of the repository, so what was frozen there is not known. Name the folder itself", way)
		}
		switch rev.objects[next].mode {
		case submoduleMode:
			if err := rev.openSubmodule(ctx, next); err != nil {
				return nil, err
			}
		case linkMode:
			contents, err := rev.contents(ctx, next)
			if err != nil {
				return nil, err
			}
			target := string(contents[next])
			if fromTop, err := filepath.Rel(rev.repo.top, target); err == nil {
				folder, target = ".", filepath.ToSlash(fromTop)
			}
			links, rest = links+1, append(strings.Split(target, "/"), rest...)
			continue
		}
		folder = next
	}
	return rev.under(strings.TrimPrefix(folder+"/", "./")), nil
}

func (rev *revision) under(prefix string) *revision {
	there := *rev
	there.prefix = prefix
	return &there
}

// read returns fs.ErrNotExist only for a file that is really absent, and not for one behind a link.
func (rev *revision) read(ctx context.Context, file string) ([]byte, error) {
	file = rev.prefix + file
	for at := file; at != "."; at = path.Dir(at) {
		if !rev.objects[at].plain() {
			return nil, fmt.Errorf("%s is a symbolic link or a submodule", at)
		}
	}
	if _, ok := rev.objects[file]; !ok {
		return nil, fs.ErrNotExist
	}
	contents, err := rev.contents(ctx, file)
	return contents[file], err
}

// contents returns those of the files, named from the repository's top, that the revision has.
func (rev *revision) contents(ctx context.Context, files ...string) (map[string][]byte, error) {
	byStore := map[*repository][]string{}
	for _, file := range files {
		if o, ok := rev.objects[file]; ok {
			byStore[o.store] = append(byStore[o.store], file)
		}
	}
	contents := map[string][]byte{}
	for store, files := range byStore {
		var ids bytes.Buffer
		for _, file := range files {
			ids.WriteString(rev.objects[file].id + "\n")
		}
		batch := store.command(ctx, "cat-file", "--batch=%(objectsize)")
		batch.Stdin = &ids
		out, err := output(batch)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			head, rest, _ := bytes.Cut(out, []byte("\n"))
			size, err := strconv.Atoi(string(head))
			if err != nil || size >= len(rest) {
				return nil, fmt.Errorf("this clone lacks the content of %s: run git fetch", file)
			}
			contents[file], out = rest[:size:size], rest[size+1:]
		}
	}
	return contents, nil
}

// changesUnder says, by path, how the working tree differs at top or under it.
// It hashes the files itself, since git diff heeds index flags, filters and ignore rules.
func (rev *revision) changesUnder(top string) (map[string]string, error) {
	files, err := rev.checkout.readAll(top)
	if err != nil {
		return nil, err
	}
	changes := map[string]string{}
	for file, data := range files {
		switch o, existed := rev.objects[rev.prefix+file]; {
		case !existed && !isLitter(file):
			changes[file] = "added"
		case existed && !o.holds(data):
			changes[file] = "changed"
		}
	}
	for file := range rev.objects {
		file, inCheckout := strings.CutPrefix(file, rev.prefix)
		if _, exists := files[file]; inCheckout && !exists && strings.HasPrefix(file+"/", top+"/") {
			changes[file] = "removed"
		}
	}
	return changes, nil
}

// touched lists the files that match git's pathspecs and differ in the working tree.
// It takes git's word, ignore rules and all, so it serves only for notes.
func (rev *revision) touched(ctx context.Context, pathspecs ...string) ([]string, error) {
	changed, errChanged := rev.checkout.git(ctx, append([]string{"diff", "--name-only", "--no-renames", "--relative", "-z", rev.commit, "--"}, pathspecs...)...)
	added, errAdded := rev.checkout.git(ctx, append([]string{"ls-files", "--others", "--exclude-standard", "-z", "--"}, pathspecs...)...)
	files := strings.FieldsFunc(string(changed)+string(added), func(r rune) bool { return r == 0 })
	return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(files))), isLitter), errors.Join(errChanged, errAdded)
}

// holds reports whether data is the object's content, in a repository of either hash function.
func (o object) holds(data []byte) bool {
	blob := append(fmt.Appendf(nil, "blob %d\x00", len(data)), data...)
	return o.plain() && (o.id == fmt.Sprintf("%x", sha1.Sum(blob)) || o.id == fmt.Sprintf("%x", sha256.Sum256(blob)))
}
