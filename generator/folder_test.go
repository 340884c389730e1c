package generator

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/lockfile"
	"github.com/canoncheck/canoncheck/vectors"
)

const baseURL = "https://owner.example/fixtures/"

// owners returns a repository that holds only a bare folder, with one vector complete and none frozen.
func owners(t *testing.T) repo {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	r := repo{fakeCheckout(t.TempDir()), t}
	for file, text := range map[string]string{
		"page.html": "Page. " + sentence, "page.md": "Page. " + sentence,
		"page.hash":    byteOrderMark + strings.ToUpper(lockfile.Sum([]byte("Page. "+sentence))) + "\r\n",
		"deep/note.md": "Note. " + sentence, "thin.html": "Short.",
		"README.md": sentence, "LICENSE": "", ".hidden/x.html": sentence,
	} {
		r.write("fixtures/"+file, text)
	}
	r.run("init", "--quiet", "--template=")
	r.commit()
	return r
}

func frozenOwners(t *testing.T) repo {
	r := owners(t)
	r.fixtures().refreeze()
	r.commit()
	return r
}

// open returns a bare folder within r. Its outputs come from r's reference.
func (r repo) open(folder Folder) repo {
	r.t.Helper()
	folder.Dir, folder.Implementation = r.abs(folder.Dir), r.reference
	checkout, err := OpenFolder(folder)
	r.must(err)
	return repo{checkout, r.t}
}

func (r repo) fixtures() repo { return r.open(Folder{Dir: "fixtures", BaseURL: baseURL}) }

func (r repo) generateErr() error {
	_, err := r.Generate(r.t.Context())
	return err
}

func TestAFolderIsCompletedAndFrozenAsItIs(t *testing.T) {
	r := owners(t).fixtures()
	want := r.files()
	generated := Generated{
		Vectors: 3, BaseURL: baseURL, Drafts: []string{"deep/note", "page", "thin"},
		Written: []string{"deep/note.expected.md", "deep/note.hash"}, PassedOver: []string{"LICENSE", "README.md"},
	}
	if diff := cmp.Diff(generated, r.generate()); diff != "" {
		t.Error(diff)
	}
	_, err := r.Freeze(t.Context(), nil)
	r.must(err)
	wantAll(t, r.text("frozen.lock"), "vector thin\n  revision 1\n  url \""+baseURL+"thin.html\"\n  outcome thin\n", " deep/note.hash\n")

	want["deep/note.expected.md"], want["deep/note.hash"] = "Note. "+sentence, lockfile.Sum([]byte("Note. "+sentence))+"\n"
	want["frozen.lock"] = r.text("frozen.lock")
	if diff := cmp.Diff(want, r.files()); diff != "" {
		t.Error(diff)
	}
	gatePasses(r, says("The base has no lock", "3 new vectors", "| `thin` | The page is thin. |"))
}

func TestAFolderMayBeTheWholeRepository(t *testing.T) {
	r := owners(t).open(Folder{Dir: "."})
	r.refreeze()
	r.commit()
	gatePasses(r, says("0 new vectors"))
}

func TestGenerateRefusesInAFolder(t *testing.T) {
	write := func(file, text string) func(repo) { return func(r repo) { r.write("fixtures/"+file, text) } }
	each(t, owners(t), []scenario{
		{"other Markdown", write("page.md", "Leaf. "+sentence), says("page.md is there already", "there  Leaf.", "new    Page.", "--replace")},
		{"other hash", write("page.hash", "00\n"), says("page.hash is there already")},
		{"Markdown rewritten", func(r repo) { r.edit("fixtures/page.md", "\n", "\r\n") }, says("differ only in line endings")},
		{"other implementation", func(r repo) { r.reference = fake{prefix: "# "} }, says("page.md is there already, and the implementation gives another")},
		{"outputs of a thin page", write("thin.md", sentence), says("thin.md is there already", "finds the page thin")},
		{"no result", func(r repo) { r.reference = fake{tamper: func(reply *adapter.Reply) { reply.Status = "error" }} }, says("page gets no result from the implementation")},
		{"input deleted", func(r repo) { r.remove("fixtures/page.html") }, says("page.md and page.hash are outputs without an input")},
		{"hash alone", write("gone.hash", ""), says("gone.hash is an output without an input")},
		{"one output for two", write("deep/note.expected.html", sentence), says("deep/note.expected.md is a file of")},
		{"folder in another case", func(r repo) { r.needsCase(); write("Deep/other.md", sentence)(r) }, says("Deep and deep differ only in letter case")},
		{"stem in another case", write("PAGE.expected.md", sentence), says("PAGE.expected.md is an output without")},
		{"output on another file in another case", write("deep/NOTE.hash", ""), says("deep/NOTE.hash and deep/note.hash differ only")},
		{"output on a folder", write("deep/note.hash/x.html", ""), says("deep/note.hash is a folder")},
		{"name with a space", write("my page.html", sentence), says(`Rename "my page.html"`)},
		{"link", func(r repo) { r.link("fixtures/page.html") }, says("page.html is a symbolic link")},
	}, func(r repo, want []string) { r.refuses(r.fixtures().generateErr, append(want, nothingWritten)...) })
}

func TestAnOutputIsReplacedOnRequestAndShown(t *testing.T) {
	r := owners(t)
	r.edit("fixtures/page.html", "Page.", "Leaf.")
	replacing := r.open(Folder{Dir: "fixtures", BaseURL: baseURL, Replace: true})
	wantAll(t, replacing.generate().Differences["page.md"], "was  Page.", "now  Leaf.")
	replacing.refreeze()

	r.edit("fixtures/page.html", "Leaf.", "Sheet.")
	r.refuses(replacing.generateErr, "page is frozen", "canoncheck thaw page --vectors ")
	replacing.thaw("page")
	wantAll(t, r.fixtures().generate().Differences["page.md"], "was  Leaf.", "now  Sheet.")
}

func TestGatePassesInAFolder(t *testing.T) {
	each(t, frozenOwners(t), []scenario{
		{"nothing", func(repo) {}, says("0 new vectors, 0 thaws")},
		{"new input", func(r repo) { r.write("fixtures/new.html", sentence); r.fixtures().refreeze() }, says("| `new` | The page is hashed. |")},
		{"thin after a thaw", func(r repo) {
			r.fixtures().thaw("page")
			r.write("fixtures/page.html", "Thin.")
			r.fixtures().refreeze()
		},
			says("| `page` | 1 → 2 | input, result | it was wrong |")},
		{"removal after a thaw", func(r repo) { r.fixtures().thaw("thin"); r.remove("fixtures/thin.html") }, says("| `thin` | 1 → 2 | removed |")},
		{"upgrade after thaws", func(r repo) {
			r.reference = fake{prefix: "# "}
			r.fixtures().thaw("page", "deep/note")
			r.fixtures().refreeze()
		}, says("**The procedure moved**: 2 thawed inputs", "| `deep/note` | 1 → 2 | THE PROCEDURE MOVED")},
		{"base URL left to the lock", func(r repo) {
			r.fixtures().thaw("page", "deep/note", "thin")
			r.open(Folder{Dir: "fixtures"}).refreeze()
		},
			says("| `page` | 1 → 2 | nothing |")},
	}, func(r repo, want []string) { gatePasses(r.fixtures(), want) })
}

func TestGateRefusesInAFolder(t *testing.T) {
	relock := func(r repo) {
		r.remove("fixtures/frozen.lock")
		r.open(Folder{Dir: "fixtures", BaseURL: baseURL, Replace: true}).refreeze()
	}
	each(t, frozenOwners(t), []scenario{
		{"input", func(r repo) { r.edit("fixtures/page.html", "Page.", "Leaf.") }, says("page is frozen, and its input page.html changed", "now     Leaf.")},
		{"input, and the lock to match", func(r repo) { r.edit("fixtures/page.html", "Page.", "Leaf."); relock(r) }, says("changed without a thaw")},
		{"thin input", func(r repo) { r.write("fixtures/thin.html", "Brief.") }, says("thin is frozen")},
		{"input deleted", func(r repo) { r.remove("fixtures/page.html") }, says("page is frozen, and its input has vanished")},
		{"hash of its own spelling deleted", func(r repo) { r.remove("fixtures/page.hash") }, says("its output page.hash has vanished")},
		{"implementation", func(r repo) { r.reference = fake{prefix: sentence} }, says("the implementation now gives a different result", "hashed, where it was thin")},
		{"implementation, and the lock to match", repo.freezeAnew, says("page.md changed")},
		{"new input left", func(r repo) { r.write("fixtures/new.html", sentence) }, says("new.hash is missing. Run: canoncheck generate --vectors", "1 draft left unfrozen")},
		{"lock deleted", func(r repo) { r.remove("fixtures/frozen.lock") }, says("3 vectors vanished from the lock")},
		{"folder deleted", func(r repo) { r.remove("fixtures") }, says("3 vectors vanished from the lock")},
	}, func(r repo, want []string) { gateRefuses(r.fixtures(), want) })

	gateRefuses(frozenOwners(t).open(Folder{Dir: "fixtures", BaseURL: "https://other.example/"}), says("its URL changed", "or the base URL"))
}

func TestGateFollowsAFolderThatMoves(t *testing.T) {
	r := frozenOwners(t)
	r.move("fixtures", "moved")
	moved := r.open(Folder{Dir: "moved", BaseURL: baseURL, Replace: true})
	gatePasses(moved, says("The folder has moved", "0 new vectors"))

	moved.edit("page.html", "Page.", "Leaf.")
	moved.remove("frozen.lock")
	moved.refreeze()
	gateRefuses(moved, says("page is frozen, and its input page.html changed"))
	if os.Symlink("moved", r.abs("fixtures")) == nil {
		gateRefuses(r.fixtures(), says("page is frozen, and its input page.html changed"))
	}
}

func TestWhatIsNoBareFolder(t *testing.T) {
	r, checkout := frozenOwners(t), committed(t)
	for want, folder := range map[string]Folder{
		"not an absolute URL":        {Dir: r.abs("fixtures"), BaseURL: "owner.example"},
		"is not a folder":            {Dir: r.abs("fixtures/page.html")},
		"is a checkout or an export": {Dir: checkout.root},
		"frozen.lock covers it":      {Dir: checkout.abs(folder), Replace: true},
	} {
		_, err := OpenFolder(folder)
		wantUnknown(t, err, want)
	}
	wantUnknown(t, r.open(Folder{Dir: "."}).generateErr(), "fixtures has a lock of its own")
	wantUnknown(t, r.open(Folder{Dir: "fixturez"}).generateErr(), "fixturez")
	_, err := r.open(Folder{Dir: filepath.Join("no", "such")}).Gate(t.Context(), "HEAD")
	wantUnknown(t, err, "found no vector")
}

func TestGenerateTakesNoInputForAnOutput(t *testing.T) {
	switchToHTML := func(r repo) {
		r.fixtures().thaw("deep/note")
		r.remove("fixtures/deep/note.expected.md")
		r.write("fixtures/deep/note.html", "Other. "+sentence)
	}
	each(t, frozenOwners(t), []scenario{
		{"the input until the thaw", switchToHTML, says("deep/note.md is there already, and may be an input")},
		{"and the page is thin", func(r repo) { switchToHTML(r); r.write("fixtures/deep/note.html", "Thin.") }, says("may be an input")},
		{"written in place of the output", func(r repo) { r.fixtures().thaw("page"); r.write("fixtures/page.md", sentence) }, says("page.md is there already")},
		{"written beside a thin page", func(r repo) { r.fixtures().thaw("thin"); r.write("fixtures/thin.md", sentence) }, says("thin.md is there already")},
	}, func(r repo, want []string) { r.refuses(r.fixtures().generateErr, want...) })

	r := drafts(t)
	r.edit(feature, "text/note.md", "text/note.html")
	r.write(folder+"text/note.html", sentence)
	r.refuses(r.generateErr, "text/note.md is there already, and may be an input")
}

// The folder is as a release wrote it, under a base URL without a final slash.
func TestAVersion1FolderKeepsItsURLs(t *testing.T) {
	const base = "https://example.org/ferry"
	for _, given := range []string{base, ""} {
		r := repo{&Checkout{root: t.TempDir(), reference: adapter.Reference()}, t}
		r.must(os.CopyFS(r.root, os.DirFS("testdata/folder-1")))
		lock := r.text("frozen.lock")
		r.write("added.md", sentence)
		r.write(".left.canoncheck-tmp", "")
		r = r.open(Folder{Dir: ".", BaseURL: given})
		r.refreeze()
		_, blocks, _ := strings.Cut(lock, "\n\n")
		wantAll(t, r.text("frozen.lock"), blocks, `url "`+base+`/added.md"`)
		if _, left := r.files()[".left.canoncheck-tmp"]; left || len(r.generate().Drafts) > 0 {
			t.Errorf("a draft or a temporary file is left: %v", r.files())
		}
		suite, err := vectors.LoadFolder(os.DirFS(r.root), given)
		r.must(err)
		for _, v := range suite.Vectors {
			wantAll(t, r.text("frozen.lock"), `url "`+v.URL+`"`)
		}
	}
}
