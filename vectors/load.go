package vectors

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/canoncheck/canoncheck/features"
)

// Every folder here is a suite. Without "all:", names that start with "_" would be left out.
//
//go:embed all:*/*
var embedded embed.FS

// Embedded returns the named suite as it was built into the program.
// The error wraps fs.ErrNotExist if there is no such suite.
func Embedded(name string) (*Suite, error) {
	feature, err := features.FS.ReadFile(name + ".feature")
	if err != nil {
		return nil, err
	}
	return load(name, feature, embedded, name)
}

// List is Embedded without the vectors' files, which Suite.Read fetches for one vector at a time.
func List(name string) (*Suite, error) {
	feature, err := features.FS.ReadFile(name + ".feature")
	if err != nil {
		return nil, err
	}
	return Parse(name, feature)
}

// Read returns a vector of the suite with its input and expected result. If it lacks them, they are the embedded ones.
func (s *Suite) Read(v Vector) (Vector, error) {
	if v.Input != nil {
		return v, nil
	}
	err := v.readFiles(embedded, s.Name)
	return v, err
}

// Load returns the named suite from a tree that is laid out like a checkout, with
// features/NAME.feature and vectors/NAME. The error wraps fs.ErrNotExist if the
// feature is missing, and only then.
func Load(root fs.FS, name string) (*Suite, error) {
	feature, err := fs.ReadFile(root, "features/"+name+".feature")
	if err != nil {
		return nil, err
	}
	return load(name, feature, root, "vectors/"+name)
}

func load(name string, feature []byte, files fs.FS, folder string) (*Suite, error) {
	suite, err := Parse(name, feature)
	if err != nil {
		return nil, err
	}
	for i := range suite.Vectors {
		if err := suite.Vectors[i].readFiles(files, folder); err != nil {
			return nil, err
		}
	}
	return suite, nil
}

func (v *Vector) readFiles(files fs.FS, folder string) error {
	var contents [][]byte
	for _, file := range append([]string{v.Path}, v.Outputs()...) {
		data, err := fs.ReadFile(files, path.Join(folder, file))
		if errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("vector %s lacks its file %s", v.ID, path.Join(folder, file))
		} else if err != nil {
			return fmt.Errorf("vector %s: %w", v.ID, err)
		}
		contents = append(contents, data)
	}
	v.Input = contents[0]
	switch {
	case v.Op != opCanonicalize:
		v.Reply = contents[1]
	case !v.Thin:
		v.Markdown = string(contents[1])
		v.ContentHash = hashIn(contents[2])
	}
	return nil
}

func hashIn(file []byte) string {
	return strings.ToLower(strings.TrimSpace(strings.TrimPrefix(string(file), byteOrderMark)))
}
