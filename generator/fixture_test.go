package generator

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/lockfile"
	"github.com/canoncheck/canoncheck/reference"
)

const (
	feature  = "features/canonicalize-v1.feature"
	folder   = "vectors/canonicalize-v1/"
	sentence = "This sentence is the body of a page, and it is long enough that the page is not thin.\n"

	pageRow = "| text/page.html | A page. |\n"
	noteRow = "| text/note.md | A note. |\n"
	thinRow = "| text/short.md | A thin note. |\n"
)

var fixture = map[string]string{
	feature: `Feature: Sample
  Rule: text.kept
    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it gives the expected Markdown and hashes
      And canonicalizing its Markdown again changes nothing
      @strip
      Examples:
        | input | pins |
` + pageRow + noteRow + `
    Scenario Outline: <input>
      When the verifier canonicalizes "<input>" fetched from "<url>"
      Then it gives the expected Markdown and hashes
      Examples:
        | input | url | pins |
        | links/far.md | https://far.example/ | A note from elsewhere. |

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it finds the page thin
      Examples: Thin
        | input | pins |
` + thinRow,
	folder + "text/page.html": "Page. " + sentence,
	folder + "text/note.md":   "Caf\u00e9 \xff note.  \r\n" + sentence,
	folder + "links/far.md":   "Far. " + sentence,
	folder + "text/short.md":  "Short.\n",
	"features/snapshot.feature": `Feature: Optional
  Scenario: An echo.
    When the verifier runs "echo" on "echo.json"
    Then it gives the expected reply
`,
	"vectors/snapshot/echo.json": `{"a": 1}`,
	proceduresPath:               `{"formatVersion": 1, "procedures": [` + procedureV1 + `]}`,
	"VERIFY.md":                  "The procedure.\n",
	"docs/spec/v1/text.md":       "The spec.\n",
	"reference/v1/v1.go":         "package v1\n",
	".gitignore":                 "node_modules\n",
	pipeline:                     pipelineText, npmManifest: npmManifestText, npmLock: npmLockText,
	"reference/javascript/rules.ts":    "export const heading = \"atx\";\n",
	"reference/javascript/verifier.ts": "import \"./canonicalize.ts\";\n",
}

const procedureV1 = `{"identifier": "wuzzy/crawl-experimental", "protocolVersion": 1, "schemaUid": "0xab", "firstVersion": 1,
	"module": "reference/v1",
	"frozenPaths": ["VERIFY.md", "docs/spec/v1", "features/canonicalize-v1.feature", "vectors/canonicalize-v1", "reference/v1"]}`

// fake reads every page as Markdown, after putting prefix before it, and echoes the params of any other op.
type fake struct {
	prefix string
	tamper func(*adapter.Reply)
	err    error
}

func (f fake) Hello(context.Context) (adapter.Hello, error) { return adapter.Hello{}, f.err }

func (f fake) Do(ctx context.Context, request adapter.Request) (adapter.Reply, error) {
	if request.Op != adapter.OpCanonicalize {
		return adapter.Reply{Status: adapter.StatusOK, Result: json.RawMessage(request.Params), Message: "never stored"}, f.err
	}
	reply, err := adapter.Reference().Do(ctx, adapter.Request{
		Op: request.Op, SchemaUID: reference.SchemaUID, ProtocolVersion: 1, Format: "markdown", Body: append([]byte(f.prefix), request.Body...),
	})
	reply.RawHash = lockfile.Sum(request.Body)
	if f.tamper != nil {
		f.tamper(&reply)
	}
	return reply, errors.Join(err, f.err)
}

func fakeCheckout(root string) *Checkout {
	return &Checkout{root: root, named: root, reference: fake{}, stack: fake{}}
}

// repo is a checkout in a temporary folder. Its methods end the test if they fail.
type repo struct {
	*Checkout
	t *testing.T
}

// drafts returns the fixture with no output, no lock and no git.
func drafts(t *testing.T) repo {
	r := repo{fakeCheckout(t.TempDir()), t}
	for file, text := range fixture {
		r.write(file, text)
	}
	return r
}

// committed returns the fixture, frozen and committed to a new repository.
func committed(t *testing.T) repo {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	r := drafts(t)
	r.refreeze()
	r.run("init", "--quiet", "--template=")
	r.commit()
	return r
}

func (r repo) copy(t *testing.T) repo {
	clone := repo{fakeCheckout(t.TempDir()), t}
	clone.must(os.CopyFS(clone.root, os.DirFS(r.root)))
	return clone
}

func (r repo) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r repo) run(args ...string) {
	r.t.Helper()
	command := exec.Command("git", append([]string{"-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "maintenance.auto=false"}, args...)...)
	command.Dir = r.root
	command.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1")
	if out, err := command.CombinedOutput(); err != nil {
		r.t.Fatalf("git %s: %v\n%s", args, err, out)
	}
}

func (r repo) commit() {
	r.t.Helper()
	r.run("add", "--all")
	r.run("commit", "--quiet", "--allow-empty", "--message", "change")
}

func (r repo) text(file string) string {
	r.t.Helper()
	data, err := os.ReadFile(r.abs(file))
	r.must(err)
	return string(data)
}

func (r repo) write(file, text string) {
	r.t.Helper()
	r.must(os.MkdirAll(filepath.Dir(r.abs(file)), 0o777))
	r.must(os.WriteFile(r.abs(file), []byte(text), 0o666))
}

func (r repo) edit(file, old, replacement string) {
	r.t.Helper()
	if !strings.Contains(r.text(file), old) {
		r.t.Fatalf("%s has no %q", file, old)
	}
	r.write(file, strings.Replace(r.text(file), old, replacement, 1))
}

func (r repo) remove(files ...string) {
	r.t.Helper()
	for _, file := range files {
		r.must(os.RemoveAll(r.abs(file)))
	}
}

// link moves a file or folder away, and leaves a symbolic link to it.
func (r repo) link(file string) {
	r.t.Helper()
	r.must(os.Rename(r.abs(file), r.abs("elsewhere")))
	if err := os.Symlink(r.abs("elsewhere"), r.abs(file)); err != nil {
		r.t.Skip("no symbolic links here: ", err)
	}
}

// needsCase skips a test of names that this file system takes for one.
func (r repo) needsCase() {
	r.t.Helper()
	if _, err := os.Stat(r.abs(".GIT")); err == nil {
		r.t.Skip("this file system ignores letter case")
	}
}

func (r repo) add(path, input string) {
	r.t.Helper()
	r.write(folder+path, input)
	r.edit(feature, noteRow, noteRow+"|"+path+"|A new one.|\n")
}

func (r repo) generate() Generated {
	r.t.Helper()
	generated, err := r.Generate(r.t.Context())
	r.must(err)
	return generated
}

func (r repo) refreeze() {
	r.t.Helper()
	r.generate()
	_, err := r.Freeze(r.t.Context(), r.reference)
	r.must(err)
}

func (r repo) thaw(ids ...string) {
	r.t.Helper()
	r.must(r.Thaw(r.t.Context(), "it was wrong", ids...))
}

// relock makes the lock match whatever the checkout now holds, with no thaw on record.
func (r repo) relock() {
	r.t.Helper()
	r.remove(lockPath)
	r.refreeze()
}

func (r repo) freezeProtocol() {
	r.t.Helper()
	r.edit(proceduresPath, `-experimental", "protocolVersion": 1`, `", "protocolVersion": 2`)
}

// files returns every file outside .git.
func (r repo) files() map[string]string {
	r.t.Helper()
	files := map[string]string{}
	r.must(fs.WalkDir(os.DirFS(r.root), ".", func(file string, entry fs.DirEntry, err error) error {
		if file == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		if err == nil && entry.Type().IsRegular() {
			files[file] = r.text(file)
		}
		return err
	}))
	return files
}

// refuses runs a command that must say no, give each reason, and leave every file as it was.
func (r repo) refuses(command func() error, reasons ...string) {
	r.t.Helper()
	before := r.files()
	err := command()
	if !errors.Is(err, ErrRefused) {
		r.t.Fatalf("want a refusal, got %v", err)
	}
	wantAll(r.t, err.Error(), reasons...)
	if diff := cmp.Diff(before, r.files()); diff != "" {
		r.t.Errorf("a refusal changed files:\n%s", diff)
	}
}

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}

// wantUnknown checks for an error that is no refusal.
func wantUnknown(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil || errors.Is(err, ErrRefused) {
		t.Fatalf("want an error that is no refusal, got %v", err)
	}
	wantAll(t, err.Error(), parts...)
}

// scenario is a change to a checkout, and what a command must then say.
type scenario struct {
	name   string
	change func(repo)
	want   []string
}

func says(parts ...string) []string { return parts }

// each applies every scenario to a copy of its own.
func each(t *testing.T, start repo, scenarios []scenario, check func(repo, []string)) {
	for _, s := range scenarios {
		t.Run(s.name, func(t *testing.T) {
			t.Parallel()
			r := start.copy(t)
			s.change(r)
			check(r, s.want)
		})
	}
}

const (
	pipeline    = "reference/javascript/canonicalize.ts"
	npmManifest = "reference/javascript/package.json"
	npmLock     = "reference/javascript/package-lock.json"

	pipelineText = `import { createHash } from "node:crypto";
import { JSDOM } from "jsdom";
import read from '@mozilla/readability/lib';
import { heading } from "./rules.ts";
const bullet = "-";
`
	npmManifestText = `{"type": "module",
	"dependencies": {"@mozilla/readability": "0.6.0", "bun": "1.5.0", "jsdom": "30.0.1"},
	"overrides": {"parse5": "8.0.1"},
	"devDependencies": {"biome": "2.6.11"}}`
	npmLockText = `{"packages": {"": {},
	"node_modules/@mozilla/readability": {"version": "0.6.0", "integrity": "r"},
	"node_modules/biome": {"version": "2.6.11", "dependencies": {"entities": "1"}},
	"node_modules/bun": {"version": "1.5.0"},
	"node_modules/entities": {"version": "1.0.0"},
	"node_modules/jsdom": {"version": "30.0.1", "dependencies": {"parse5": "8"}, "peerDependencies": {"canvas": "3"}},
	"node_modules/parse5": {"version": "8.0.1", "integrity": "p", "dependencies": {"entities": "6", "jsdom": "*"}},
	"node_modules/parse5/node_modules/entities": {"version": "6.0.0"}}}`
)
