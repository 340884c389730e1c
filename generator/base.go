package generator

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/lockfile"
)

// baseLock is a lock that the base has.
type baseLock struct {
	lockfile.Lock
	rev  *revision // with its checkout where the lock is
	left bool      // its vectors are no longer in that place in the working tree
}

func (b baseLock) path() string { return b.rev.prefix + b.rev.checkout.lockPath() }

func (b baseLock) frozen() (n int) {
	for _, e := range b.Lock {
		if e.Frozen() {
			n++
		}
	}
	return n
}

// findBase finds what was frozen in the base, or establishes that nothing was. Otherwise it returns an error.
func (g *gate) findBase(ctx context.Context, ref string) error {
	around := repositoriesAround(g.named)
	revisions, err := g.revisions(ctx, around, ref)
	if err != nil {
		return err
	}
	own, _ := g.readLock() // checkVectors reports a damaged one
	for _, rev := range revisions {
		if err := g.findLocks(ctx, rev, own); err != nil {
			return fmt.Errorf("in the base %s: %w", ref, err)
		}
	}
	if len(g.held) > 0 {
		g.base, g.baseLock = g.held[0].rev, g.held[0].Lock
		return nil
	}
	if g.base, err = revisions[0].at(ctx, revisions[0].repo.ways[0]); err != nil {
		return err
	}
	g.notef("The base has no lock for these vectors, so none was frozen there.")
	return g.checkCommittable(ctx, around[0])
}

// revisions resolves ref in the repositories that have a say. A submodule has one only if the
// command was started in it: from outside, it is the commit that its superproject records.
func (g *gate) revisions(ctx context.Context, around []*repository, ref string) (revisions []*revision, _ error) {
	type attempt struct {
		repo *repository
		rev  *revision
		err  error
	}
	var attempts []attempt
	for _, repo := range around {
		rev, err := g.revision(ctx, repo, ref)
		if last := len(attempts) - 1; last >= 0 {
			index, _ := repo.index(ctx) // if git cannot read the repository, err says so
			tracks := repo.leadsTo(maps.Keys(index)) || err == nil && repo.leadsTo(maps.Keys(rev.objects))
			switch startedFurtherIn := attempts[last].repo.holdsWorkingFolder(); {
			case tracks && !startedFurtherIn:
				attempts = attempts[:last]
			case !tracks && (startedFurtherIn || !repo.holdsWorkingFolder()):
				continue
			}
		}
		attempts = append(attempts, attempt{repo, rev, err})
	}
	var unknown error
	for _, a := range attempts {
		if a.err == nil {
			revisions = append(revisions, a.rev)
		} else if _, is := errors.AsType[unknownRevision](a.err); !is {
			return nil, a.err
		}
		unknown = cmp.Or(unknown, a.err)
	}
	if len(revisions) == 0 {
		return nil, cmp.Or(unknown, fmt.Errorf("%s: %s is in none", needsClone, g.named))
	}
	return revisions, nil
}

// findLocks adds the locks that the checkout's paths led to in a revision, or else the one that has moved here.
func (g *gate) findLocks(ctx context.Context, rev *revision, own lockfile.Lock) error {
	found, heldBefore := map[string]bool{}, len(g.held)
	for _, way := range rev.repo.ways {
		there, err := rev.at(ctx, way)
		if err != nil {
			return err
		}
		lock := baseLock{rev: there}
		if lock.Lock, err = there.readLock(ctx); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		} else if err == nil && !found[lock.path()] {
			g.held, found[lock.path()] = append(g.held, lock), true
		}
	}
	others, err := g.otherLocks(ctx, rev, found)
	if err != nil {
		return err
	}
	if len(found) == 0 {
		if others, err = g.followMove(own, others); err != nil {
			return err
		}
	}
	if len(g.held) > heldBefore { // a folder with a lock of its own may differ from those beside it
		others = slices.DeleteFunc(others, func(other baseLock) bool { return !other.left })
	}
	g.neighbours = append(g.neighbours, others...)
	return nil
}

// otherLocks returns the revision's locks that hold a frozen vector, but for those found.
// If none was found, any other could be the checkout's, and so every one must be read.
func (g *gate) otherLocks(ctx context.Context, rev *revision, found map[string]bool) (others []baseLock, _ error) {
	index, err := rev.repo.index(ctx)
	if err != nil {
		return nil, err
	}
	if len(found) == 0 {
		if err := rev.openSubmodules(ctx, "", func(folder string) bool { return index[folder].id == rev.objects[folder].id }); err != nil {
			return nil, err
		}
	}
	var files []string
	for file, o := range rev.objects {
		if path.Base(file) == lockfile.Name && strings.HasSuffix("/"+file, "/"+g.lockPath()) && o.plain() && !found[file] {
			files = append(files, file)
		}
	}
	contents, err := rev.contents(ctx, files...)
	if err != nil {
		return nil, err
	}
	for _, file := range slices.Sorted(maps.Keys(contents)) {
		other := baseLock{rev: rev.under(strings.TrimSuffix(file, g.lockPath()))}
		place := filepath.Join(rev.repo.top, file)
		now, errNow := os.ReadFile(place)
		isOwn := sameFile(place, g.abs(g.lockPath()))
		stays := !isOwn && (errNow == nil || index[file].sparse)
		if other.Lock, err = lockfile.Parse(file, contents[file]); err != nil {
			// Another program's file may have this name.
			if len(found) == 0 && !stays && (isOwn || bytes.Contains(contents[file], []byte("lock-version"))) {
				return nil, err
			}
			continue
		}
		if other.left = !stays; stays && errNow == nil && !bytes.Equal(now, contents[file]) {
			kept, _ := lockfile.Parse(file, now)
			other.left = slices.ContainsFunc(other.IDs(), func(id string) bool { _, has := kept[id]; return !has })
		}
		if other.frozen() > 0 {
			others = append(others, other)
		}
	}
	return others, nil
}

// openSubmodules opens each one under prefix, unless it is unchanged and was never checked out.
func (rev *revision) openSubmodules(ctx context.Context, prefix string, unchanged func(folder string) bool) error {
	for _, folder := range slices.Sorted(maps.Keys(rev.objects)) {
		if rev.objects[folder].mode != submoduleMode || !strings.HasPrefix(folder, prefix) {
			continue
		}
		// The index does not list the submodules of a submodule that is open already.
		same := unchanged(folder) || prefix == "" && rev.objects[folder].store != rev.repo && isFolder(filepath.Join(rev.repo.top, folder))
		if same && repositoryAt(filepath.Join(rev.repo.top, folder)) == nil {
			continue
		}
		if err := rev.openSubmodule(ctx, folder); err != nil {
			return err
		}
		if err := rev.openSubmodules(ctx, folder+"/", func(string) bool { return same }); err != nil {
			return err
		}
	}
	return nil
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// followMove holds the checkout to the lock most like its own, among those that have left
// their place, and returns the rest. While one has left, "nothing was frozen" is no answer.
func (g *gate) followMove(own lockfile.Lock, others []baseLock) (rest []baseLock, _ error) {
	inputs := map[string]bool{}
	for _, e := range own {
		if e.Frozen() {
			inputs[e.Files[0].Sum], inputs[e.Files[0].Sum+e.URL] = true, true
		}
	}
	var likeliest []baseLock
	most := 0
	for _, other := range others {
		if !other.left {
			continue
		}
		// Results do not count, or a moved one could pick the lock that it is held to.
		likeness := 0
		for id, e := range other.Lock {
			_, shared := own[id]
			for _, alike := range []bool{shared, e.Frozen() && inputs[e.Files[0].Sum], e.Frozen() && inputs[e.Files[0].Sum+e.URL]} {
				if alike {
					likeness += 2
				}
			}
		}
		if likeness > 0 && path.Base(other.rev.prefix) == filepath.Base(g.root) {
			likeness++
		}
		if likeness > most {
			most, likeliest = likeness, nil
		}
		if likeness == most {
			likeliest = append(likeliest, other)
		}
	}
	if len(likeliest) == 0 {
		return others, nil
	}
	moved := likeliest[0]
	if most == 0 || slices.ContainsFunc(likeliest, func(other baseLock) bool { return !bytes.Equal(other.Bytes(), moved.Bytes()) }) {
		return nil, fmt.Errorf("the vectors of %s have left their place, and it is not known whether these are they. "+
			"Move or remove one folder at a time, in a change that does nothing else to it", moved.path())
	}
	g.held = append(g.held, moved)
	g.notef("The folder has moved. In the base, its lock is %s.", moved.path())
	return slices.DeleteFunc(others, func(other baseLock) bool { return other.rev == moved.rev }), nil
}

// checkCommittable returns an error for a lock that no base would ever have.
func (g *gate) checkCommittable(ctx context.Context, innermost *repository) error {
	lock := path.Join(innermost.ways[len(innermost.ways)-1], g.lockPath())
	_, err := innermost.git(ctx, "check-ignore", "--quiet", "--", "./"+lock)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 {
		return nil
	} else if err == nil {
		return fmt.Errorf("git ignores %s, so no base says what was frozen. Run git add --force on it, and commit", lock)
	}
	return fmt.Errorf("%s: %w", needsClone, err)
}

// checkNeighbours refuses a new vector that another folder of the base has frozen with another result.
// Otherwise a copy of a folder, frozen anew, would pass as all new.
func (g *gate) checkNeighbours(own lockfile.Lock) {
	type page struct{ sum, url string }
	byPage := map[page][]string{}
	for _, id := range own.IDs() {
		if own[id].Frozen() {
			key := page{own[id].Files[0].Sum, own[id].URL}
			byPage[key] = append(byPage[key], id)
		}
	}
	for _, other := range g.neighbours {
		for _, theirs := range other.IDs() {
			was := other.Lock[theirs]
			if !was.Frozen() {
				continue
			}
			for _, id := range byPage[page{was.Files[0].Sum, was.URL}] {
				is := own[id]
				if _, held := g.baseLock[id]; held && (other.left || is.Revision() > was.Revision()) {
					continue
				}
				if is.Outcome != was.Outcome || is.Outcome != lockfile.Thin && is.Files[1].Sum != was.Files[1].Sum {
					g.problems.addf("%s has the input and URL that the base's %s freezes as %s, with another result.\n"+
						"  Undo the change, or make it there first. A folder for another procedure needs a base URL of its own.", id, other.path(), theirs)
				}
			}
		}
	}
}
