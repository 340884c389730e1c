// Package stack finds what defines a procedure in JavaScript: its pipeline's
// sources, and the npm packages that those come to use.
package stack

import (
	"errors"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

// ErrNoPipeline says that a revision has no such file.
var ErrNoPipeline = errors.New("no pipeline")

// Reader reads a file of one revision. For a missing file, its error wraps fs.ErrNotExist.
type Reader func(file string) ([]byte, error)

// Stack is what freezes with a procedure.
type Stack struct {
	Sources   []string // the pipeline, and the files that it imports
	Imports   []string // the packages that they name
	Libraries Libraries
}

// importOf may also match in a comment or a string, which at worst freezes a little more.
var importOf = regexp.MustCompile(`\b(?:from|import|require)\s*\(?\s*["']([^"'\s]+)["']`)

// packageIn is the start of a specifier that names a package. Built-in modules have a colon.
var packageIn = regexp.MustCompile(`^((?:@[^/:]+/)?[^/:]+)(?:/|$)`)

// Read follows a pipeline's imports, so that no list of its libraries can go stale.
// package.json and package-lock.json are beside the pipeline.
func Read(read Reader, pipeline string) (s Stack, err error) {
	for queue := []string{pipeline}; len(queue) > 0; queue = queue[1:] {
		file := queue[0]
		if slices.Contains(s.Sources, file) {
			continue
		}
		source, err := read(file)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return Stack{}, err
		}
		s.Sources = append(s.Sources, file)
		for _, match := range importOf.FindAllStringSubmatch(string(source), -1) {
			if specifier := match[1]; strings.HasPrefix(specifier, ".") {
				imported := path.Join(path.Dir(file), specifier)
				queue = append(queue, imported, imported+".ts")
			} else if name := packageIn.FindStringSubmatch(specifier); name != nil {
				s.Imports = append(s.Imports, name[1])
			}
		}
	}
	if len(s.Sources) == 0 {
		return Stack{}, ErrNoPipeline
	}
	s.Libraries, err = ReadLibraries(read, path.Dir(pipeline), s.Imports)
	return s, err
}
