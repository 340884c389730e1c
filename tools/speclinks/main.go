// Command speclinks ends each clause of the spec with links to its vectors.
// "make vectors" runs it at the root of the checkout.
package main

import (
	"fmt"
	"io/fs"
	"os"
	"path"

	"github.com/spf13/cobra"

	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/tools/command"
	"github.com/canoncheck/canoncheck/vectors"
)

func main() {
	command.Main(&cobra.Command{
		Use: "speclinks", Short: "End each clause of the spec with links to its vectors", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return run() },
	})
}

func run() error {
	specs, err := readSpecs(os.DirFS("."))
	if err != nil {
		return err
	}
	var files []atomicfile.File
	for _, spec := range specs {
		for _, page := range spec.pages {
			if text := page.linked(spec.suite); text != page.text {
				files = append(files, atomicfile.File{Path: page.file, Data: []byte(text)})
			}
		}
	}
	if err := atomicfile.WriteAll(files...); err != nil {
		return err
	}
	for _, file := range files {
		fmt.Println("linked", file.Path)
	}
	return nil
}

// spec is the pages of docs/spec/vN, and the suite canonicalize-vN that tests them.
type spec struct {
	suite *vectors.Suite
	pages []page
}

func readSpecs(root fs.FS) ([]spec, error) {
	folders, err := fs.ReadDir(root, "docs/spec")
	if err != nil {
		return nil, err
	}
	var specs []spec
	for _, folder := range folders {
		if !folder.IsDir() {
			continue
		}
		suite, err := readSuite(root, "canonicalize-"+folder.Name())
		if err != nil {
			return nil, err
		}
		files, err := fs.Glob(root, path.Join("docs/spec", folder.Name(), "*.md"))
		if err != nil {
			return nil, err
		}
		s := spec{suite: suite}
		for _, file := range files {
			text, err := fs.ReadFile(root, file)
			if err != nil {
				return nil, err
			}
			s.pages = append(s.pages, parsePage(file, string(text)))
		}
		specs = append(specs, s)
	}
	return specs, nil
}

func readSuite(root fs.FS, name string) (*vectors.Suite, error) {
	feature, err := fs.ReadFile(root, "features/"+name+".feature")
	if err != nil {
		return nil, err
	}
	return vectors.Parse(name, feature)
}
