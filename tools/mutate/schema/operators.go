package schema

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
)

// operators gives each operator's mutant, and the function of probe that does both.
var operators = map[token.Token]struct {
	mutated  token.Token
	function string
}{
	token.LSS: {token.LEQ, "Less"},
	token.LEQ: {token.LSS, "AtMost"},
	token.GTR: {token.GEQ, "Greater"},
	token.GEQ: {token.GTR, "AtLeast"},
	token.ADD: {token.SUB, "Add"},
	token.SUB: {token.ADD, "Subtract"},
	token.MUL: {token.QUO, "Multiply"},
	token.QUO: {token.MUL, "Divide"},
}

func (r *rewriter) mutateOperator(e ast.Expr) {
	b, ok := e.(*ast.BinaryExpr)
	if !ok {
		return
	}
	operator, ok := operators[b.Op]
	if !ok || !r.is(b.X, types.IsNumeric) {
		return
	}
	// Moving the constant by one is the same mutant.
	if isOrdering(b.Op) && r.is(b.X, types.IsInteger) && (r.value(b.X) != nil || r.value(b.Y) != nil) {
		return
	}
	id := r.add(Operator, b, fmt.Sprintf("%s → %s in %s", b.Op, operator.mutated, r.text(b)), "")
	r.wrap(b, "%s(%d, ", operator.function, id)
	r.replace(b.OpPos, len(b.Op.String()), ",")
}

// mutateAssignment exchanges += and -=.
func (r *rewriter) mutateAssignment(s ast.Stmt) {
	a, ok := s.(*ast.AssignStmt)
	if !ok || a.Tok != token.ADD_ASSIGN && a.Tok != token.SUB_ASSIGN || !r.is(a.Lhs[0], types.IsNumeric) {
		return
	}
	if name, ok := r.typeName(r.pkg.TypesInfo.TypeOf(a.Lhs[0]), a.Pos()); ok {
		r.wrap(a.Rhs[0], "Negate[%s](%d, ", name, r.add(Operator, a, "other sign in "+r.text(a), ""))
	}
}

func isOrdering(op token.Token) bool {
	return op == token.LSS || op == token.LEQ || op == token.GTR || op == token.GEQ
}

func isLogical(op token.Token) bool { return op == token.LAND || op == token.LOR }

// operatorOf returns the operator of a unary or binary expression.
func operatorOf(n ast.Node) token.Token {
	switch n := n.(type) {
	case *ast.BinaryExpr:
		return n.Op
	case *ast.UnaryExpr:
		return n.Op
	}
	return token.ILLEGAL
}

// forceCondition makes a condition always true or always false. An operand of
// && or || gets the value that drops it.
func (r *rewriter) forceCondition(e ast.Expr) {
	t, _ := r.pkg.TypesInfo.Types[e].Type.(*types.Basic)
	if _, parentheses := e.(*ast.ParenExpr); parentheses || t == nil || t.Info()&types.IsBoolean == 0 {
		return
	}
	for _, value := range r.forcedValues(e) {
		id := r.add(Condition, e, fmt.Sprintf("%s → %t", r.text(e), value), r.word(e))
		r.wrap(e, "Force(%d, %t, ", id, value)
	}
}

func (r *rewriter) forcedValues(e ast.Expr) []bool {
	own, outer := operatorOf(e), operatorOf(r.parent())
	switch r.parent().(type) {
	case *ast.ForStmt:
		return []bool{false}
	case *ast.IfStmt, *ast.CaseClause:
	default:
		if isLogical(outer) && own != outer {
			return []bool{outer == token.LAND}
		}
		if own == token.ILLEGAL || isLogical(outer) || outer == token.NOT {
			return nil
		}
	}
	if isLogical(own) {
		// The mutants of the operands lie on the way to the other value.
		return []bool{own == token.LOR}
	}
	return []bool{true, false}
}
