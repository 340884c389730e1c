package generator

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var (
	repositories = flag.Int("repositories", 4, "how many random repositories to build")
	firstSeed    = flag.Int("seed", 0, "the seed of the first")
)

// TestNoRandomRepositoryPassesAMovedHash rearranges each repository honestly, which
// must pass, and then moves a hash and freezes the folder anew, which must not.
func TestNoRandomRepositoryPassesAMovedHash(t *testing.T) {
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip("git is not installed")
	}
	for seed := *firstSeed; seed < *firstSeed+*repositories; seed++ {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			s := &scene{repo: repo{fakeCheckout(t.TempDir()), t}, dice: rand.New(rand.NewPCG(uint64(seed), 0))}
			s.build()
			s.checkOut()
			s.rearrange()
			if summary, err := s.gate(); err != nil {
				t.Errorf("an honest change: %v\n%s", err, summary)
			}
			s.moveHash()
			if summary, err := s.gate(); err == nil {
				t.Errorf("a moved hash passes:\n%s", summary)
			}
		})
	}
}

// scene is a repository with a frozen folder, in one of many arrangements.
type scene struct {
	repo
	dice         *rand.Rand
	folder, link string   // the gate is given the link, if there is one
	submodules   []string // outermost first
	base         string
	copied       bool
}

func (s *scene) pick(what string, choices ...string) string {
	choice := choices[s.dice.IntN(len(choices))]
	s.t.Logf("%s: %s", what, choice)
	return choice
}

func (s *scene) in(folder string) repo { return repo{fakeCheckout(s.abs(folder)), s.t} }

func (s *scene) fill(folder, url string) {
	s.write(folder+"/page.html", "Page. "+sentence)
	s.write(folder+"/thin.html", "Short.")
	s.open(Folder{Dir: folder, BaseURL: url}).refreeze()
}

func (s *scene) pointLink() {
	s.remove(s.link)
	target, _ := filepath.Rel(s.abs(path.Dir(s.link)), s.abs(s.folder))
	s.must(os.MkdirAll(s.abs(path.Dir(s.link)), 0o777))
	if err := os.Symlink(target, s.abs(s.link)); err != nil {
		s.t.Skip("no symbolic links here: ", err)
	}
}

func (s *scene) build() {
	s.folder = s.pick("folder", "fixtures", "a/fixtures", "a/b/fixtures")
	s.fill(s.folder, baseURL)
	s.write("src/main.txt", "")
	for _, other := range strings.Fields(s.pick("other folders", "", "0/other", "0/other z/last")) {
		s.fill(other, s.pick("its URL", baseURL, "https://other.example/"))
	}
	if s.link = s.pick("link", "", "", "current", "src/current"); s.link != "" {
		s.pointLink()
	}
	for at := s.folder; at != "."; at = path.Dir(at) {
		if s.pick("a submodule at "+at, "no", "no", "yes") == "yes" {
			s.submodules = slices.Insert(s.submodules, 0, at)
		}
	}
	nest := append([]string{"."}, s.submodules...)
	for i, top := range slices.Backward(nest) {
		if i+1 < len(nest) {
			inner, _ := filepath.Rel(top, nest[i+1])
			s.write(top+"/.gitmodules", fmt.Sprintf("[submodule \"inner\"]\npath = %q\nurl = %q\n", filepath.ToSlash(inner), s.abs(nest[i+1])))
		}
		s.in(top).run("init", "--quiet", "--template=", "--initial-branch=main")
		s.in(top).commit()
	}
}

func (s *scene) checkOut() {
	elsewhere := filepath.Join(s.t.TempDir(), "checkout")
	how := s.pick("checkout", "in place", "clone", "sparse", "worktree", "worktree within")
	switch how {
	case "in place":
		elsewhere = s.root
	case "clone", "sparse":
		s.run("clone", "--quiet", "--template=", ".", elsewhere)
	case "worktree within":
		elsewhere = s.abs(".worktrees/one")
		fallthrough
	case "worktree":
		s.run("worktree", "add", "--quiet", "--detach", elsewhere)
	}
	s.Checkout = fakeCheckout(elsewhere)
	s.run("checkout", "--quiet", "-b", "change")
	if how == "sparse" {
		s.run("sparse-checkout", "set", "--no-cone", "/*", "!/0/")
	}
	if how != "in place" && len(s.submodules) > 0 {
		s.run("-c", "protocol.file.allow=always", "submodule", "update", "--quiet", "--init", "--recursive")
	}
	s.base = s.pick("base", "main", "HEAD")
}

func (s *scene) rearrange() {
	how := s.pick("the folder is", "left", "left", "moved", "copied", "made a repository")
	switch inner := slices.Contains(s.submodules, s.folder); {
	case how == "made a repository" && !inner:
		s.in(s.folder).run("init", "--quiet", "--template=", "--initial-branch=main")
		s.submodules = append(s.submodules, s.folder)
	case how == "moved" || how == "copied":
		old := s.folder
		s.folder, s.copied = s.pick("to", "moved", "src/fixtures", old+"-2"), how == "copied"
		for file, text := range s.in(old).files() {
			if !strings.HasPrefix(file, ".git") {
				if s.write(s.folder+"/"+file, text); !s.copied {
					s.remove(old + "/" + file)
				}
			}
		}
		if s.link != "" {
			s.pointLink()
		}
	}
}

func (s *scene) moveHash() {
	s.reference = fake{prefix: "# "}
	s.remove(s.folder + "/frozen.lock")
	url := baseURL
	// A copy with other inputs or URLs is a new folder, unless a link says otherwise.
	if !s.copied || s.link != "" {
		switch s.pick("and also", "nothing", "another URL", "other inputs") {
		case "another URL":
			url += "new/"
		case "other inputs":
			s.remove(s.folder+"/page.html", s.folder+"/page.md", s.folder+"/page.hash", s.folder+"/thin.html")
			s.write(s.folder+"/leaf.html", "Leaf. "+sentence)
		}
	}
	s.open(Folder{Dir: s.folder, BaseURL: url, Replace: true}).refreeze()
}

// gate commits what may be committed, and runs the gate from somewhere.
func (s *scene) gate() (string, error) {
	for _, top := range slices.Backward(s.submodules) {
		s.in(top).commit()
		s.in(top).run("checkout", "--quiet", "-B", "main")
	}
	if s.base != "HEAD" && s.pick("committed", "yes", "no") == "yes" {
		s.commit()
	}
	named := cmp.Or(s.link, s.folder)
	var summary string
	var err error
	s.t.Run("gate", func(t *testing.T) {
		t.Chdir(s.abs(s.pick("started in", ".", ".", "src", named)))
		if s.pick("from a hook", "no", "yes") == "yes" {
			gitDir, _ := exec.Command("git", "-C", s.root, "rev-parse", "--absolute-git-dir").Output()
			t.Setenv("GIT_DIR", strings.TrimSpace(string(gitDir)))
			t.Setenv("GIT_INDEX_FILE", ".git/index")
		}
		summary, err = s.open(Folder{Dir: named}).Gate(t.Context(), s.base)
	})
	return summary, err
}
