package vectors

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/grammar"
	"github.com/canoncheck/canoncheck/internal/lockfile"
)

const folderScenario = `
  Scenario Outline: <input>
    When the verifier canonicalizes "<input>" fetched from "<url>"
    Then %s

    Examples:
      | input | url |
%s`

var escapeCell = strings.NewReplacer(`\`, `\\`, "|", `\|`)

// ListFolder returns a vector for each input of a bare folder in Wuzzy's convention,
// with neither its bytes nor its result. A page's URL is baseURL and then its file name.
func ListFolder(folder fs.FS, baseURL string) ([]Vector, error) {
	files, err := visibleFiles(folder)
	return inputsAmong(files, baseURL, nil), err
}

func inputsAmong(files []string, baseURL string, lock lockfile.Lock) []Vector {
	htmlStems := map[string]bool{}
	for _, file := range files {
		if formatOf(file) == "html" {
			htmlStems[withoutExtension(file)] = true
		}
	}
	var inputs []Vector
	for _, file := range files {
		if format := formatOf(file); format == "html" || format == "markdown" && !htmlStems[withoutExtension(file)] {
			inputs = append(inputs, Vector{ID: withoutExtension(file), Op: opCanonicalize, Path: file, Format: format, URL: lock.URL(baseURL, file)})
		}
	}
	return inputs
}

// LoadFolder returns the vectors of a bare folder, with a feature that runs them. An empty
// baseURL means the one in the folder's lock, or else DefaultBaseURL. An input without
// outputs is thin if the lock records that of these very bytes. Otherwise it is not judged.
func LoadFolder(folder fs.FS, baseURL string) (*Suite, error) {
	files, err := visibleFiles(folder)
	if err != nil {
		return nil, err
	}
	lock, err := folderLock(folder)
	if err != nil {
		return nil, err
	}
	exists := func(file string) bool {
		_, found := slices.BinarySearch(files, file)
		return found
	}

	var hashedRows, thinRows []byte
	var notJudged []string
	claimed := map[string]bool{}
	for _, input := range inputsAmong(files, cmp.Or(baseURL, lock.BaseURL(), DefaultBaseURL), lock) {
		rows := &thinRows
		switch outputs := input.Outputs(); {
		case slices.ContainsFunc(outputs, exists):
			rows, claimed[outputs[0]], claimed[outputs[1]] = &hashedRows, true, true
		case !frozenThin(folder, lock[input.ID], input.Path):
			notJudged = append(notJudged, input.Path)
			continue
		}
		if strings.ContainsAny(input.Path+input.URL, "\"<\r\n") {
			return nil, fmt.Errorf("%q at %q: a scenario cannot name a file or URL that holds a quote, a \"<\" or a line break", input.Path, input.URL)
		}
		*rows = fmt.Appendf(*rows, "      | %s | %s |\n", escapeCell.Replace(input.Path), escapeCell.Replace(input.URL))
	}
	for _, file := range files {
		if !claimed[file] && (strings.HasSuffix(file, ".hash") || strings.HasSuffix(file, ".expected.md")) {
			return nil, fmt.Errorf("%s is an output without an input", file)
		}
	}

	feature := fmt.Appendf(nil, "Feature: Vectors in a folder\n"+folderScenario, grammar.Hashed, hashedRows)
	if len(thinRows) > 0 {
		feature = fmt.Appendf(feature, folderScenario, grammar.Thin, thinRows)
	}
	suite, err := load(Canonicalize, feature, folder, ".")
	if err != nil {
		return nil, err
	}
	suite.NotJudged = notJudged
	return suite, nil
}

// folderLock returns an empty lock if the folder has none.
func folderLock(folder fs.FS) (lockfile.Lock, error) {
	data, err := fs.ReadFile(folder, lockfile.Name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return lockfile.Parse(lockfile.Name, data)
}

func frozenThin(folder fs.FS, entry lockfile.Entry, input string) bool {
	if entry.Outcome != lockfile.Thin {
		return false
	}
	data, err := fs.ReadFile(folder, input)
	return err == nil && entry.Files[0] == lockfile.Digest{Sum: lockfile.Sum(data), File: input}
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
