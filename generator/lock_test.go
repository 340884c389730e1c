package generator

import (
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTheLockIsWrittenAsTheFirstReleaseWroteIt(t *testing.T) {
	r := drafts(t)
	r.refreeze()
	r.thaw("links/far", "text/page")
	r.generate()
	_, err := r.Freeze(t.Context(), fake{}, "text/page")
	r.must(err)
	sample, err := os.ReadFile("../internal/lockfile/testdata/version-1.lock")
	r.must(err)
	if diff := cmp.Diff(string(sample), r.text(lockPath)); diff != "" {
		t.Error(diff)
	}
}

func TestBranchesThatTouchNeighboursInTheLockMerge(t *testing.T) {
	r := committed(t)
	r.run("checkout", "--quiet", "-b", "one")
	r.thaw("text/note")
	r.edit(folder+"text/note.md", "note", "memo")
	r.refreeze()
	r.commit()
	r.run("checkout", "--quiet", "-b", "two", "HEAD^")
	r.thaw("text/page")
	r.edit(folder+"text/page.html", "Page", "Leaf")
	r.add("text/other.md", sentence)
	r.refreeze()
	r.commit()
	r.run("merge", "--quiet", "--no-edit", "one")
	summary, err := r.Gate(t.Context(), "one^")
	r.must(err)
	wantAll(t, summary, "1 new vector, 2 thaws")
}
