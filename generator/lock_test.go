package generator

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var compareLocks = cmp.AllowUnexported(entry{}, record{}, digest{})

func sampleLock(t testing.TB) string {
	data, err := os.ReadFile("testdata/version-1.lock")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAVersion1LockOpensHoweverItWasSaved(t *testing.T) {
	r := drafts(t)
	r.refreeze()
	r.thaw("links/far", "text/page")
	r.generate()
	_, err := r.Freeze(t.Context(), fake{}, "text/page")
	r.must(err)
	want, err := r.readLock()
	r.must(err)

	sample := sampleLock(t)
	if diff := cmp.Diff(sample, r.text(lockPath)); diff != "" {
		t.Errorf("the lock is not written as the sample is:\n%s", diff)
	}
	blocks := strings.Split(sample, "\n\n")
	blocks[1], blocks[2] = blocks[2], blocks[1]
	for _, text := range []string{
		sample,
		byteOrderMark + strings.ReplaceAll(sample, "\n", " \r\n\r\n"),
		strings.ReplaceAll(sample, "  ", "\t"),
		strings.Join(blocks, "\n# out of order after a merge\n"),
	} {
		got, err := parseLock([]byte(text))
		if diff := cmp.Diff(want, got, compareLocks); err != nil || diff != "" {
			t.Errorf("error %v, difference:\n%s", err, diff)
		}
	}
}

func TestADamagedLockIsRefusedByLine(t *testing.T) {
	for _, test := range []struct{ old, replacement, want string }{
		{"lock-version 1", "lock-version 2", ":2: lock version 2 is newer"},
		{"lock-version 1", "lock-version one", `"one" is not a lock version`},
		{"lock-version 1", "", "does not start with a lock-version line"},
		{"vector links/far", "<<<<<<< HEAD", ":4: unresolved merge conflict"},
		{"vector links/far", "", `want "vector ID"`},
		{"vector links/far", "vector `|`", `want "vector ID"`},
		{"vector links/far", "vector text/note", "text/note is listed twice"},
		{"revision 2", "revision 1", "its recorded thaws make that 2"},
		{"revision 2", "revision 2\nrevision 2", `a second "revision" line`},
		{"revision 2", "edition 2", `unknown key "edition"`},
		{`"it was wrong"`, `" "`, "not a valid value for thawed"},
		{"revision 2\n  thawed \"it was wrong\"", "revision 1", "or else a thaw"},
		{"outcome thin", "outcome hashed", "needs an outcome with the digests"},
		{"outcome thin", "outcome slim", "not a valid value for outcome"},
		{"sha256 ", "sha256 0", "not a valid value for sha256"},
	} {
		_, err := parseLock([]byte(strings.Replace(sampleLock(t), test.old, test.replacement, 1)))
		wantUnknown(t, err, lockPath, test.want)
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
	r.add("text/other.md", prose)
	r.refreeze()
	r.commit()
	r.run("merge", "--quiet", "--no-edit", "one")
	summary, err := r.Gate(t.Context(), "one^")
	r.must(err)
	wantAll(t, summary, "1 new vector, 2 thaws")
}

func FuzzLock(f *testing.F) {
	for block := range strings.SplitSeq(sampleLock(f), "\n\n") {
		f.Add("lock-version 1\n" + block)
	}
	f.Add("lock-version 1\nvector a\nrevision 2\nthawed `\\`\nurl \" \\xff\"\n")
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := parseLock([]byte(text))
		if err != nil {
			return
		}
		again, err := parseLock(parsed.bytes())
		if diff := cmp.Diff(parsed, again, compareLocks); err != nil || diff != "" {
			t.Errorf("a lock does not survive being written: error %v, difference:\n%s", err, diff)
		}
	})
}
