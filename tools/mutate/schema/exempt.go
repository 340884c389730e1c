package schema

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"
)

// These name the functions that count work against a limit, and that end work which was cancelled.
const spend, checkContext = "spend", "checkContext"

// exempt reports whether n and all below it get no mutants: what Go needs to
// be constant, and what is no behaviour of the procedure (tools/README.md).
func (r *rewriter) exempt(n ast.Node) bool {
	switch n := n.(type) {
	case *ast.GenDecl:
		return n.Tok != token.VAR
	case *ast.FuncDecl:
		return n.Name.Name == spend || n.Name.Name == checkContext
	case *ast.FieldList, *ast.ArrayType:
		return true
	case *ast.IfStmt:
		return n.Else == nil && (r.passesErrorOn(n) || r.needsTrace(n.Cond))
	case *ast.ExprStmt:
		return r.exempt(n.X)
	case *ast.DeferStmt:
		return r.exempt(n.Call)
	case *ast.AssignStmt:
		return len(n.Lhs) == 1 && (r.isTrace(n.Lhs[0]) || n.Tok == token.ASSIGN && r.isCall(n.Rhs[0], "Grow"))
	case *ast.KeyValueExpr:
		return r.isTrace(n.Key) || r.isTrace(n.Value)
	case ast.Expr:
		value := r.value(n)
		return r.isTrace(n) || r.isCapacity(n) || r.isBitSize(n) ||
			r.isCall(n, "Errorf", "panic", "Grow", spend, checkContext) || r.isErrorsNew(n) ||
			value != nil && (r.mentionsLimit(n) || value.Kind() == constant.String && r.labels[constant.StringVal(value)])
	}
	return false
}

// isTraceFile reports whether a file only watches the procedure: for explain, or for what is unspecified.
func isTraceFile(path string) bool {
	name := filepath.Base(path)
	return strings.HasPrefix(name, "trace") || name == "notice.go" || filepath.Base(filepath.Dir(path)) == "notice"
}

// isExemptFile also takes the files that only save time or memory, and the stand-ins for the runtime's
// Unicode library, which the sweep checks. Calls into these get mutants like any other.
func isExemptFile(path string) bool {
	return isTraceFile(path) || filepath.Base(path) == "shortcut.go" ||
		slices.Contains([]string{"unidata", "idna"}, filepath.Base(filepath.Dir(path)))
}

// isTrace reports whether e names or calls something that a trace file
// declares, or holds a value of such a type.
func (r *rewriter) isTrace(e ast.Expr) bool {
	declaredThere := func(object types.Object) bool {
		return object != nil && object.Pkg() != nil && isTraceFile(r.pkg.Fset.Position(object.Pos()).Filename)
	}
	switch e := e.(type) {
	case *ast.CallExpr:
		return declaredThere(typeutil.Callee(r.pkg.TypesInfo, e)) || r.isTrace(e.Fun)
	case *ast.SelectorExpr:
		return r.isTrace(e.Sel)
	case *ast.Ident:
		t := r.pkg.TypesInfo.TypeOf(e)
		if pointer, ok := t.(*types.Pointer); ok {
			t = pointer.Elem()
		}
		named, ok := t.(*types.Named)
		return ok && declaredThere(named.Obj()) || declaredThere(r.pkg.TypesInfo.Uses[e])
	}
	return false
}

// needsTrace reports whether a condition can hold only while tracing.
func (r *rewriter) needsTrace(condition ast.Expr) bool {
	b, ok := condition.(*ast.BinaryExpr)
	return ok && (b.Op == token.NEQ && r.isTrace(b.X) || b.Op == token.LAND && r.needsTrace(b.X))
}

// passesErrorOn reports whether s refuses an input over a limit, or only hands
// its caller an error that arose elsewhere.
func (r *rewriter) passesErrorOn(s *ast.IfStmt) bool {
	if r.mentionsLimit(s.Cond) {
		return true
	}
	test, ok := s.Cond.(*ast.BinaryExpr)
	if !ok || test.Op != token.NEQ || !r.isError(test.X) || len(s.Body.List) != 1 {
		return false
	}
	exit, ok := s.Body.List[0].(*ast.ReturnStmt)
	if !ok || !slices.ContainsFunc(exit.Results, r.isError) {
		return false
	}
	if s.Init != nil {
		ast.PreorderStack(s.Init, append(slices.Clip(r.stack), s), r.mutate)
	}
	return true
}

func (r *rewriter) isError(e ast.Expr) bool {
	return r.pkg.TypesInfo.TypeOf(e) == types.Universe.Lookup("error").Type()
}

func (r *rewriter) mentionsLimit(e ast.Expr) bool {
	for n := range ast.Preorder(e) {
		if name, ok := n.(*ast.Ident); ok {
			if imported, ok := r.pkg.TypesInfo.Uses[name].(*types.PkgName); ok && imported.Name() == "limit" {
				return true
			}
		}
	}
	return false
}

// isCapacity reports whether e is the argument of make that only reserves room.
func (r *rewriter) isCapacity(e ast.Expr) bool {
	call, ok := r.parent().(*ast.CallExpr)
	if !ok || !r.isCall(call, "make") || e != call.Args[len(call.Args)-1] {
		return false
	}
	_, isMap := r.pkg.TypesInfo.TypeOf(call).Underlying().(*types.Map)
	return isMap || len(call.Args) == 3
}

// isBitSize reports whether e only tells strconv which Go type is meant.
func (r *rewriter) isBitSize(e ast.Expr) bool {
	call, ok := r.parent().(*ast.CallExpr)
	return ok && r.isCall(call, "ParseFloat", "FormatFloat", "ParseInt", "ParseUint") && e == call.Args[len(call.Args)-1]
}

func (r *rewriter) isErrorsNew(e ast.Expr) bool { return r.isCall(e, "New") && r.isError(e) }

// isCall reports whether n calls a function with one of these names.
func (r *rewriter) isCall(n ast.Node, names ...string) bool {
	call, ok := n.(*ast.CallExpr)
	if !ok {
		return false
	}
	callee := typeutil.Callee(r.pkg.TypesInfo, call)
	return callee != nil && slices.Contains(names, callee.Name())
}
