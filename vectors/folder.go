package vectors

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/grammar"
)

var folderFeature = `Feature: Vectors in a folder

  Scenario Outline: <input>
    When the verifier canonicalizes "<input>" fetched from "<url>"
    Then ` + grammar.Hashed.String() + `

    Examples:
      | input | url |
`

var escapeCell = strings.NewReplacer(`\`, `\\`, "|", `\|`)

// LoadFolder returns the vectors of a bare folder in Wuzzy's convention, with a
// feature that runs them. A page's URL is baseURL, or DefaultBaseURL if that is
// empty, and then its file name. An input without outputs is not judged: with no
// feature to say so, it cannot be taken to be thin.
func LoadFolder(folder fs.FS, baseURL string) (*Suite, error) {
	files, err := visibleFiles(folder)
	if err != nil {
		return nil, err
	}
	exists := func(file string) bool {
		_, found := slices.BinarySearch(files, file)
		return found
	}
	htmlStems := map[string]bool{}
	for _, file := range files {
		if formatOf(file) == "html" {
			htmlStems[withoutExtension(file)] = true
		}
	}

	feature := []byte(folderFeature)
	var notJudged []string
	claimed := map[string]bool{}
	for _, file := range files {
		format := formatOf(file)
		if format == "" || format == "markdown" && htmlStems[withoutExtension(file)] {
			continue
		}
		outputs := Vector{Op: opCanonicalize, Path: file, Format: format}.Outputs()
		if !slices.ContainsFunc(outputs, exists) {
			notJudged = append(notJudged, file)
			continue
		}
		url := cmp.Or(baseURL, DefaultBaseURL) + path.Base(file)
		if strings.ContainsAny(file+url, "\"<\r\n") {
			return nil, fmt.Errorf("%q at %q: a scenario cannot name a file or URL that holds a quote, a \"<\" or a line break", file, url)
		}
		claimed[outputs[0]], claimed[outputs[1]] = true, true
		feature = fmt.Appendf(feature, "      | %s | %s |\n", escapeCell.Replace(file), escapeCell.Replace(url))
	}
	for _, file := range files {
		if !claimed[file] && (strings.HasSuffix(file, ".hash") || strings.HasSuffix(file, ".expected.md")) {
			return nil, fmt.Errorf("%s is an output without an input", file)
		}
	}

	suite, err := load(Canonicalize, feature, folder, ".")
	if err != nil {
		return nil, err
	}
	suite.NotJudged = notJudged
	return suite, nil
}

// visibleFiles lists, sorted, the files that neither have a dot name nor lie under one.
func visibleFiles(folder fs.FS) ([]string, error) {
	var files []string
	err := fs.WalkDir(folder, ".", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || file == "." {
			return err
		}
		hidden := strings.HasPrefix(entry.Name(), ".")
		switch {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir():
			files = append(files, file)
		}
		return nil
	})
	slices.Sort(files)
	return files, err
}
