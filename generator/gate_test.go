package generator

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/lockfile"
)

func gatePasses(r repo, want []string) {
	summary, err := r.Gate(r.t.Context(), "HEAD")
	if err != nil {
		r.t.Errorf("%v\n%s", err, summary)
	}
	wantAll(r.t, summary, append(want, "## Protocol gate: passed")...)
}

func gateRefuses(r repo, want []string) {
	summary, err := r.Gate(r.t.Context(), "HEAD")
	if !errors.Is(err, ErrRefused) {
		r.t.Errorf("want a refusal, got %v", err)
	}
	wantAll(r.t, summary, append(want, "## Protocol gate: refused")...)
}

func (r repo) editPage() { r.edit(folder+"text/page.html", "Page.", "Leaf.") }
func (r repo) editURL()  { r.edit(feature, "far.example", "near.example") }

func (r repo) makePageThin() {
	r.write(folder+"text/page.html", "Thin now.")
	r.edit(feature, pageRow, "")
	r.edit(feature, thinRow, thinRow+pageRow)
}

func (r repo) dropPage() {
	r.edit(feature, pageRow, "")
	r.remove(folder+"text/page.html", folder+"text/page.md", folder+"text/page.hash")
}

func (r repo) commitAThaw() {
	r.thaw("text/page")
	r.refreeze()
	r.commit()
}

func TestGatePassesHonestChanges(t *testing.T) {
	each(t, committed(t), []scenario{
		{"nothing", func(repo) {}, says("0 new vectors, 0 thaws")},
		{"new vector", func(r repo) { r.add("text/new.md", sentence); r.refreeze() }, says("| `text/new` | A new one. |")},
		{"input after a thaw", func(r repo) { r.thaw("text/page"); r.editPage(); r.refreeze() },
			says("| `text/page` | 1 → 2 | input, result | it was wrong |")},
		{"URL after a thaw", func(r repo) { r.editURL(); r.thaw("links/far"); r.refreeze() }, says("| `links/far` | 1 → 2 | URL |")},
		{"outcome after a thaw", func(r repo) { r.thaw("text/page"); r.makePageThin(); r.refreeze() }, says("| input, result |")},
		{"removal after a thaw", func(r repo) { r.thaw("text/page"); r.dropPage() }, says("| `text/page` | 1 → 2 | removed |")},
		{"second thaw", func(r repo) { r.commitAThaw(); r.thaw("text/page"); r.refreeze() }, says("| 2 → 3 | nothing | it was wrong |")},
		{"reference after thaws", func(r repo) {
			r.thaw("text/page", "text/note", "links/far")
			r.reference = fake{prefix: "# "}
			r.refreeze()
		}, says("| `text/note` | 1 → 2 | THE PROCEDURE MOVED")},
		{"rename", func(r repo) {
			r.thaw("text/page")
			r.dropPage()
			r.add("other/page.html", "Page. "+sentence)
			r.refreeze()
		},
			says("| `text/page` | 1 → 2 | removed, its input is now other/page |")},
		{"thaw typed into the lock", func(r repo) {
			r.editPage()
			r.relock()
			r.edit(lockPath, "text/page\n  revision 1", "text/page\n  revision 2\n  thawed \"<!-- a | typo\"")
		}, says("| `text/page` | 1 → 2 | input, result | ", `a \| typo |`)},
		{"removed ID used again", func(r repo) {
			r.thaw("text/page")
			r.dropPage()
			r.commit()
			r.add("text/page.html", sentence)
			r.refreeze()
		}, says("text/page was thawed in the base")},
		{"reworded and moved row", func(r repo) {
			r.edit(feature, pageRow+noteRow, noteRow+"|text/page.html|Said better.|\n")
			r.edit(feature, "text.kept", "text.same")
		}, says("features/canonicalize-v1.feature (1 file)")},
		{"feature saved on Windows", func(r repo) { r.write(feature, byteOrderMark+strings.ReplaceAll(fixture[feature], "\n", "\r\n")) }, nil},
		{"tag and extra step dropped", func(r repo) {
			r.edit(feature, "@strip", "")
			r.edit(feature, "And canonicalizing", "# And canonicalizing")
		}, says("text/page no longer has", "strip", "canonicalizing its Markdown again")},
		{"module edited with the same results", func(r repo) { r.write("reference/v1/fast.go", "package v1\n") }, says("reference/v1 (1 file)")},
		{"runner edited", func(r repo) { r.write("steps/my_judge_.go", "") }, says("The runner, which judges verifiers, was edited", `steps/my_judge\_.go`)},
		{"gate edited", func(r repo) {
			r.write("generator/gate.go", "")
			r.commit()
			r.remove("generator")
			r.write("vectors/load.go", "")
		},
			says("The gate itself was edited", "generator/gate.go.", "built on", "vectors/load.go")},
		{"litter", func(r repo) { r.write(folder+"text/.DS_Store", ""); r.write(folder+"text/page.html~", "") }, nil},
		{"base without a lock or procedures", func(r repo) {
			r.remove(lockPath, proceduresPath)
			r.commit()
			r.run("checkout", "HEAD^", "--", ".")
		}, says("The base has no lock", "5 new vectors")},
		{"the freeze", func(r repo) { r.freezeProtocol(); r.write("VERIFY.md", "Frozen.\n") }, says("freezes wuzzy/crawl as version 2", "never change: VERIFY.md")},
		{"SHA-256 repository, frozen", func(r repo) {
			r.remove(".git")
			r.run("init", "--quiet", "--object-format=sha256")
			r.freezeProtocol()
			r.commit()
		}, nil},
	}, gatePasses)
}

func TestGateSeesAMovedProcedureBehindAnyThaw(t *testing.T) {
	const moved = "| `text/page` | 1 → 2 | THE PROCEDURE MOVED: another result for the same input ("
	// Only the page's result moves.
	move := func(change func(repo)) func(repo) {
		return func(r repo) {
			r.thaw("text/page")
			r.reference = fake{tamper: func(reply *adapter.Reply) {
				if reply.Markdown = strings.Replace(reply.Markdown, "Page.", "PAGE.", 1); reply.Status == adapter.StatusOK {
					reply.ContentHash = lockfile.Sum([]byte(reply.Markdown))
				}
			}}
			change(r)
			r.refreeze()
		}
	}
	each(t, committed(t), []scenario{
		{"another ID", move(func(r repo) { r.dropPage(); r.add("other/page.html", "Page. "+sentence) }), says(moved + "removed, its input is now other/page) |")},
		{"another ID and URL", move(func(r repo) { r.dropPage(); r.add("other/leaf.html", "Page. "+sentence) }), says(moved + "removed, its input is now other/leaf) |")},
		{"input edited too", move(func(r repo) { r.write(folder+"text/page.html", "Page. "+sentence+"\n") }), says(moved + "input, result) |")},
		{"only removed", move(repo.dropPage), says(moved + "removed) |")},
	}, func(r repo, want []string) { gatePasses(r, append(want, "**The procedure moved**: 1 thawed input")) })
}

func TestGateRefusesMovedVectors(t *testing.T) {
	const pageChanged = "text/page is frozen, and its input " + folder + "text/page.html changed"
	const unrun = "text/page is frozen, and no scenario runs it any longer"
	each(t, committed(t), []scenario{
		{"input", repo.editPage, says(pageChanged)},
		{"input, and the lock to match", func(r repo) { r.editPage(); r.relock() }, says(pageChanged, "record in the lock changed without a thaw")},
		{"input, and a thaw of another vector", func(r repo) { r.editPage(); r.relock(); r.thaw("text/note"); r.refreeze() }, says(pageChanged)},
		{"input, behind an old thaw", func(r repo) {
			r.commitAThaw()
			r.editPage()
			r.relock()
			r.thaw("text/page")
			r.refreeze()
		}, says(pageChanged)},
		{"input vanished", func(r repo) { r.remove(folder + "text/page.html") }, says("text/page.html has vanished")},
		{"output", func(r repo) { r.edit(folder+"text/page.md", "Page.", "Leaf.") }, says("its output")},
		{"output vanished", func(r repo) { r.remove(folder + "text/page.hash") }, says("text/page.hash is frozen, and has vanished")},
		{"URL", repo.editURL, says(`its URL changed from "https://far.example/" to "https://near.example/"`)},
		{"URL, and the lock to match", func(r repo) { r.editURL(); r.relock() }, says("its URL changed")},
		{"outcome, and the lock to match", func(r repo) { r.makePageThin(); r.relock() }, says(`its outcome changed from "hashed" to "thin"`)},
		{"format, and the lock to match", func(r repo) { r.dropPage(); r.add("text/page.md", "Page. "+sentence); r.relock() }, says("its input file changed")},
		{"optional vector, and the lock to match", func(r repo) { r.write("vectors/snapshot/echo.json", "{}"); r.relock() }, says("snapshot/echo is frozen")},
		{"reference", func(r repo) { r.reference = fake{prefix: "# "} }, says("the reference now gives a different result")},
		{"reference, with outputs and lock to match", func(r repo) { r.reference = fake{prefix: "# "}; r.relock() }, says("text/page.md changed")},

		{"row deleted", func(r repo) { r.edit(feature, pageRow, "") }, says(unrun)},
		{"row commented out", func(r repo) { r.edit(feature, pageRow, "#"+pageRow) }, says(unrun)},
		{"row kept, steps deleted", func(r repo) {
			r.write(feature, "Feature: F\nScenario Outline: O\nExamples:\n| input | pins |\n"+pageRow)
		}, says("needs a When step and a Then step")},
		{"row kept, step does not use it", func(r repo) { r.edit(feature, noteRow, ""); r.edit(feature, `"<input>"`, `"text/note.md"`) }, says(unrun)},
		{"Then step dropped", func(r repo) { r.edit(feature, "Then it gives", "# Then it gives") }, says("the second step is")},
		{"feature deleted", func(r repo) { r.remove(feature) }, says(unrun)},
		{"vector deleted, and the lock to match", func(r repo) { r.dropPage(); r.relock() }, says(unrun, "1 vector vanished from the lock")},
		{"renamed, and the lock to match", func(r repo) { r.dropPage(); r.add("other/page.html", sentence); r.relock() }, says(unrun)},

		{"draft", func(r repo) { r.add("text/new.md", sentence); r.generate() }, says("1 draft left unfrozen: text/new")},
		{"thawed and left", func(r repo) { r.thaw("text/page") }, says("1 draft left unfrozen: text/page", "still a draft")},
		{"new vector with a false output", func(r repo) {
			r.add("text/new.md", sentence)
			r.refreeze()
			r.write(folder+"text/new.hash", "0\n")
			r.edit(lockPath, lockfile.Sum([]byte(lockfile.Sum([]byte(sentence))+"\n")), lockfile.Sum([]byte("0\n")))
		}, says("text/new is frozen, and the reference now gives a different result")},
		{"untracked file", func(r repo) { r.write(folder+"text/stray.md", sentence) }, says("a file without a row")},

		{"lock deleted", func(r repo) { r.remove(lockPath) }, says("5 vectors vanished from the lock")},
		{"lock unreadable", func(r repo) { r.write(lockPath, "\x00") }, says("does not start with a lock-version")},
		{"lock alone edited", func(r repo) { r.edit(lockPath, "far.example", "near.example") }, says("links/far is frozen, and its record in the lock changed")},
		{"revision raised with no thaw", func(r repo) { r.edit(lockPath, "revision 1", "revision 2") }, says("its recorded thaws make that 1")},
		{"revision lowered", func(r repo) { r.commitAThaw(); r.relock() }, says("lost or reworded a recorded thaw")},
		{"reason reworded", func(r repo) { r.commitAThaw(); r.edit(lockPath, "wrong", "right") }, says("lost or reworded a recorded thaw")},
		{"input is a link", func(r repo) { r.link(folder + "text/page.html") }, says("page.html is a symbolic link")},
		{"lock is a link", func(r repo) { r.link(lockPath) }, says("frozen.lock is a symbolic link")},
		{"folder is a link", func(r repo) { r.link("vectors") }, says("vectors is a symbolic link")},
		{"base replaced", func(r repo) {
			r.editPage()
			r.relock()
			r.commit()
			r.run("replace", "HEAD^", "HEAD")
			r.run("update-ref", "HEAD", "HEAD^")
		}, says(pageChanged)},
	}, gateRefuses)
}

const procedureV3 = `{"identifier": "wuzzy/crawl", "protocolVersion": 3, "schemaUid": "0xab", "firstVersion": 3,
	"module": "reference/v3", "frozenPaths": ["features/canonicalize-v3.feature", "vectors/canonicalize-v3", "reference/v3"]}`

func (r repo) addVersion3() {
	r.edit(proceduresPath, "]}]", "]}, "+procedureV3+"]")
	r.write("reference/v3/v3.go", "package v3\n")
	r.write("vectors/canonicalize-v3/text/short.md", "Short.")
	r.write("features/canonicalize-v3.feature", "Feature: F\nScenario: Thin.\nWhen the verifier canonicalizes \"text/short.md\"\nThen it finds the page thin\n")
	r.refreeze()
}

func editProcedures(old, replacement string) func(repo) {
	return func(r repo) { r.edit(proceduresPath, old, replacement) }
}

func frozenProtocol(t *testing.T) repo {
	r := committed(t)
	r.freezeProtocol()
	r.commit()
	return r
}

func TestGatePassesWorkBesideAFrozenProtocol(t *testing.T) {
	each(t, frozenProtocol(t), []scenario{
		{"other files", func(r repo) { r.write("reference/v1x/a.go", ""); r.write("go.mod", "") }, nil},
		{"next version", repo.addVersion3, says("freezes wuzzy/crawl as version 3", "`canonicalize-v3/text/short`")},
	}, gatePasses)
}

func TestGateInAProjectBelowTheRepositorysRoot(t *testing.T) {
	r := frozenProtocol(t)
	outer := repo{fakeCheckout(t.TempDir()), t}
	r.remove(".git")
	r.must(os.CopyFS(outer.abs("inner"), os.DirFS(r.root)))
	outer.run("init", "--quiet")
	outer.commit()
	r.Checkout = fakeCheckout(outer.abs("inner"))
	gatePasses(r, says("0 new vectors"))
	r.editPage()
	r.relock()
	gateRefuses(r, says("text/page.html was changed", "text/page is frozen"))
}

func TestGateSaysWhenTheBaseIsAhead(t *testing.T) {
	r := committed(t)
	r.add("text/new.md", sentence)
	r.refreeze()
	r.commit()
	r.run("tag", "ahead")
	r.run("reset", "--quiet", "--hard", "HEAD^")
	summary, _ := r.Gate(t.Context(), "ahead")
	wantAll(t, summary, "refused", "Merge or rebase first")
}

func TestGateCannotTell(t *testing.T) {
	each(t, committed(t), []scenario{
		{"unknown revision", func(repo) {}, says(`unknown revision "HEAD^"`, "git fetch")},
		{"shallow clone", func(r repo) {
			r.commit()
			shallow := filepath.Join(r.t.TempDir(), "shallow")
			r.run("clone", "--quiet", "--no-local", "--depth=1", ".", shallow)
			*r.Checkout = *fakeCheckout(shallow)
		}, says("shallow clone", "git fetch --unshallow")},
		{"no repository", func(r repo) { r.remove(".git"); r.write(".git", "") }, says("needs git, and a clone")},
		{"damaged lock in the base", func(r repo) { r.write(lockPath, ""); r.commit(); r.commit() }, says("in the base", lockPath)},
		{"lock behind a link in the base", func(r repo) { r.link("vectors"); r.commit(); r.commit() }, says("in the base", "symbolic link")},
		{"newer lock", func(r repo) { r.commit(); r.edit(lockPath, "lock-version 1", "lock-version 2") }, says("lock version 2 is newer")},
		{"newer procedures", func(r repo) { r.commit(); editProcedures(": 1", ": 2")(r) }, says("formatVersion 2 is newer")},
	}, func(r repo, want []string) {
		_, err := r.Gate(r.t.Context(), "HEAD^")
		wantUnknown(r.t, err, want...)
	})
}
