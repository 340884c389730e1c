//go:build slow

package main

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/reference"
)

const (
	procedures = "reference/procedures.json"
	stackLock  = "reference/javascript/package-lock.json"
)

func (p *project) freezeProtocol() {
	p.t.Helper()
	p.write(procedures, strings.NewReplacer("-experimental", "", `"protocolVersion": 1,`, `"protocolVersion": 2,`).Replace(p.read(procedures)))
}

// mendTheModule edits the frozen module, with the manual's erratum, and commits.
func (p *project) mendTheModule(canoncheck string) {
	p.write("reference/v1/mended.go", "package v1\n")
	p.exits(1, canoncheck, "gate", "--base", "HEAD")

	if !p.linkStack() {
		p.write("reference/javascript/run", "#!/bin/sh\nexec canoncheck serve\n")
	}
	_, manual, _ := strings.Cut(p.read("docs/maintaining.md"), "## Mend the frozen reference")
	p.write("features/errata-v1.feature", codeBlocks(manual, "gherkin")[0])
	p.write("vectors/errata-v1/nested-quote.html", "<blockquote><blockquote>"+strings.Repeat("A quoted sentence. ", 9))
	p.exits(0, canoncheck, "generate")
	p.exits(0, canoncheck, "freeze")
	if summary := p.exits(0, canoncheck, "gate", "--base", "HEAD"); !strings.Contains(summary, "| `errata-v1/nested-quote` |") {
		p.t.Errorf("the summary does not list the erratum:\n%s", summary)
	}
	p.commit()
}

// TestFreezeRehearsal freezes the protocol in a copy of the project, as docs/maintaining.md says to.
func TestFreezeRehearsal(t *testing.T) {
	t.Parallel()
	p := copyProject(t, "git", "go", "sh")
	experimental := p.read(procedures)
	if !strings.Contains(experimental, "-experimental") {
		t.Skip("the protocol is frozen already")
	}
	p.exits(0, "git", "init", "--quiet")
	p.commit()

	p.freezeProtocol()
	p.exits(0, "go", "build", "-o", "bin/", "./cmd/canoncheck")
	canoncheck := p.path("bin/canoncheck")

	verifier := &adapter.Process{Command: []string{canoncheck, "serve"}}
	defer func() { p.must(verifier.Close()) }()
	for version, want := range map[int]adapter.Status{1: adapter.StatusOK, 2: adapter.StatusOK, 3: adapter.StatusUnknownProcedure} {
		markdown := strings.Repeat("word", 20) + "\n"
		reply, err := verifier.Do(t.Context(), adapter.Request{
			Op: adapter.OpCanonicalize, SchemaUID: reference.SchemaUID, ProtocolVersion: version, Format: "markdown", Body: []byte(markdown),
		})
		if err != nil || reply.Status != want || want == adapter.StatusOK && reply.Markdown != markdown {
			t.Errorf("version %d: want %s, got %+v, %v", version, want, reply, err)
		}
	}

	if summary := p.exits(0, canoncheck, "gate", "--base", "HEAD"); !strings.Contains(summary, "freezes wuzzy/crawl as version 2") {
		t.Errorf("the summary does not announce the freeze:\n%s", summary)
	}
	p.commit()
	p.exits(1, canoncheck, "thaw", "thin/thin-80", "--reason", "too late")

	p.mendTheModule(canoncheck)

	frozen := []string{
		"VERIFY.md", "docs/spec/v1/hash.md", "features/canonicalize-v1.feature",
		"vectors/canonicalize-v1/thin/thin-80.md", "reference/v1/canonicalize.go", "reference/javascript/canonicalize.ts",
	}
	for _, file := range frozen {
		p.write(file, p.read(file)+"\n")
	}
	p.write(procedures, experimental)
	p.edit("reference/javascript/package.json", `"7.2.4"`, `"7.2.5"`)
	p.write(stackLock, regexp.MustCompile(`("node_modules/parse5": \{\s*"version": ")`).ReplaceAllString(p.read(stackLock), "${1}1"))
	p.must(os.Remove(p.path("vectors/frozen.lock")))
	summary := p.exits(1, canoncheck, "gate", "--base", "HEAD")
	for _, library := range []string{"turndown in the dependencies of package.json (7.2.4 → 7.2.5)", "parse5 (8.0.1 → 18.0.1)"} {
		if !strings.Contains(summary, library) {
			t.Errorf("the refusal lacks %s:\n%s", library, summary)
		}
	}
	for _, file := range frozen {
		if !strings.Contains(summary, file+" was changed, and the protocol wuzzy/crawl is frozen") {
			t.Errorf("an edit to %s is not refused:\n%s", file, summary)
		}
	}
}
