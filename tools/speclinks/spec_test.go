package main

import (
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// TestSpecFeatureAndCodeAgree is the check on the real project.
func TestSpecFeatureAndCodeAgree(t *testing.T) {
	for _, problem := range disagreements(t, os.DirFS("../..")) {
		t.Error(problem)
	}
}

func disagreements(t *testing.T, root fs.FS) (problems []string) {
	t.Helper()
	specs, err := readSpecs(root)
	if err != nil || len(specs) == 0 {
		t.Fatalf("%d specs, error %v", len(specs), err)
	}
	for _, s := range specs {
		problems = append(problems, s.disagreements()...)
	}
	return append(problems, unknownCitations(t, root)...)
}

func (s spec) disagreements() (problems []string) {
	report := func(format string, args ...any) { problems = append(problems, fmt.Sprintf(format, args...)) }
	firstParagraphs := map[string]string{}
	for _, p := range s.pages {
		for _, section := range p.sections {
			name := section.clause
			if name == "" {
				continue
			}
			if _, twice := firstParagraphs[name]; twice {
				report("%s: %s is defined twice", p.file, name)
			}
			_, afterHeading, _ := strings.Cut(section.body, "\n")
			paragraph, _, _ := strings.Cut(strings.TrimSpace(afterHeading), "\n\n")
			firstParagraphs[name] = strings.Join(strings.Fields(paragraph), " ")
			switch want := links(s.suite, name); {
			case want == "":
				report("%s: %s has no vector", p.file, name)
			case section.links == "":
				report("%s: %s has no links: run make vectors", p.file, name)
			case section.links != want:
				report("%s: %s does not link to exactly its own vectors: run make vectors", p.file, name)
			}
		}
	}
	for _, rule := range s.suite.Clauses {
		if paragraph, ok := firstParagraphs[rule.Name]; !ok {
			report("Rule %s has no clause", rule.Name)
		} else if paragraph != rule.Description {
			report("Rule %s is not its clause's first paragraph:\nspec:    %s\nfeature: %s", rule.Name, paragraph, rule.Description)
		}
	}
	for _, v := range s.suite.Vectors {
		if v.Clause == "" || v.Pins == "" {
			report("%s needs a Rule above it, and a sentence that says what it pins", v.ID)
		}
	}
	return problems
}

var (
	citedName = regexp.MustCompile(clauseName)
	citation  = regexp.MustCompile(`\b[Cc]lauses?\s+` + clauseName + `(?:(?:,|,?\s+(?:and|or|to))\s+` + clauseName + `)*`)
)

// unknownCitations finds the Go comments that cite a clause which is a Rule of no feature.
func unknownCitations(t *testing.T, root fs.FS) (problems []string) {
	t.Helper()
	rules := map[string]bool{}
	features, _ := fs.Glob(root, "features/*.feature")
	for _, file := range features {
		suite, err := readSuite(root, strings.TrimSuffix(path.Base(file), ".feature"))
		if err != nil {
			t.Fatal(err)
		}
		for _, rule := range suite.Clauses {
			rules[rule.Name] = true
		}
	}
	err := fs.WalkDir(root, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && file != "." && (entry.Name()[0] == '.' || slices.Contains([]string{"node_modules", "testdata"}, entry.Name())):
			return fs.SkipDir
		case path.Ext(file) != ".go":
			return nil
		}
		source, err := fs.ReadFile(root, file)
		if err != nil {
			return err
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), file, source, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for _, comment := range parsed.Comments {
			for _, name := range citedName.FindAllString(strings.Join(citation.FindAllString(comment.Text(), -1), " "), -1) {
				if !rules[name] {
					problems = append(problems, fmt.Sprintf("%s cites %s, which is no clause with a Rule", file, name))
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return problems
}

const (
	specFile    = "docs/spec/v1/a.md"
	featureFile = "features/canonicalize-v1.feature"
	linksOne    = "<details><summary>Vectors: 2</summary>\n\n- [x](../../../vectors/canonicalize-v1/g/x.md)\n- [y](../../../vectors/canonicalize-v1/g/y.html)\n\n</details>\n"
	linksTwo    = "<details><summary>Vectors: 1</summary>\n\n- [z](../../../vectors/canonicalize-v1/g/z.md)\n\n</details>\n"
	codeBlock   = "````\n```\n### a.code\n<details><summary>Vectors: 0</summary>\n````\n"
)

var sample = map[string]string{
	specFile: "# A\n\n### a.one\n\nThe first\nrule.\n\n" + codeBlock + "\n" + linksOne + "\n## More\n\n### a.two\n\nThe second rule.\n\n" + linksTwo,
	featureFile: `Feature: Sample
  Rule: a.one
    The first rule.
    Scenario Outline: <input>
      When the verifier canonicalizes "<input>"
      Then it finds the page thin
      Examples:
        | input    | pins |
        | g/x.md   | X.   |
        | g/y.html | Y.   |
  Rule: a.two
    The second rule.
    Scenario: Z.
      When the verifier canonicalizes "g/z.md"
      Then it finds the page thin
`,
	"code/code.go": "// Package code follows clauses a.one and\n// a.two.\npackage code\n",
}

func sampleWith(file, old, replacement string) fstest.MapFS {
	files := maps.Clone(sample)
	files[file] = strings.Replace(files[file], old, replacement, 1)
	root := fstest.MapFS{}
	for name, text := range files {
		root[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return root
}

func TestEachDisagreementIsFound(t *testing.T) {
	for _, test := range []struct{ file, old, replacement, want string }{
		{specFile, "", "", ""},
		{specFile, "## More", "### a.three\n\nA third.", "a.three has no vector"},
		{specFile, linksTwo, "", "a.two has no links"},
		{specFile, "g/z.md", "g/x.md", "a.two does not link to exactly its own vectors"},
		{specFile, "### a.two", "## Two", "Rule a.two has no clause"},
		{specFile, "second rule", "last rule", "Rule a.two is not its clause's first paragraph"},
		{specFile, "## More", "### a.two\n\nAgain.\n\n" + linksTwo, "a.two is defined twice"},
		{featureFile, "Y.", "", "g/y needs"},
		{"code/code.go", "a.two", "a.too", "code/code.go cites a.too"},
	} {
		got := disagreements(t, sampleWith(test.file, test.old, test.replacement))
		if len(got) != min(len(test.want), 1) || !strings.Contains(strings.Join(got, ""), test.want) {
			t.Errorf("%q for %q: got %q, want only %q", test.replacement, test.old, got, test.want)
		}
	}
}

func TestLinksAreRefreshedAndNothingElseMoves(t *testing.T) {
	for _, edit := range [][2]string{{"", ""}, {"\n" + linksOne, ""}, {"\n" + linksTwo, ""}, {"g/z.md", "g/gone.md"}, {"</details>\n", ""}, {"A\n", "A\r\n"}} {
		dir := t.TempDir()
		if err := os.CopyFS(dir, sampleWith(specFile, edit[0], edit[1])); err != nil {
			t.Fatal(err)
		}
		t.Chdir(dir)
		if err := run(); err != nil {
			t.Fatal(err)
		}
		if got, err := os.ReadFile(specFile); err != nil || string(got) != sample[specFile] {
			t.Errorf("after the edit %q: error %v, page:\n%s", edit, err, got)
		}
	}
}
