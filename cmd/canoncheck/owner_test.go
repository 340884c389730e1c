//go:build slow

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// TestOwnersPage runs the shell blocks of docs/owner.md, line by line, on the example with its outputs taken away.
func TestOwnersPage(t *testing.T) {
	t.Parallel()
	p := copyProject(t, "git", "sh", "sed")
	page := p.read("docs/owner.md")
	// With Go alone, the reference stands in for the wrapper.
	bin := p.path("reference/javascript/node_modules/.bin")
	if !p.linkStack() {
		p.write("reference/javascript/node_modules/.bin/bun", "#!/bin/sh\nexec canoncheck serve\n")
		p.must(os.Chmod(filepath.Join(bin, "bun"), 0o777))
	}
	p.env = append(p.env, "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"),
		"GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.org", "GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.org")

	p.dir = p.path("examples/owner")
	p.exits(0, "canoncheck", "generate", "--check", "--vectors", "fixtures")
	lock := p.read("fixtures/frozen.lock")
	p.exits(0, "sh", "-c", "rm .gitattributes fixtures/*.hash fixtures/*.expected.md fixtures/timetable.md fixtures/frozen.lock; cp -R fixtures crawl; git init --quiet")

	var printed strings.Builder
	for _, block := range codeBlocks(page, "sh") {
		for line := range strings.Lines(block) {
			printed.WriteString(p.exits(0, "sh", "-c", line))
		}
	}
	for _, want := range []string{"Verdict: partial (3 passed", "0 new vectors, 0 thaws", "| `fares` | 1 → 2 | input, result | The fare went up. |"} {
		if !strings.Contains(printed.String(), want) {
			t.Errorf("want %q in:\n%s", want, &printed)
		}
	}
	if diff := cmp.Diff(lock, p.exits(0, "git", "show", "HEAD:fixtures/frozen.lock")); diff != "" {
		t.Errorf("the page freezes something else than the example holds:\n%s", diff)
	}
	if summary := p.read("summary.md"); !strings.HasPrefix(summary, "# Hashes would move on 0 of 3 pages.") {
		t.Errorf("summary.md:\n%s", summary)
	}
}

func TestAnEditToTheStacksManifestIsNeverIgnored(t *testing.T) {
	t.Parallel()
	p := copyProject(t, "make", "sh")
	const manifest, stamp = "reference/javascript/package.json", "reference/javascript/node_modules/.package-lock.json"
	p.edit(manifest, `"turndown": "`, `"turndown": "1`)
	if p.linkStack() {
		if out := p.exits(2, "reference/javascript/run"); !strings.Contains(out, "package.json pins turndown 1") {
			t.Errorf("the verifier says:\n%s", out)
		}
		p.must(os.Remove(p.path(filepath.Dir(stamp))))
	}

	p.write(stamp, "")
	for edited, wantInstall := range map[time.Duration]bool{-time.Hour: false, time.Hour: true} {
		p.must(os.Chtimes(p.path(manifest), time.Time{}, time.Now().Add(edited)))
		if out := p.exits(0, "make", "--dry-run", "javascript"); strings.Contains(out, "npm ci") != wantInstall {
			t.Errorf("with an edit %v after the install, make says:\n%s", edited, out)
		}
	}
}

func TestTheActionsCacheKeyFollowsTheSource(t *testing.T) {
	t.Parallel()
	p := copyProject(t, "bash", "git")
	key := func() string { return p.exits(0, "bash", ".ci/action-key") }
	before := key()
	p.write("docs/new.md", "")
	p.write("reference/javascript/node_modules/new.js", "")
	if key() != before {
		t.Error("a file that is not in the binary changes the key")
	}
	p.write("vectors/canonicalize-v1/thin/thin-80.md", "")
	if key() == before {
		t.Error("a vector does not change the key")
	}
}
