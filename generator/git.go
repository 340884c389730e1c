package generator

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// gitPlaces are the variables with which git tells a hook where the repository is.
// They hold only in the folder where the hook starts, and for no other repository.
var gitPlaces = []string{
	"GIT_DIR", "GIT_WORK_TREE", "GIT_IMPLICIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_PREFIX",
	"GIT_OBJECT_DIRECTORY", "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_GRAFT_FILE", "GIT_SHALLOW_FILE",
	"GIT_LITERAL_PATHSPECS", "GIT_GLOB_PATHSPECS", "GIT_NOGLOB_PATHSPECS", "GIT_ICASE_PATHSPECS",
}

// gitCommand leaves out replacement objects, which would let a repository show other bytes for the base.
func gitCommand(ctx context.Context, folder string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, "git", args...)
	command.Dir = folder
	command.Env = append(slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains(gitPlaces, name)
	}), "GIT_NO_REPLACE_OBJECTS=1", "LC_ALL=C")
	return command
}

func output(command *exec.Cmd) ([]byte, error) {
	out, err := command.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
		return nil, fmt.Errorf("git %s: %s", command.Args[1], bytes.TrimSpace(exit.Stderr))
	}
	return out, err
}

// entries yields each path of a listing that git made with -z, and the fields before it.
func entries(listing []byte) iter.Seq2[string, []string] {
	return func(yield func(string, []string) bool) {
		for line := range strings.SplitSeq(string(listing), "\x00") {
			if about, file, ok := strings.Cut(line, "\t"); ok && !yield(file, strings.Fields(about)) {
				return
			}
		}
	}
}

func (c *Checkout) git(ctx context.Context, args ...string) ([]byte, error) {
	return output(gitCommand(ctx, c.root, args...))
}

// repository is a working tree of git's.
type repository struct {
	top    string   // with symbolic links resolved
	gitDir string   // empty if it is top/.git
	ways   []string // the paths from top to the checkout: as the user named it first, and its real one last
}

func (r *repository) command(ctx context.Context, args ...string) *exec.Cmd {
	command := gitCommand(ctx, r.top, args...)
	command.Env = append(command.Env, "GIT_CEILING_DIRECTORIES="+filepath.Dir(r.top))
	if r.gitDir != "" {
		command.Env = append(command.Env, "GIT_DIR="+r.gitDir, "GIT_WORK_TREE="+r.top)
	}
	return command
}

func (r *repository) git(ctx context.Context, args ...string) ([]byte, error) {
	return output(r.command(ctx, args...))
}

// repositoryAt returns the repository whose top is that folder, or nil.
func repositoryAt(folder string) *repository {
	if _, err := os.Stat(filepath.Join(folder, ".git")); err == nil {
		return &repository{top: folder}
	}
	// A working tree that is kept apart from its repository is known only from the environment.
	if tree, dir := os.Getenv("GIT_WORK_TREE"), os.Getenv("GIT_DIR"); filepath.IsAbs(tree) && filepath.IsAbs(dir) && sameFile(tree, folder) {
		return &repository{top: folder, gitDir: dir}
	}
	return nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// upFrom yields a folder and each one above it, with the path from there back to the first.
func upFrom(folder string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for at, way := folder, "."; yield(at, way) && at != filepath.Dir(at); {
			at, way = filepath.Dir(at), path.Join(filepath.Base(at), way)
		}
	}
}

// repositoriesAround returns, innermost first, each that the folder or a link on the way to it lies in.
// The folder need not exist.
func repositoriesAround(folder string) (around []*repository) {
	for named, rest := range upFrom(folder) {
		real, err := filepath.EvalSymlinks(named)
		if err != nil {
			continue
		}
		for top, way := range upFrom(real) {
			repo := repositoryAt(top)
			if i := slices.IndexFunc(around, func(r *repository) bool { return r.top == top }); i >= 0 {
				repo = around[i]
			} else if repo != nil {
				around = append(around, repo)
			}
			if repo != nil {
				repo.ways = slices.Compact(slices.Insert(repo.ways, 0, path.Join(way, rest)))
			}
		}
	}
	return around
}

// holdsWorkingFolder reports whether the command was started in the repository.
func (r *repository) holdsWorkingFolder() bool {
	here, _ := os.Getwd()
	here, _ = filepath.EvalSymlinks(here)
	within, err := filepath.Rel(r.top, here)
	return err == nil && filepath.IsLocal(within)
}

// unknownRevision is the error for a name that a repository does not have.
type unknownRevision struct{ error }

func (r *repository) commit(ctx context.Context, ref string) (string, error) {
	shallow, err := r.git(ctx, "rev-parse", "--is-shallow-repository")
	if err != nil {
		return "", fmt.Errorf("%s: %w", needsClone, err)
	}
	var warnings strings.Builder
	parse := r.command(ctx, "-c", "core.warnAmbiguousRefs=true", "rev-parse", "--verify", "--end-of-options", ref+"^{commit}")
	parse.Stderr = &warnings
	switch commit, err := parse.Output(); {
	case strings.Contains(warnings.String(), "is ambiguous"):
		return "", fmt.Errorf("the revision %q is ambiguous, as when a tag has a branch's name: give a commit, or a full name such as refs/remotes/origin/main", ref)
	case err == nil:
		return string(bytes.TrimSpace(commit)), nil
	case bytes.HasPrefix(shallow, []byte("true")):
		return "", unknownRevision{fmt.Errorf("this shallow clone lacks the revision %q: run git fetch --unshallow, or give actions/checkout fetch-depth: 0", ref)}
	}
	return "", unknownRevision{fmt.Errorf("unknown revision %q in %s: name a commit, branch or tag, after git fetch if it is on a remote", ref, r.top)}
}

const needsClone = "the gate needs git, and a clone that holds the vectors"

// indexed is what the index says of a path.
type indexed struct {
	id     string
	sparse bool // a sparse checkout leaves it out
}

func (r *repository) index(ctx context.Context) (map[string]indexed, error) {
	listing, err := r.git(ctx, "ls-files", "-z", "-t", "--stage")
	index := map[string]indexed{}
	for file, fields := range entries(listing) { // status, mode, ID, stage
		index[file] = indexed{fields[2], fields[0] == "S"}
	}
	return index, err
}

// leadsTo reports whether one of the paths lies in the checkout, or is a link or a submodule on the way to it.
func (r *repository) leadsTo(files iter.Seq[string]) bool {
	for file := range files {
		for _, way := range r.ways {
			if strings.HasPrefix(way+"/", file+"/") || strings.HasPrefix(file, way+"/") {
				return true
			}
		}
	}
	return false
}

// stores yields the repositories that may have the commits of a submodule, the likeliest first:
// the one in its folder, those around the checkout, and any that git keeps of one that has moved or gone.
func (r *repository) stores(ctx context.Context, submodule, checkout string) iter.Seq[*repository] {
	return func(yield func(*repository) bool) {
		for _, store := range append([]*repository{repositoryAt(filepath.Join(r.top, submodule))}, repositoriesAround(checkout)...) {
			if store != nil && !yield(store) {
				return
			}
		}
		common, err := r.git(ctx, "rev-parse", "--path-format=absolute", "--git-common-dir")
		if err != nil {
			return
		}
		_ = filepath.WalkDir(string(bytes.TrimSpace(common)), func(folder string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil || entry.Name() != "objects" || !entry.IsDir():
				return nil
			case yield(&repository{top: r.top, gitDir: filepath.Dir(folder)}):
				return fs.SkipDir
			}
			return fs.SkipAll
		})
	}
}
