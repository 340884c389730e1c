// Package schema rewrites Go source so that all its mutants are present at
// once, each behind a switch of package probe. One build then serves them all.
package schema

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"os"
	"strings"

	"golang.org/x/tools/go/packages"

	"github.com/canoncheck/canoncheck/tools/mutate/probe"
)

const probeImport = `; import mutantProbe "github.com/canoncheck/canoncheck/tools/mutate/probe"`

// Kind is a family of mutants.
type Kind string

// The kinds of mutant.
const (
	Operator  Kind = "operators"
	Constant  Kind = "constants"
	Condition Kind = "conditions"
	Statement Kind = "dropped statements and calls"
	Entry     Kind = "dropped table entries"
	Size      Kind = "sizes"
)

// Kinds lists the kinds that change the logic, which is all but Size.
var Kinds = []Kind{Operator, Constant, Condition, Statement, Entry}

// Mutant is one small change to the source.
type Mutant struct {
	ID int // its switch, and its index in Schema.Mutants
	// Site is shared by the mutants of size that differ only in their bound, which rises with ID.
	Site int
	Kind Kind
	File string // absolute
	Line int
	// Key names the declaration and the change. It is unique in the package,
	// and does not depend on line numbers.
	Key string
	// Word is text that an input which kills the mutant is likely to hold.
	Word string
	// Clause is the clause of the spec that the nearest comment cites, if one does.
	Clause string
}

// Schema is rewritten source.
type Schema struct {
	Files   map[string][]byte // by absolute path
	Mutants []Mutant
}

// Options says what to mutate.
type Options struct {
	// Selected reports whether a file gets mutants. Every file counts its steps.
	Selected func(path string) bool
	// Sizes asks for the mutants of the kind Size, in place of all others.
	Sizes bool
	// Labels are the names of the clauses. Comments cite them, and as strings they only serve the trace.
	Labels map[string]bool
}

// Make rewrites the packages that match a pattern of the go command.
func Make(pattern string, options Options) (*Schema, error) {
	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadSyntax}, pattern)
	if err != nil {
		return nil, fmt.Errorf("loading %s: %w", pattern, err)
	}
	schema := &Schema{Files: map[string][]byte{}}
	constants := map[types.Object]string{}
	var rewriters []*rewriter
	for _, pkg := range loaded {
		if len(pkg.Errors) > 0 {
			return nil, fmt.Errorf("loading %s: %w", pattern, pkg.Errors[0])
		}
		keys := map[string]int{}
		for _, file := range pkg.Syntax {
			path := pkg.Fset.File(file.Pos()).Name()
			source, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			r := &rewriter{schema: schema, pkg: pkg, file: file, source: source, keys: keys, labels: options.Labels, constants: constants}
			r.readCitations()
			r.citeConstants()
			rewriters = append(rewriters, r)
		}
	}
	for _, r := range rewriters {
		path := r.pkg.Fset.File(r.file.Pos()).Name()
		r.countSteps()
		if r.mutate = r.visit; options.Sizes {
			r.mutate = r.visitSizes
		}
		if options.Selected(path) && !isExemptFile(path) {
			ast.PreorderStack(r.file, nil, r.mutate)
		}
		schema.Files[path] = append(r.apply(), "\nvar _ = mutantProbe.Step\n"...)
	}
	if len(schema.Mutants) > probe.MaxMutants {
		return nil, fmt.Errorf("%d mutants are more than the %d switches: select fewer files", len(schema.Mutants), probe.MaxMutants)
	}
	return schema, nil
}

// rewriter rewrites one file.
type rewriter struct {
	schema *Schema
	pkg    *packages.Package
	file   *ast.File
	source []byte
	labels map[string]bool
	keys   map[string]int // how often each key occurs in the package
	stack  []ast.Node     // the ancestors of the node being visited
	edits  []edit
	mutate func(n ast.Node, stack []ast.Node) bool // visit or visitSizes

	cited     citations
	constants map[types.Object]string // the clause of each constant, in all packages
}

func (r *rewriter) countSteps() {
	r.insert(r.file.Name.End(), probeImport)
	ast.Inspect(r.file, func(n ast.Node) bool {
		switch loop := n.(type) {
		case *ast.ForStmt:
			r.insert(loop.Body.Lbrace+1, "mutantProbe.Step();")
		case *ast.RangeStmt:
			r.insert(loop.Body.Lbrace+1, "mutantProbe.Step();")
		}
		return true
	})
}

func (r *rewriter) visit(n ast.Node, stack []ast.Node) bool {
	r.stack = stack
	if r.exempt(n) {
		return false
	}
	switch n := n.(type) {
	case ast.Stmt:
		r.dropStatement(n)
		r.mutateAssignment(n)
		r.dropCases(n)
	case ast.Expr:
		r.dropValue(n)
		if r.value(n) != nil {
			r.mutateConstant(n)
			return false
		}
		r.forceCondition(n)
		r.mutateOperator(n)
		r.dropCall(n)
		r.dropElements(n)
		r.dropArguments(n)
	}
	return true
}

// add registers a mutant at n, and returns its number.
func (r *rewriter) add(kind Kind, n ast.Node, change, word string) int {
	// Two colons end a key in the files of explanations.
	key := r.declaration() + ": " + strings.ReplaceAll(change, "::", ":")
	if r.keys[key]++; r.keys[key] > 1 {
		key += fmt.Sprintf(" #%d", r.keys[key])
	}
	position, id := r.pkg.Fset.Position(n.Pos()), len(r.schema.Mutants)
	r.schema.Mutants = append(r.schema.Mutants, Mutant{id, id, kind, position.Filename, position.Line, key, strings.ToLower(word), r.clause(n)})
	return id
}

// declaration names the function or package-level variable being visited.
func (r *rewriter) declaration() string {
	if function, ok := r.stack[1].(*ast.FuncDecl); ok {
		return function.Name.Name
	}
	return r.stack[2].(*ast.ValueSpec).Names[0].Name
}

// parent is the nearest ancestor that is more than parentheses.
func (r *rewriter) parent() ast.Node {
	for i := len(r.stack) - 1; ; i-- {
		if _, parentheses := r.stack[i].(*ast.ParenExpr); !parentheses {
			return r.stack[i]
		}
	}
}

// typeName spells t as the file can at pos, if it can.
func (r *rewriter) typeName(t types.Type, pos token.Pos) (name string, ok bool) {
	ok = true
	name = types.TypeString(types.Default(t), func(other *types.Package) string {
		if other == r.pkg.Types {
			return ""
		}
		_, object := r.pkg.Types.Scope().Innermost(pos).LookupParent(other.Name(), pos)
		imported, isImport := object.(*types.PkgName)
		ok = ok && isImport && imported.Imported() == other
		return other.Name()
	})
	if named, isNamed := t.(*types.Named); isNamed && named.Obj().Pkg() == r.pkg.Types {
		_, object := r.pkg.Types.Scope().Innermost(pos).LookupParent(named.Obj().Name(), pos)
		ok = ok && object == named.Obj()
	}
	return name, ok
}

// is reports whether e has a basic type with one of these properties.
func (r *rewriter) is(e ast.Expr, properties types.BasicInfo) bool {
	t := r.pkg.TypesInfo.TypeOf(e)
	if t == nil {
		return false
	}
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&properties != 0
}
