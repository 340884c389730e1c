package export

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/vectors"
)

// Read returns a procedure's suites in folder: an export, a checkout, or a bare folder
// in Wuzzy's convention. baseURL is for a bare folder alone, and may be empty.
func Read(folder, baseURL string, procedure reference.Procedure) ([]*vectors.Suite, error) {
	if info, err := os.Stat(folder); err != nil {
		return nil, fmt.Errorf("reading the vectors: %w", err)
	} else if !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder. For one page, see: canoncheck hash --help", folder)
	}
	suites, err := read(os.DirFS(folder), baseURL, procedure)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", folder, err)
	}
	for _, suite := range suites {
		suite.ProtocolVersion = procedure.Version
	}
	return suites, nil
}

func read(root fs.FS, baseURL string, procedure reference.Procedure) ([]*vectors.Suite, error) {
	listed, err := readIndex(root)
	if errors.Is(err, errVersion) {
		return nil, err
	}
	if listed.ProtocolVersion != 0 && !procedure.AnswersTo(listed.ProtocolVersion) {
		return nil, fmt.Errorf("this export is of protocol version %d, not %d: give --protocol-version %[1]d", listed.ProtocolVersion, procedure.Version)
	}
	var suites []*vectors.Suite
	for _, name := range vectors.Names(procedure) {
		suite, err := vectors.Load(root, name)
		switch {
		case err == nil && len(suite.Vectors) == 0:
			return nil, fmt.Errorf("features/%s.feature has no scenario, so a pass would mean nothing", name)
		case err == nil:
			suites = append(suites, suite)
		case !errors.Is(err, fs.ErrNotExist) || slices.Contains(listed.Features, name):
			return nil, err
		}
	}
	if len(suites) > 0 {
		if baseURL != "" {
			return nil, errors.New("its features give each vector's URL: --base-url is for a bare folder")
		}
		return suites, nil
	}

	if base, err := url.Parse(baseURL); baseURL != "" && (err != nil || !base.IsAbs()) {
		return nil, fmt.Errorf("--base-url %q is not an absolute URL, such as %s", baseURL, vectors.DefaultBaseURL)
	}
	suite, err := vectors.LoadFolder(root, baseURL)
	if err != nil {
		return nil, err
	}
	suite.Name = procedure.Suite
	return []*vectors.Suite{suite}, nil
}

// Altered returns the names of the suites whose vectors are not the built-in ones.
func Altered(suites []*vectors.Suite) []string {
	var names []string
	for _, suite := range suites {
		if own, err := vectors.List(suite.Name); err != nil || vectors.Digest(own) != vectors.Digest(suite) {
			names = append(names, suite.Name)
		}
	}
	return names
}

// Files returns the files in folder that Read may read, even if it would refuse the folder.
func Files(folder string) []string {
	if folder == "" {
		return nil
	}
	features, _ := fs.Glob(os.DirFS(folder), "features/*.feature")
	isBare := len(features) == 0
	var files []string
	_ = fs.WalkDir(os.DirFS(folder), ".", func(file string, entry fs.DirEntry, err error) error { // Read reports errors
		switch {
		case err != nil || file == ".":
		case entry.IsDir():
			if strings.HasPrefix(entry.Name(), ".") || !isBare && !laidOut.MatchString(file) {
				return fs.SkipDir
			}
		case isBare && bareFile.MatchString(file) || !isBare && laidOut.MatchString(file):
			files = append(files, filepath.Join(folder, file))
		}
		return nil
	})
	return files
}

// The paths that count in an export or a checkout, and in a bare folder.
var (
	laidOut  = regexp.MustCompile(`^(features|vectors)(/|$)|^index\.json$|^canoncheck\.sha256$`)
	bareFile = regexp.MustCompile(`(?i)\.(html|md|hash|lock)$`)
)

var errVersion = errors.New("upgrade canoncheck")

// readIndex returns the index of an export, and an empty one if the file is another program's.
func readIndex(root fs.FS) (index, error) {
	data, err := fs.ReadFile(root, indexFile)
	if err != nil {
		return index{}, err
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	var found stamp
	if err := json.Unmarshal(data, &found); err != nil || found.Format != formatName {
		return index{}, err
	}
	if found.Version > formatVersion {
		return index{}, fmt.Errorf("%s is an export of version %d, and this release reads version %d: %w", indexFile, found.Version, formatVersion, errVersion)
	}
	var whole index
	err = json.Unmarshal(data, &whole)
	return whole, err
}
