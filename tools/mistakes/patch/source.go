package patch

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const module = "github.com/canoncheck/canoncheck/"

// importable lists the packages that the code of an edit may use.
var importable = []string{
	module + "tools/mistakes/habit",
	module + "reference/v1/internal/ecma",
	module + "reference/v1/internal/normalize",
	module + "reference/v1/internal/tree",
	"golang.org/x/net/html", "golang.org/x/net/html/atom", "golang.org/x/text/unicode/norm",
	"bytes", "math", "slices", "strings", "unicode/utf8",
}

// Source is a tree of packages that is being patched.
type Source struct {
	files    []*file
	switches int
}

// Open parses the Go files under a folder.
func Open(folder string) (*Source, error) {
	root, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	s, positions := &Source{}, token.NewFileSet()
	return s, filepath.WalkDir(root, func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		f := &file{path: name}
		if f.source, err = os.ReadFile(name); err != nil {
			return err
		}
		if f.syntax, err = parser.ParseFile(positions, name, f.source, parser.SkipObjectResolution); err != nil {
			return err
		}
		f.positions = positions.File(f.syntax.Pos())
		s.files = append(s.files, f)
		return nil
	})
}

// Add makes the edits of one mistake.
func (s *Source) Add(id string, edits []Edit) error {
	var problems []error
	for _, e := range edits {
		if err := s.add(id, e); err != nil {
			problems = append(problems, fmt.Errorf("mistake %s no longer fits the source: %w", id, err))
		}
	}
	return errors.Join(problems...)
}

func (s *Source) add(id string, e Edit) error {
	for _, f := range s.files {
		for _, declaration := range f.syntax.Decls {
			if function, ok := declaration.(*ast.FuncDecl); ok && slices.Contains(names(f.syntax, function), e.function) {
				s.switches++
				on := "mistake" + strconv.Itoa(s.switches)
				f.switches += fmt.Sprintf("var %s = habit.On(%q)\n", on, id)
				return f.apply(e, function, on)
			}
		}
	}
	return fmt.Errorf("there is no function %s", e.function)
}

// names returns "package.Function", and for a method "package.Type.Function" too.
func names(file *ast.File, function *ast.FuncDecl) []string {
	all := []string{file.Name.Name + "." + function.Name.Name}
	if function.Recv != nil {
		for n := range ast.Preorder(function.Recv.List[0].Type) {
			if receiver, ok := n.(*ast.Ident); ok {
				all = append(all, file.Name.Name+"."+receiver.Name+"."+function.Name.Name)
			}
		}
	}
	return all
}

// Files returns the changed files, by absolute path.
func (s *Source) Files() map[string][]byte {
	files := map[string][]byte{}
	for _, f := range s.files {
		if f.switches != "" {
			files[f.path] = f.patched()
		}
	}
	return files
}

// addImports imports what the inserted code uses and the file lacks.
func (f *file) addImports() {
	inserted := f.switches
	for _, i := range f.insertions {
		inserted += " " + i.text
	}
	for _, pkg := range importable {
		has := slices.ContainsFunc(f.syntax.Imports, func(i *ast.ImportSpec) bool { return i.Path.Value == strconv.Quote(pkg) })
		if !has && regexp.MustCompile(`\b`+path.Base(pkg)+`\.[A-Z]`).MatchString(inserted) {
			f.insertions = append(f.insertions, insertion{offset: f.positions.Offset(f.syntax.Name.End()), text: "; import " + strconv.Quote(pkg)})
		}
	}
}
