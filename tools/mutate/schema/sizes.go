package schema

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/canoncheck/canoncheck/tools/mutate/probe"
)

// visitSizes bounds each loop, recursion, count of calls, string, slice and number.
func (r *rewriter) visitSizes(n ast.Node, stack []ast.Node) bool {
	if r.stack = stack; r.exempt(n) {
		return false
	}
	switch n := n.(type) {
	case *ast.GenDecl:
		return len(stack) > 1 // a table does not grow with the page
	case *ast.ForStmt:
		r.capLoop(n, n.Body)
	case *ast.RangeStmt:
		r.capLoop(n, n.Body)
	case *ast.BlockStmt:
		switch function := r.parent().(type) {
		case *ast.FuncDecl:
			r.allowBareReturn(function.Type, n)
			r.capFunction(function)
		case *ast.FuncLit:
			r.allowBareReturn(function.Type, n)
		}
	case *ast.IncDecStmt:
		r.boundCounter(n, n.X, n.Tok == token.INC)
	case *ast.AssignStmt:
		r.boundCounter(n, n.Lhs[0], n.Tok == token.ADD_ASSIGN)
	case ast.Expr:
		if r.value(n) != nil {
			return false
		}
		r.boundValue(n)
	}
	return true
}

// site registers a mutant for each bound, and returns the number of the first.
func (r *rewriter) site(n ast.Node, bounds []int, change string) int {
	first := len(r.schema.Mutants)
	for _, bound := range bounds {
		id := r.add(Size, n, fmt.Sprintf("%s %d", change, bound), "")
		r.schema.Mutants[id].Site = first
	}
	return first
}

func (r *rewriter) capLoop(loop ast.Stmt, body *ast.BlockStmt) {
	site := r.site(loop, probe.Caps, "end "+r.text(loop)+" after")
	if label, ok := r.parent().(*ast.LabeledStmt); ok {
		loop = label
	}
	r.insert(loop.Pos(), fmt.Sprintf("turns%d := 0;", site))
	r.insert(body.Lbrace+1, fmt.Sprintf("if turns%d++; mutantProbe.Over(%[1]d, turns%[1]d) { break };", site))
}

// allowBareReturn names a function's results, and ends it with a return, since no loop is endless any more.
func (r *rewriter) allowBareReturn(signature *ast.FuncType, body *ast.BlockStmt) {
	results := signature.Results
	if results.NumFields() == 0 {
		return
	}
	if !results.Opening.IsValid() {
		r.surround(results.Pos(), results.End(), "(", ")")
	}
	for _, field := range results.List {
		if field.Names == nil {
			r.insert(field.Pos(), "_ ")
		}
	}
	r.insert(body.Rbrace, ";return")
}

// capFunction makes a function do nothing after so many calls for one page, or so deep in itself, and cuts its arguments.
func (r *rewriter) capFunction(function *ast.FuncDecl) {
	start := function.Body.Lbrace + 1
	if len(function.Body.List) > 1 { // a single statement is part of its caller's work
		r.insert(start, fmt.Sprintf("if mutantProbe.Enter(%d) { return };", r.site(function, probe.Caps, "ignore the calls after")))
	}
	for n := range ast.Preorder(function.Body) {
		if call, ok := n.(*ast.CallExpr); ok && typeutil.Callee(r.pkg.TypesInfo, call) == r.pkg.TypesInfo.Defs[function.Name] {
			site := r.site(function, probe.Caps, "stop at the depth")
			r.insert(start, fmt.Sprintf("defer mutantProbe.Leave(%d); if mutantProbe.Enter(%[1]d) { return };", site))
			break
		}
	}
	for _, field := range function.Type.Params.List {
		for _, name := range field.Names {
			if cut := r.cutterOf(name); cut != "" && name.Name != "_" {
				r.insert(start, fmt.Sprintf("%s = mutantProbe.%s(%d, %[1]s);", name.Name, cut, r.site(name, probe.Caps, "cut "+name.Name+" at")))
			}
		}
	}
}

// cutterOf names the function of probe that shortens e, if one does.
func (r *rewriter) cutterOf(e ast.Expr) string {
	if r.is(e, types.IsString) {
		return "Cut"
	}
	if t := r.pkg.TypesInfo.TypeOf(e); t != nil {
		if _, isSlice := t.Underlying().(*types.Slice); isSlice {
			return "CutList"
		}
	}
	return ""
}

// isQuantity tells a length, a count or a score from a character and a set of flags.
func (r *rewriter) isQuantity(e ast.Expr) bool {
	basic, ok := r.pkg.TypesInfo.TypeOf(e).(*types.Basic)
	return ok && r.is(e, types.IsNumeric) && !r.is(e, types.IsUnsigned) && basic.Name() != "rune"
}

// boundCounter bounds a variable after a statement that adds to it. That of a for clause is capLoop's.
func (r *rewriter) boundCounter(s ast.Stmt, counter ast.Expr, adds bool) {
	switch r.parent().(type) {
	case *ast.BlockStmt, *ast.CaseClause:
	default:
		return
	}
	if !adds || !r.isQuantity(counter) {
		return
	}
	name := string(r.source[r.offset(counter.Pos()):r.offset(counter.End())])
	bounded := fmt.Sprintf("mutantProbe.Saturate(%d, %s)", r.site(s, probe.Caps, "stop "+r.text(s)+" at"), name)
	if r.is(counter, types.IsInteger) {
		bounded = fmt.Sprintf("mutantProbe.Narrow(%d, %s)", r.site(s, probe.Widths, "let "+r.text(s)+" overflow past"), bounded)
	}
	r.surround(s.Pos(), s.End(), "", ";"+name+" = "+bounded)
}

// boundValue bounds a value where it arises: from a call, a slicing or a sum.
func (r *rewriter) boundValue(e ast.Expr) {
	switch r.parent().(type) {
	case *ast.ExprStmt, *ast.DeferStmt, *ast.RangeStmt:
		return
	}
	call, isCall := e.(*ast.CallExpr)
	_, isSlicing := e.(*ast.SliceExpr)
	arises := isSlicing || operatorOf(e) == token.ADD || isCall && !r.pkg.TypesInfo.Types[call.Fun].IsType()
	switch cut := r.cutterOf(e); {
	case !arises:
	case cut != "":
		r.wrap(e, "%s(%d, ", cut, r.site(e, probe.Caps, "cut "+r.text(e)+" at"))
	case !r.isQuantity(e):
	case r.is(e, types.IsInteger):
		r.wrap(e, "Narrow(%d, ", r.site(e, probe.Widths, "let "+r.text(e)+" overflow past"))
	default:
		r.wrap(e, "Saturate(%d, ", r.site(e, probe.Caps, "stop "+r.text(e)+" at"))
	}
}
