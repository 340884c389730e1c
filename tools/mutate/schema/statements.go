package schema

import (
	"go/ast"
	"go/token"
	"go/types"
	"strconv"
)

func (r *rewriter) dropStatement(s ast.Stmt) {
	if r.droppable(s) {
		id := r.add(Statement, s, "drop "+r.text(s), "")
		r.surround(s.Pos(), s.End(), "if !mutantProbe.On("+strconv.Itoa(id)+") {", "}")
	}
}

func (r *rewriter) droppable(s ast.Stmt) bool {
	switch parent := r.parent().(type) {
	case *ast.CaseClause:
	case *ast.BlockStmt:
		// Forcing the condition is the same mutant.
		if guard, ok := r.stack[len(r.stack)-2].(*ast.IfStmt); ok && guard.Else == nil && len(parent.List) == 1 {
			return false
		}
	default:
		return false
	}
	switch s := s.(type) {
	case *ast.ExprStmt, *ast.IncDecStmt, *ast.DeferStmt:
		return true
	case *ast.AssignStmt:
		return s.Tok != token.DEFINE
	case *ast.BranchStmt:
		return s.Tok == token.BREAK || s.Tok == token.CONTINUE
	case *ast.ReturnStmt:
		return len(s.Results) == 0 && !r.inFunctionWithResults()
	}
	return false
}

func (r *rewriter) inFunctionWithResults() bool {
	has := false
	for _, n := range r.stack {
		switch function := n.(type) {
		case *ast.FuncDecl:
			has = function.Type.Results != nil
		case *ast.FuncLit:
			has = function.Type.Results != nil
		}
	}
	return has
}

// dropCall skips a function from string to string, such as a trim.
func (r *rewriter) dropCall(e ast.Expr) {
	call, ok := e.(*ast.CallExpr)
	if !ok || len(call.Args) != 1 {
		return
	}
	text := types.NewTuple(types.NewParam(token.NoPos, nil, "", types.Typ[types.String]))
	if !types.Identical(r.pkg.TypesInfo.TypeOf(call.Fun), types.NewSignatureType(nil, nil, nil, text, text, false)) {
		return
	}
	// Dropping the statement is the same mutant.
	if a, ok := r.parent().(*ast.AssignStmt); ok && a.Tok == token.ASSIGN && r.text(a.Lhs[0]) == r.text(call.Args[0]) {
		return
	}
	id := r.add(Statement, call, "skip the call in "+r.text(call), "")
	r.insert(call.Pos(), "mutantProbe.Apply("+strconv.Itoa(id)+", ")
	r.replace(call.Lparen, 1, ",")
}
