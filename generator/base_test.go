package generator

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func (r repo) move(from, to string) { r.t.Helper(); r.must(os.Rename(r.abs(from), r.abs(to))) }

func (r repo) symlink(target, link string) {
	r.t.Helper()
	r.remove(link)
	if err := os.Symlink(target, r.abs(link)); err != nil {
		r.t.Skip("no symbolic links here: ", err)
	}
}

// freezeAnew moves every hash of the fixtures, with no thaw on record.
func (r repo) freezeAnew() {
	r.t.Helper()
	r.reference = fake{prefix: "# "}
	r.remove("fixtures/frozen.lock")
	r.open(Folder{Dir: "fixtures", BaseURL: baseURL, Replace: true}).refreeze()
}

// makeSubmodule gives the fixtures a repository of their own.
func (r repo) makeSubmodule() repo {
	r.t.Helper()
	inner := repo{fakeCheckout(r.abs("fixtures")), r.t}
	inner.run("init", "--quiet", "--template=")
	inner.commit()
	r.run("rm", "--quiet", "-r", "--cached", "fixtures")
	r.commit()
	return inner
}

func TestGateFindsTheBasesLock(t *testing.T) {
	each(t, frozenOwners(t), []scenario{
		{"in a submodule", func(r repo) { inner := r.makeSubmodule(); r.freezeAnew(); inner.commit() }, says("held 3 frozen vectors to the base's `fixtures/frozen.lock`")},
		{"behind a link that now leads elsewhere", func(r repo) {
			r.move("fixtures", "v1")
			r.symlink(r.abs("v1"), "fixtures")
			r.commit()
			r.must(os.CopyFS(r.abs("v2"), os.DirFS(r.abs("v1"))))
			r.symlink("v2", "fixtures")
			r.freezeAnew()
		}, says("to the base's `v1/frozen.lock`")},
		{"in the folder that was copied", func(r repo) {
			r.move("fixtures", "old")
			r.commit()
			r.must(os.CopyFS(r.abs("fixtures"), os.DirFS(r.abs("old"))))
			r.freezeAnew()
		}, says("that the base's old/frozen.lock freezes as page, with another result")},
	}, func(r repo, want []string) { gateRefuses(r.fixtures(), want) })
}

func TestGateStartedInASubmoduleSeesACopyThatIsCommittedThere(t *testing.T) {
	r := frozenOwners(t)
	r.must(os.Mkdir(r.abs("holder"), 0o777))
	r.move("fixtures", "holder/old")
	inner := repo{fakeCheckout(r.abs("holder")), t}
	inner.run("init", "--quiet", "--template=")
	inner.commit()
	r.commit()
	r.must(os.CopyFS(inner.abs("fixtures"), os.DirFS(inner.abs("old"))))
	inner.freezeAnew()
	inner.commit()
	inner.reference = fake{prefix: "# "}
	t.Chdir(inner.root)
	gateRefuses(inner.fixtures(), says("holder/old/frozen.lock freezes as page"))
}

func TestGateInAHookOfALinkedWorktree(t *testing.T) {
	r := frozenOwners(t)
	linked := repo{fakeCheckout(t.TempDir() + "/linked"), t}
	r.run("worktree", "add", "--quiet", linked.root)
	linked.freezeAnew()
	t.Chdir(linked.root)
	t.Setenv("GIT_DIR", r.abs(".git/worktrees/linked"))
	t.Setenv("GIT_INDEX_FILE", r.abs(".git/worktrees/linked/index"))
	gateRefuses(linked.fixtures(), says("held 3 frozen vectors"))
}

func TestGateInAWorkingTreeKeptApart(t *testing.T) {
	r, apart := frozenOwners(t), t.TempDir()+"/apart.git"
	r.must(os.Rename(r.abs(".git"), apart))
	t.Setenv("GIT_DIR", apart)
	t.Setenv("GIT_WORK_TREE", r.root)
	gatePasses(r.fixtures(), says("held 3 frozen vectors"))
}

func TestGateFollowsACheckoutThatMoves(t *testing.T) {
	r := committed(t)
	moved := repo{fakeCheckout(r.abs("inner")), t}
	for file, text := range r.files() {
		moved.write(file, text)
		r.remove(file)
	}
	moved.editPage()
	moved.relock()
	gateRefuses(moved, says("The folder has moved", "text/page is frozen"))
}

func TestGateNeverGuessesThatNothingWasFrozen(t *testing.T) {
	rebase := func(r repo, change func()) {
		r.move("fixtures", "old")
		change()
		r.commit()
		r.move("old", "fixtures")
	}
	each(t, frozenOwners(t), []scenario{
		{"a lock that is ignored", func(r repo) {
			r.write(".gitignore", "*.lock\n")
			r.run("rm", "--quiet", "--cached", "fixtures/frozen.lock")
			r.commit()
		}, says("git ignores fixtures/frozen.lock")},
		{"a submodule's commit that is lost", func(r repo) { r.makeSubmodule(); r.remove("fixtures/.git") }, says("the submodule fixtures", "git submodule update")},
		{"a link out of the repository", func(r repo) {
			outside := r.t.TempDir()
			r.must(os.CopyFS(outside, os.DirFS(r.abs("fixtures"))))
			r.symlink(outside, "fixtures")
			r.commit()
		}, says("leads to no folder of the repository")},
		{"a folder that has gone, and an unlike one", func(r repo) {
			rebase(r, func() {})
			r.remove("fixtures")
			r.write("fixtures/other.html", sentence)
			r.fixtures().refreeze()
		}, says("old/frozen.lock have left their place")},
		{"two folders that have gone", func(r repo) {
			r.must(os.CopyFS(r.abs("twin"), os.DirFS(r.abs("fixtures"))))
			r.freezeAnew()
			rebase(r, func() {})
			r.remove("twin")
		}, says("have left their place")},
		{"a damaged lock that has moved", func(r repo) {
			rebase(r, func() { r.edit("old/frozen.lock", "revision", "edition") })
			r.freezeAnew()
		}, says("old/frozen.lock:", "unknown key")},
		{"a tag named as a branch", func(r repo) { r.run("update-ref", "refs/tags/HEAD", "HEAD") }, says("ambiguous")},
	}, func(r repo, want []string) {
		_, err := r.fixtures().Gate(r.t.Context(), "HEAD")
		wantUnknown(r.t, err, want...)
	})
}

func TestANewFolderPassesBesideOthers(t *testing.T) {
	r := frozenOwners(t)
	r.write("deps/frozen.lock", "another program's")
	r.must(os.Mkdir(r.abs("library"), 0o777))
	r.run("update-index", "--add", "--cacheinfo", "160000,"+strings.Repeat("1", 40)+",library")
	r.commit()
	r.remove("deps")
	r.write("next/page.html", "Page. "+sentence)
	r.reference = fake{prefix: "# "}
	next := r.open(Folder{Dir: "next", BaseURL: "https://next.example/"})
	next.refreeze()
	gatePasses(next, says("held 0 frozen vectors", "1 new vector"))
}

func TestASummaryFitsAJobsPage(t *testing.T) {
	s := summary{moved: [][]string{{"`last`", "", "", ""}}}
	for i := range 20_000 {
		text := strings.Repeat("<\x00", 1+i%3*1000)
		if i > 200 {
			text = "short"
		}
		row := []string{code(fmt.Sprint(i)), escaped(text)}
		s.problems.addf("%s", text)
		s.notef("Note: %s", text)
		s.thawed, s.added, s.errata = append(s.thawed, row), append(s.added, row), append(s.errata, row)
	}
	text := s.markdown()
	if len(text) > 1<<20 {
		t.Errorf("the summary has %d bytes", len(text))
	}
	wantAll(t, text, "20000 new vectors, 20001 thaws", "For 20000 reasons", "| `last` |", "- Note: &lt;", "\nAnd 199")
}
