package export

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"slices"

	"github.com/canoncheck/canoncheck/vectors"
)

// Read returns the suites in folder: an export, a checkout, or a bare folder in
// Wuzzy's convention. baseURL is for a bare folder alone, and may be empty.
func Read(folder, baseURL string) ([]*vectors.Suite, error) {
	if info, err := os.Stat(folder); err != nil {
		return nil, fmt.Errorf("reading the vectors: %w", err)
	} else if !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder. For one page, see: canoncheck hash --help", folder)
	}
	suites, err := read(os.DirFS(folder), baseURL)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", folder, err)
	}
	return suites, nil
}

func read(root fs.FS, baseURL string) ([]*vectors.Suite, error) {
	listed, err := readIndex(root)
	if errors.Is(err, errVersion) {
		return nil, err
	}
	var suites []*vectors.Suite
	for _, name := range []string{vectors.Canonicalize, vectors.Attestation, vectors.Snapshot} {
		suite, err := vectors.Load(root, name)
		switch {
		case err == nil:
			suites = append(suites, suite)
		case !errors.Is(err, fs.ErrNotExist) || slices.Contains(listed, name):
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
	return []*vectors.Suite{suite}, err
}

var errVersion = errors.New("upgrade canoncheck")

// readIndex returns the features that an export lists, and none if the index is another program's.
func readIndex(root fs.FS) (features []string, err error) {
	data, err := fs.ReadFile(root, indexFile)
	if err != nil {
		return nil, err
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	var found stamp
	if err := json.Unmarshal(data, &found); err != nil || found.Format != formatName {
		return nil, err
	}
	if found.Version > formatVersion {
		return nil, fmt.Errorf("%s is an export of version %d, and this release reads version %d: %w", indexFile, found.Version, formatVersion, errVersion)
	}
	var whole index
	err = json.Unmarshal(data, &whole)
	return whole.Features, err
}
