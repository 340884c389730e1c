package lockfile

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func sampleLock(t testing.TB) string {
	data, err := os.ReadFile("testdata/version-1.lock")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestAVersion1LockOpensHoweverItWasSaved(t *testing.T) {
	sample := sampleLock(t)
	want, err := Parse(Name, []byte(sample))
	if diff := cmp.Diff(sample, string(want.Bytes())); err != nil || diff != "" {
		t.Fatalf("error %v, difference:\n%s", err, diff)
	}
	blocks := strings.Split(sample, "\n\n")
	blocks[1], blocks[2] = blocks[2], blocks[1]
	for _, text := range []string{
		sample,
		strings.ReplaceAll(sample, "\n", "\r"),
		byteOrderMark + strings.ReplaceAll(sample, "\n", " \r\n\r\n"),
		strings.ReplaceAll(sample, "  ", "\t"),
		strings.Join(blocks, "\n# out of order after a merge\n"),
	} {
		got, err := Parse(Name, []byte(text))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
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
		_, err := Parse(Name, []byte(strings.Replace(sampleLock(t), test.old, test.replacement, 1)))
		if err == nil || !strings.HasPrefix(err.Error(), Name) || !strings.Contains(err.Error(), test.want) {
			t.Errorf("want %q, got %v", test.want, err)
		}
	}
}

func FuzzLock(f *testing.F) {
	for block := range strings.SplitSeq(sampleLock(f), "\n\n") {
		f.Add("lock-version 1\n" + block)
	}
	f.Add("lock-version 1\nvector a\nrevision 2\nthawed `\\`\nurl \" \\xff\"\n")
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := Parse(Name, []byte(text))
		if err != nil {
			return
		}
		again, err := Parse(Name, parsed.Bytes())
		if diff := cmp.Diff(parsed, again); err != nil || diff != "" {
			t.Errorf("a lock does not survive being written: error %v, difference:\n%s", err, diff)
		}
	})
}
