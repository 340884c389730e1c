package generator

import (
	"bytes"
	"context"
	"crypto/sha1"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// git runs git in the checkout. Replacement objects would let a repository show other bytes for the base.
func (c *Checkout) git(ctx context.Context, args ...string) ([]byte, error) {
	command := exec.CommandContext(ctx, "git", append([]string{"--no-replace-objects"}, args...)...)
	command.Dir, _ = c.nearestFolder()
	out, err := command.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
		return nil, fmt.Errorf("git %s: %s", args[0], bytes.TrimSpace(exit.Stderr))
	}
	return out, err
}

// nearestFolder returns the root or, if a change has deleted that, the folder above it
// that is left. The rest of the way to the root ends in a slash, unless it is empty.
func (c *Checkout) nearestFolder() (folder, rest string) {
	for folder = c.root; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(folder); err == nil {
			break
		}
		rest = filepath.Base(folder) + "/" + rest
	}
	return folder, rest
}

// revision is the checkout as a commit has it.
type revision struct {
	checkout *Checkout
	commit   string
	objects  map[string]object // by path within the repository
	top      string            // the repository's folder
	prefix   string            // the checkout's path within it, with a final slash unless it is empty
}

type object struct {
	id    string
	plain bool // neither a symbolic link nor a submodule
}

func (c *Checkout) revision(ctx context.Context, ref string) (*revision, error) {
	answers, err := c.git(ctx, "rev-parse", "--is-shallow-repository", "--show-toplevel", "--show-prefix")
	if err != nil {
		return nil, fmt.Errorf("the gate needs git, and a clone that holds the vectors: %w", err)
	}
	shallow, places, _ := strings.Cut(strings.TrimSuffix(string(answers), "\n"), "\n")
	top, prefix, _ := strings.Cut(places, "\n")
	_, rest := c.nearestFolder()

	commit, err := c.git(ctx, "rev-parse", "--verify", "--quiet", "--end-of-options", ref+"^{commit}")
	switch {
	case err != nil && shallow == "true":
		return nil, fmt.Errorf("this shallow clone lacks the revision %q: run git fetch --unshallow, or give actions/checkout fetch-depth: 0", ref)
	case err != nil:
		return nil, fmt.Errorf("unknown revision %q: name a commit, branch or tag, after git fetch if it is on a remote", ref)
	}

	rev := &revision{c, string(bytes.TrimSpace(commit)), map[string]object{}, top, prefix + rest}
	listing, err := c.git(ctx, "ls-tree", "-r", "-z", "--full-tree", rev.commit)
	if err != nil {
		return nil, err
	}
	for line := range strings.SplitSeq(string(listing), "\x00") {
		about, file, _ := strings.Cut(line, "\t")
		if fields := strings.Fields(about); len(fields) == 3 { // mode, type, ID
			rev.objects[file] = object{fields[2], strings.HasPrefix(fields[0], "100")}
		}
	}
	return rev, nil
}

// read returns fs.ErrNotExist only for a file that is really absent, and not for one behind a link.
func (rev *revision) read(ctx context.Context, file string) ([]byte, error) {
	file = rev.prefix + file
	for at := file; at != "."; at = path.Dir(at) {
		if o, ok := rev.objects[at]; ok && !o.plain {
			return nil, fmt.Errorf("%s is a symbolic link or a submodule", at)
		}
	}
	o, ok := rev.objects[file]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return rev.checkout.git(ctx, "cat-file", "blob", o.id)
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
	return o.plain && (o.id == fmt.Sprintf("%x", sha1.Sum(blob)) || o.id == fmt.Sprintf("%x", sha256.Sum256(blob)))
}
