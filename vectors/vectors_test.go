package vectors_test

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/canoncheck/canoncheck/internal/lockfile"
	"github.com/canoncheck/canoncheck/vectors"
)

func ExampleEmbedded() {
	suite, err := vectors.Embedded(vectors.Canonicalize)
	if err != nil {
		panic(err)
	}
	for _, vector := range suite.Vectors {
		if vector.ID == "thin/thin-79" {
			fmt.Println(vector.Format, vector.URL, vector.Thin)
		}
	}
	// Output: markdown https://example.org/docs/thin-79.md true
}

const feature = `Feature: Sample
  Rule: text.kept
    Text is
    kept.

    Scenario Outline: <input>
      When the verifier canonicalizes "<input>" fetched from "<url>"
      Then it gives the expected Markdown and hashes
      And other line endings change only the rawHash

      @strip
      Examples:
        | input       | url          | pins    |
        | text/a.html | https://a/\| | A page. |
|text/b.md||  A typed row.|
        # | text/c.md | | Not run. |

    Scenario: A thin page.
      When the verifier canonicalizes "text/d.html"
      Then it finds the page thin
`

func tree(files map[string]string) fstest.MapFS {
	root := fstest.MapFS{}
	for name, text := range files {
		root[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return root
}

func checkout(feature string) fstest.MapFS {
	const text = "vectors/canonicalize-v1/text/"
	return tree(map[string]string{
		"features/canonicalize-v1.feature": feature,

		text + "a.html": "a\r\n", text + "a.md": "A\n", text + "a.hash": "0a\n",
		text + "b.md": "\uFEFFb", text + "b.expected.md": "B\n", text + "b.hash": "\uFEFF0B\r\n",
		text + "d.html": "d",
	})
}

func TestLoad(t *testing.T) {
	tags, checks := []string{"@strip"}, []string{"other line endings change only the rawHash"}
	want := &vectors.Suite{
		Name:    vectors.Canonicalize,
		Clauses: []vectors.Clause{{Name: "text.kept", Description: "Text is kept."}},
		Vectors: []vectors.Vector{
			{
				ID: "text/a", Path: "text/a.html", Line: 14, Clause: "text.kept", Pins: "A page.", Tags: tags, Checks: checks,
				Op: "canonicalize", Input: []byte("a\r\n"), Format: "html", URL: "https://a/|", Markdown: "A\n", ContentHash: "0a",
			},
			{
				ID: "text/b", Path: "text/b.md", Line: 15, Clause: "text.kept", Pins: "A typed row.", Tags: tags, Checks: checks,
				Op: "canonicalize", Input: []byte("\uFEFFb"), Format: "markdown", URL: "https://example.org/docs/b.md", Markdown: "B\n", ContentHash: "0b",
			},
			{
				ID: "text/d", Path: "text/d.html", Line: 18, Clause: "text.kept", Pins: "A thin page.",
				Op: "canonicalize", Input: []byte("d"), Format: "html", URL: "https://example.org/docs/d.html", Thin: true,
			},
		},
	}
	for _, source := range []string{feature, "\uFEFF" + strings.ReplaceAll(feature, "\n", " \r\n")} {
		want.Feature = []byte(strings.TrimPrefix(source, "\uFEFF"))
		got, err := vectors.Load(checkout(source), vectors.Canonicalize)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("error %v, difference:\n%s", err, diff)
		}
	}
}

const optionalFeature = "Feature: F\nScenario: S.\nWhen the verifier runs \"snapshot.load\" on \"old.json\"\nThen it gives the expected reply\n"

func TestLoadAnOptionalSuite(t *testing.T) {
	suite, err := vectors.Load(tree(map[string]string{
		"features/snapshot.feature":          optionalFeature,
		"vectors/snapshot/old.json":          "params",
		"vectors/snapshot/old.expected.json": "reply",
	}), vectors.Snapshot)
	if err != nil {
		t.Fatal(err)
	}
	want := []vectors.Vector{{ID: "snapshot/old", Path: "old.json", Line: 2, Pins: "S.", Op: "snapshot.load", Input: []byte("params"), Reply: []byte("reply")}}
	if diff := cmp.Diff(want, suite.Vectors); diff != "" {
		t.Error(diff)
	}
}

func TestLoadNamesWhatIsWrong(t *testing.T) {
	for _, test := range []struct{ source, old, replacement, want string }{
		{feature, feature, "", "has no Feature line"},
		{feature, "|  A typed row.|", "|", "inconsistent cell count"},
		{feature, "text/d.html", "text/a.md", ":18: text/a.md has the same stem as text/a.html on line 14"},
		{feature, "text/d.html", "text/d.txt", "must be named NAME.html or NAME.md"},
		{feature, "text/d.html", "text/b.expected.md", "must be named NAME.html or NAME.md"},
		{feature, "text/d.html", "../d.html", "must be a plain path"},
		{feature, "text/d.html", "text/e.html", "text/e lacks its file"},
		{feature, "finds the page thin", "gives the expected Markdown and hashes", "text/d lacks its file vectors/canonicalize-v1/text/d.md"},
		{feature, "finds the page thin", "is happy", "the second step is"},
		{feature, "Then it finds the page thin", "", "needs a When step and a Then step"},
		{feature, "only the rawHash", "nothing", "unknown step"},
		{feature, "canonicalizes", "reads", "unknown first step"},
		{optionalFeature, "snapshot.load", "canonicalize", "no optional op"},
		{optionalFeature, "old.json", "old.expected.json", "must be named NAME.json"},
		{optionalFeature, "expected reply", "reply", `want "it gives the expected reply"`},
		{optionalFeature, "reply\n", "reply\nAnd it finds the page thin\n", "want no further step"},
	} {
		_, err := vectors.Load(checkout(strings.Replace(test.source, test.old, test.replacement, 1)), vectors.Canonicalize)
		if err == nil || !strings.Contains(err.Error(), test.want) || errors.Is(err, fs.ErrNotExist) {
			t.Errorf("want %q, got %v", test.want, err)
		}
	}
	if _, err := vectors.Load(checkout(feature), vectors.Snapshot); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing suite gives %v", err)
	}
}

func TestLoadFolder(t *testing.T) {
	suite, err := vectors.LoadFolder(tree(map[string]string{
		"a.html": "a", "a.md": "A", "a.hash": "0a",
		"deep/b|c.md": "b", "deep/b|c.expected.md": "B", "deep/b|c.hash": "0b",
		"thin.html": "", "README.md": "", "notes.txt": "", ".git/x.hash": "", "._a.html": "",
	}), "https://base/")
	if err != nil {
		t.Fatal(err)
	}
	want := []vectors.Vector{
		{ID: "a", Path: "a.html", Input: []byte("a"), Format: "html", URL: "https://base/a.html", Markdown: "A", ContentHash: "0a"},
		{ID: "deep/b|c", Path: "deep/b|c.md", Input: []byte("b"), Format: "markdown", URL: "https://base/b%7Cc.md", Markdown: "B", ContentHash: "0b"},
	}
	if diff := cmp.Diff(want, suite.Vectors, cmpopts.IgnoreFields(vectors.Vector{}, "Line", "Op")); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]string{"README.md", "thin.html"}, suite.NotJudged); diff != "" {
		t.Error(diff)
	}
}

func TestLoadFolderJudgesTheThinInputsThatItsLockRecords(t *testing.T) {
	lock := lockfile.Lock{}
	for _, id := range []string{"edited", "thin"} {
		files := []lockfile.Digest{{Sum: lockfile.Sum([]byte("short")), File: id + ".html"}}
		lock[id] = lockfile.Entry{Record: lockfile.Record{URL: "https://base/" + id + ".html", Outcome: lockfile.Thin, Files: files}}
	}
	suite, err := vectors.LoadFolder(tree(map[string]string{
		"thin.html": "short", "edited.html": "longer", "new.html": "short", lockfile.Name: string(lock.Bytes()),
	}), "")
	if err != nil {
		t.Fatal(err)
	}
	want := []vectors.Vector{{ID: "thin", Path: "thin.html", Input: []byte("short"), Format: "html", URL: "https://base/thin.html", Thin: true}}
	if diff := cmp.Diff(want, suite.Vectors, cmpopts.IgnoreFields(vectors.Vector{}, "Line", "Op")); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]string{"edited.html", "new.html"}, suite.NotJudged); diff != "" {
		t.Error(diff)
	}
}

func TestLoadFolderRefusesHalfAVector(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"lacks its file a.hash":                {"a.html": "", "a.md": ""},
		"lacks its file a.md":                  {"a.html": "", "a.hash": ""},
		"lacks its file a.expected.md":         {"a.md": "", "a.hash": ""},
		"a.hash is an output without an input": {"a.hash": ""},
		"frozen.lock does not start":           {"frozen.lock": "?"},
		"holds a quote":                        {`a".html`: "", `a".hash`: ""},
	} {
		if _, err := vectors.LoadFolder(tree(files), ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestEverySuiteOfTheCheckoutIsEmbedded(t *testing.T) {
	for _, name := range []string{vectors.Canonicalize, vectors.Attestation, vectors.Snapshot} {
		onDisk, diskErr := vectors.Load(os.DirFS(".."), name)
		embedded, err := vectors.Embedded(name)
		if err := errors.Join(diskErr, err); err != nil || len(embedded.Vectors) == 0 {
			t.Fatalf("%s has no vectors: %v", name, err)
		}
		if diff := cmp.Diff(onDisk, embedded, cmp.Comparer(bytes.Equal)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func BenchmarkEmbedded(b *testing.B) {
	for b.Loop() {
		if _, err := vectors.Embedded(vectors.Canonicalize); err != nil {
			b.Fatal(err)
		}
	}
}
