package generator

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/lockfile"
)

func ExampleCheckout_Generate() {
	dir, err := os.MkdirTemp("", "checkout")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if err := os.CopyFS(dir, os.DirFS("testdata/checkout")); err != nil {
		panic(err)
	}

	checkout, err := Open(dir)
	if err != nil {
		panic(err)
	}
	generated, err := checkout.Generate(context.Background())
	fmt.Println(generated.Drafts, generated.Written, err)
	// Output: [text/note] [vectors/canonicalize-v1/text/note.expected.md vectors/canonicalize-v1/text/note.hash] <nil>
}

func TestGenerateWritesEachKindOfOutputOnce(t *testing.T) {
	r := drafts(t)
	r.refuses(func() error { _, err := r.Check(t.Context()); return err }, "text/page.hash is missing")
	r.generate()

	want := drafts(t).files()
	for stem, markdown := range map[string]string{
		"text/page":          "Page. " + sentence,
		"text/note.expected": "Caf\u00e9 \ufffd note.\n" + sentence,
		"links/far.expected": "Far. " + sentence,
	} {
		want[folder+stem+".md"] = markdown
		want[folder+strings.TrimSuffix(stem, ".expected")+".hash"] = lockfile.Sum([]byte(markdown)) + "\n"
	}
	want["vectors/snapshot/echo.expected.json"] = "{\n  \"status\": \"ok\",\n  \"result\": {\n    \"a\": 1\n  }\n}\n"
	if diff := cmp.Diff(want, r.files()); diff != "" {
		t.Error(diff)
	}

	again := Generated{Vectors: 5, Drafts: []string{"text/page", "text/note", "links/far", "text/short", "snapshot/echo"}}
	checked, err := r.Check(t.Context())
	r.must(err)
	if diff := cmp.Diff([]Generated{again, again}, []Generated{checked, r.generate()}); diff != "" {
		t.Error(diff)
	}
}

func TestGenerateRefuses(t *testing.T) {
	const page, note = folder + "text/page.html", folder + "text/note.md"
	rewritten := func(how string) []string { return says("is frozen", "only in "+how, "git or an editor") }
	noGit := func(change func(repo)) func(repo) { return func(r repo) { r.remove(".git"); change(r) } }

	// A sound draft waits beside each fault, and must not get its outputs.
	start := committed(t)
	start.add("text/new.md", sentence)
	each(t, start, []scenario{
		{"edited input", func(r repo) { r.edit(page, "Page.", "Leaf.") },
			says("text/page is frozen, and its input", "line 1, column 1", "frozen  Page. This", "now     Leaf. This", "canoncheck thaw text/page --reason")},
		{"edited input without git", noGit(func(r repo) { r.edit(page, "Page.", "Leaf.") }), says("its input", "result now     Leaf. This")},
		{"edited input with the same result", func(r repo) { r.edit(folder+"text/short.md", "Short", "Brief") }, says("text/short is frozen")},
		{"edited output", func(r repo) { r.edit(folder+"text/page.md", "Page.", "Leaf.") }, says("its output " + folder + "text/page.md changed")},
		{"edited hash", func(r repo) { r.write(folder+"text/page.hash", lockfile.Sum(nil)+"\n") }, says("text/page.hash changed")},
		{"edited params", func(r repo) { r.write("vectors/snapshot/echo.json", "{}") }, says("snapshot/echo is frozen")},
		{"changed op", func(r repo) { r.edit("features/snapshot.feature", `runs "echo"`, `runs "ping"`) }, says(`its op changed from "echo" to "ping"`)},
		{"moved reference", func(r repo) { r.reference = fake{prefix: "\u200b"} },
			says("text/page is frozen, and the reference now gives a different result", "<U+200B>Page.", "thaw text/note", "thaw links/far")},
		{"reference hashes a thin page", func(r repo) { r.reference = fake{prefix: sentence} }, says("text/short is frozen", "hashed, where it was thin")},
		{"reference fails", func(r repo) { r.reference = fake{tamper: func(reply *adapter.Reply) { reply.Status = "error" }} },
			says("no longer gives a result", "text/new gets no result")},

		{"LF to CRLF", noGit(func(r repo) { r.edit(page, "\n", "\r\n") }), rewritten("line endings")},
		{"mixed endings to LF", func(r repo) { r.edit(note, "\r\n", "\n") }, rewritten("line endings")},
		{"BOM added", noGit(func(r repo) { r.write(page, byteOrderMark+r.text(page)) }), rewritten("a byte order mark")},
		{"final newline removed", noGit(func(r repo) { r.edit(page, "\n", "") }), rewritten("the final newline")},
		{"spaces trimmed", func(r repo) { r.edit(note, "  \r", "\r") }, rewritten("trailing spaces")},
		{"UTF-8 repaired", func(r repo) { r.edit(note, "\xff", "\ufffd") }, rewritten("the repair of broken UTF-8")},
		{"decomposed", func(r repo) { r.edit(note, "\u00e9", "e\u0301") }, rewritten("Unicode normalization")},
		{"saved by Notepad", noGit(func(r repo) { r.write(page, byteOrderMark+"Page. "+strings.TrimSpace(sentence)+"\r\n") }), rewritten("line endings, spacing")},

		{"row without a file", func(r repo) { r.remove(folder + "text/new.md") }, says(feature + ":12: text/new is a row without a file")},
		{"file without a row", func(r repo) { r.write(folder+"text/stray.html", sentence) }, says("text/stray.html is a file without a row")},
		{"suite without a feature", func(r repo) { r.write("vectors/other/a.json", "{}") }, says("Add a row for it to features/other.feature")},
		{"output without an input", func(r repo) { r.write(folder+"text/gone.md", sentence); r.write(folder+"text/gone.hash", "") },
			says("gone.md is an output without an input", "gone.hash is an output without an input")},
		{"output of a frozen thin page", func(r repo) { r.write(folder+"text/short.hash", "") }, says("short.hash is an output without an input")},
		{"one stem in a group", func(r repo) { r.add("text/note.html", sentence) }, says("text/note.html has the same stem as text/note.md")},
		{"one stem in two groups", func(r repo) { r.add("links/Note.md", sentence) }, says("links/Note.md and text/note.md are two inputs with one stem")},
		{"one stem and no row", func(r repo) { r.write(folder+"links/page.html", sentence) }, says("two inputs with one stem")},
		{"output on a frozen output", func(r repo) { r.add("text/note.expected.html", sentence) },
			says("text/note.expected.md is a file of text/note, and would also be one of text/note.expected")},
		{"output on a draft's output", func(r repo) { r.add("text/new.expected.html", sentence) }, says("text/new.expected.md is a file of")},
		{"removal of a frozen output", func(r repo) {
			r.write(folder+"text/note.expected.html", "Thin.")
			r.edit(feature, thinRow, thinRow+"| text/note.expected.html | Thin. |\n")
		}, says("text/note.expected.md is a file of text/note")},
		{"output on a frozen output in another case", func(r repo) { r.add("text/NOTE.expected.html", sentence) }, says("NOTE.expected.md", "differ only in letter case")},
		{"folder in another case", func(r repo) { r.needsCase(); r.add("Text/other.md", sentence) }, says(folder + "Text and " + folder + "text differ only in letter case")},
		{"ID of another suite", func(r repo) { r.add("snapshot/echo.md", sentence) }, says("the ID snapshot/echo is taken")},
		{"no group", func(r repo) { r.add("alone.md", sentence) }, says("as GROUP/NAME.md")},
		{"page in an optional suite", func(r repo) { r.write("features/other.feature", fixture[feature]) }, says("only pages, belong in")},
		{"thin listed as hashed", func(r repo) { r.write(folder+"text/new.md", "Short.") }, says("text/new is listed as hashed, and the reference finds it thin")},
		{"hashed listed as thin", func(r repo) {
			r.write(folder+"text/long.md", sentence)
			r.edit(feature, thinRow, thinRow+"| text/long.md | Long. |\n")
		}, says("text/long is listed as thin, and the reference hashes it")},
		{"params that are not JSON", func(r repo) { r.thaw("snapshot/echo"); r.write("vectors/snapshot/echo.json", "{") }, says("not plain JSON")},
		{"row with a cell missing", func(r repo) { r.edit(feature, " A page. |", "") }, says("canonicalize-v1.feature", "inconsistent cell count")},
	}, func(r repo, want []string) {
		r.refuses(func() error { _, err := r.Generate(r.t.Context()); return err }, append(want, nothingWritten)...)
		r.refuses(func() error { _, err := r.Check(r.t.Context()); return err }, want...)
	})
}

func TestGenerateFollowsADraft(t *testing.T) {
	r := committed(t)
	r.thaw("text/page")
	r.edit(folder+"text/page.html", "Page.", "Leaf.")
	r.refuses(func() error { _, err := r.Check(t.Context()); return err }, "text/page.md is out of date")
	r.generate()
	wantAll(t, r.text(folder+"text/page.md"), "Leaf.")

	r.write(folder+"text/page.html", "Thin now.")
	r.edit(feature, pageRow, "")
	r.edit(feature, thinRow, thinRow+pageRow)
	if diff := cmp.Diff([]string{folder + "text/page.md", folder + "text/page.hash"}, r.generate().Removed); diff != "" {
		t.Error(diff)
	}
	_, err := r.Check(t.Context())
	r.must(err)
}

func TestGenerateRestoresAMissingFrozenOutput(t *testing.T) {
	r := committed(t)
	want := r.files()
	r.remove(folder+"text/page.md", folder+"text/note.hash")
	r.generate()
	if diff := cmp.Diff(want, r.files()); diff != "" {
		t.Error(diff)
	}
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	r := committed(t)
	r.add("text/new.md", sentence)
	r.must(os.Mkdir(r.abs(folder+"text/new.hash"), 0o777))
	before := r.files()
	_, err := r.Generate(t.Context())
	wantUnknown(t, err, "new.hash")
	if diff := cmp.Diff(before, r.files()); diff != "" {
		t.Error(diff)
	}
	r.remove(folder + "text/new.hash")
	if written := r.generate().Written; len(written) != 2 {
		t.Errorf("the next run wrote %v", written)
	}
}

// victimEnv makes the test binary a program that generates in the folder it names.
const victimEnv = "GENERATOR_TEST_VICTIM"

func TestMain(m *testing.M) {
	if root := os.Getenv(victimEnv); root != "" {
		if _, err := fakeCheckout(root).Generate(context.Background()); err != nil {
			panic(err)
		}
		return
	}
	m.Run()
}

func TestTheRunAfterAKillFinishesTheWork(t *testing.T) {
	start := committed(t)
	for i := range 40 {
		start.add(fmt.Sprintf("new/v%d.md", i), fmt.Sprint(i, sentence))
	}
	before := start.files()
	whole := start.copy(t)
	whole.generate()

	for phase, sign := range map[string]string{"staging": ".*-tmp", "renaming": "*.hash"} {
		t.Run(phase, func(t *testing.T) {
			r := start.copy(t)
			victim := exec.Command(os.Args[0])
			victim.Env = append(os.Environ(), victimEnv+"="+r.root)
			r.must(victim.Start())
			done := make(chan error, 1)
			go func() { done <- victim.Wait() }()
			for len(done) == 0 {
				if found, _ := filepath.Glob(filepath.Join(r.abs(folder+"new"), sign)); len(found) > 0 {
					_ = victim.Process.Kill() // it may just have finished
				}
			}

			killed := r.files()
			for file, want := range whole.files() {
				_, existed := before[file]
				if got, exists := killed[file]; (exists || existed) && got != want {
					t.Errorf("%s is not whole: %q", file, got)
				}
			}
			r.generate()
			if diff := cmp.Diff(whole.files(), r.files()); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestOpenFindsTheRoot(t *testing.T) {
	r := drafts(t)
	checkout, err := Open(r.abs(folder + "text"))
	if err != nil || checkout.Root() != r.root {
		t.Errorf("got %v, %v", checkout, err)
	}
	_, err = Open(t.TempDir())
	wantUnknown(t, err, "not in a checkout")
}
