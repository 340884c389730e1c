package export

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/canoncheck/canoncheck/internal/grammar"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/steps"
	"github.com/canoncheck/canoncheck/vectors"
)

const (
	sample    = "testdata/version-1"
	thinInput = "vectors/canonicalize-v1/a/thin.md"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sampleSuites(t *testing.T) []*vectors.Suite {
	suites, err := Read(sample, "", version1(t))
	must(t, err)
	return suites
}

func copyOfSample(t *testing.T) string {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS(sample)))
	return folder
}

func tree(t *testing.T, folder string) map[string]string {
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(folder, name))
		files[name] = string(data)
		return err
	}))
	return files
}

func TestVersion1OpensWhole(t *testing.T) {
	suites := sampleSuites(t)
	page, thin, op := suites[0].Vectors[0], suites[0].Vectors[1], suites[1].Vectors[0]
	if page.URL != "https://example.com/else?where" || !strings.HasSuffix(string(page.Input), " \r\n") || !thin.Thin || op.Op != "snapshot.load" {
		t.Errorf("got %+v", []vectors.Vector{page, thin, op})
	}
	if digest := vectors.Digest(suites...); !strings.Contains(tree(t, sample)[indexFile], digest) {
		t.Errorf("the digest is now %s, which the sample's index does not have", digest)
	}
}

func TestRoundTrip(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new", "folder")
	must(t, Write(folder, sampleSuites(t)))
	got, err := Read(folder, "", version1(t))
	if diff := cmp.Diff(sampleSuites(t), got); err != nil || diff != "" {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}

func TestANarrowedFeatureListsTheChosenVectorsAlone(t *testing.T) {
	suites, err := steps.SuitesFor(reference.DefaultVersion)
	must(t, err)
	suites = append(suites, sampleSuites(t)...)
	random := rand.New(rand.NewPCG(1, 1))
	for _, share := range []float64{0.002, 0.5} {
		narrowed, err := Narrow(suites, func(vectors.Vector) bool { return random.Float64() < share })
		must(t, err)
		for _, suite := range narrowed {
			listed, err := vectors.Parse(suite.Name, suite.Feature)
			must(t, err)
			fromFiles := cmpopts.IgnoreFields(vectors.Vector{}, "Line", "Input", "Markdown", "ContentHash", "Reply")
			if diff := cmp.Diff(suite.Vectors, listed.Vectors, fromFiles); diff != "" {
				t.Errorf("%s (-chosen +listed):\n%s", suite.Name, diff)
			}
			if len(listed.Clauses) > len(listed.Vectors) {
				t.Errorf("%s keeps %d rules for %d vectors", suite.Name, len(listed.Clauses), len(listed.Vectors))
			}
		}
	}
}

func TestEveryCheckIsDocumentedAndInTheExamples(t *testing.T) {
	for _, file := range []string{"docs/exports.md", "examples/export/test_vectors.py", "examples/export/vectors.test.mjs"} {
		text, err := os.ReadFile("../../" + file)
		must(t, err)
		for _, check := range grammar.Table[grammar.Canonicalize].Checks {
			if !strings.Contains(string(text), check.String()) {
				t.Errorf("%s lacks %q", file, check)
			}
		}
	}
}

func TestWriteUpdatesItsOwnFilesAlone(t *testing.T) {
	folder, suites := copyOfSample(t), sampleSuites(t)[:1]
	const retired, edited, added = "features/snapshot.feature", "vectors/snapshot/old.json", "vectors/notes.txt"
	must(t, os.WriteFile(filepath.Join(folder, edited), []byte("mine"), 0o666))
	must(t, os.WriteFile(filepath.Join(folder, added), []byte("mine"), 0o666))
	suites[0].Vectors[1].Input = []byte("newer")
	must(t, Write(folder, suites))
	files := tree(t, folder)
	if diff := cmp.Diff([]string{"newer", "", "mine", "mine"}, []string{files[thinInput], files[retired], files[edited], files[added]}); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestWriteRefusesAndWritesNothing(t *testing.T) {
	for _, name := range []string{thinInput, indexFile, manifestFile} {
		for _, folder := range []string{copyOfSample(t), t.TempDir()} {
			path := filepath.Join(folder, name)
			must(t, os.MkdirAll(filepath.Dir(path), 0o777))
			must(t, os.WriteFile(path, []byte("{}"), 0o666))
			before := tree(t, folder)
			if err := Write(folder, sampleSuites(t)[:1]); !errors.Is(err, ErrRefused) || !strings.Contains(err.Error(), path) {
				t.Errorf("%s: got %v", name, err)
			}
			if diff := cmp.Diff(before, tree(t, folder)); diff != "" {
				t.Errorf("%s (-before +after):\n%s", name, diff)
			}
		}
	}
}

func TestNewerVersionIsRefused(t *testing.T) {
	folder := copyOfSample(t)
	must(t, os.WriteFile(filepath.Join(folder, indexFile), []byte(`{"format":"canoncheck-export","version":2,"features":{}}`), 0o666))
	_, readErr := Read(folder, "", version1(t))
	for _, err := range []error{readErr, Write(folder, sampleSuites(t))} {
		if err == nil || !strings.Contains(err.Error(), "version 2") {
			t.Errorf("got %v", err)
		}
	}
}

func TestAnExportThatLacksAFileIsAnError(t *testing.T) {
	for _, name := range []string{thinInput, "features/snapshot.feature"} {
		folder := copyOfSample(t)
		must(t, os.Remove(filepath.Join(folder, name)))
		if _, err := Read(folder, "", version1(t)); err == nil || !strings.Contains(err.Error(), filepath.Base(name)) {
			t.Errorf("without %s: got %v", name, err)
		}
	}
}

func TestDigestCoversWhatIsJudged(t *testing.T) {
	for name, change := range map[string]func(*vectors.Vector){
		"ID":       func(v *vectors.Vector) { v.ID += "x" },
		"URL":      func(v *vectors.Vector) { v.URL += "x" },
		"input":    func(v *vectors.Vector) { v.Input = nil },
		"Markdown": func(v *vectors.Vector) { v.Markdown += "x" },
		"hash":     func(v *vectors.Vector) { v.ContentHash += "x" },
		"reply":    func(v *vectors.Vector) { v.Reply = []byte("x") },
		"checks":   func(v *vectors.Vector) { v.Checks = []string{"x"} },
	} {
		suites := sampleSuites(t)
		if change(&suites[0].Vectors[0]); vectors.Digest(suites...) == vectors.Digest(sampleSuites(t)...) {
			t.Errorf("the digest ignores the %s", name)
		}
	}
}

func version1(t *testing.T) reference.Procedure {
	procedure, err := reference.ForVersion(1)
	must(t, err)
	return procedure
}
