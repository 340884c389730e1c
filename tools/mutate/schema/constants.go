package schema

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// value is e's value, or nil if e is no constant.
func (r *rewriter) value(e ast.Expr) constant.Value { return r.pkg.TypesInfo.Types[e].Value }

// word guesses what an input must hold to reach the last constant in e.
func (r *rewriter) word(e ast.Expr) (word string) {
	for n := range ast.Preorder(e) {
		if part, ok := n.(ast.Expr); ok && r.value(part) != nil {
			if value := r.value(part); value.Kind() == constant.String {
				word = constant.StringVal(value)
			} else if name, ok := part.(*ast.SelectorExpr); ok {
				word = "<" + name.Sel.Name
			}
		}
	}
	return word
}

// mutateConstant changes a whole constant expression at one place where it is used.
func (r *rewriter) mutateConstant(e ast.Expr) {
	name, ok := r.typeName(r.pkg.TypesInfo.TypeOf(e), e.Pos())
	if !ok || r.isKey(e) || r.dropParts(e, name) || r.dropFlags(e, name) || r.onlyMatches(e) {
		return
	}
	context := ""
	switch parent := r.parent().(type) {
	case ast.Expr, *ast.AssignStmt, *ast.ReturnStmt:
		context = " in " + r.text(parent)
	}
	for _, mutated := range r.neighbours(e) {
		id := r.add(Constant, e, fmt.Sprintf("%s → %s%s", r.text(e), mutated, context), r.word(e))
		r.wrap(e, "Swap[%s](%d, %s, ", name, id, mutated)
	}
}

// isKey reports whether e is a key of a literal, or an entry of a case list.
func (r *rewriter) isKey(e ast.Expr) bool {
	switch parent := r.parent().(type) {
	case *ast.KeyValueExpr:
		return parent.Key == e
	case *ast.CaseClause:
		return true
	}
	return false
}

// onlyMatches reports whether another value for e would do no more than to
// drop a table entry or force a condition, which are mutants already.
func (r *rewriter) onlyMatches(e ast.Expr) bool {
	if op := operatorOf(r.parent()); op == token.EQL || op == token.NEQ {
		return true
	}
	switch parent := r.parent().(type) {
	case *ast.CompositeLit:
		return !r.isStruct(parent)
	case *ast.CallExpr:
		return slices.Contains(r.variadic(parent), e)
	case *ast.KeyValueExpr:
		return r.is(e, types.IsBoolean) && !r.isStruct(r.stack[len(r.stack)-2].(ast.Expr))
	}
	return false
}

// neighbours returns Go literals for the mutants of the constant e.
func (r *rewriter) neighbours(e ast.Expr) []string {
	value := r.value(e)
	_, enumerated := r.pkg.TypesInfo.TypeOf(e).(*types.Named)
	switch {
	case r.is(e, types.IsBoolean):
		return []string{strconv.FormatBool(!constant.BoolVal(value))}
	case r.is(e, types.IsString) && constant.StringVal(value) == "":
		return []string{`"x"`}
	case r.is(e, types.IsString):
		return []string{`""`}
	case r.is(e, types.IsFloat):
		x, _ := constant.Float64Val(value)
		step := 0.01
		if x == math.Trunc(x) {
			step = max(1, x/1e9)
		}
		return []string{fmt.Sprintf("%.12g", x+step), fmt.Sprintf("%.12g", x-step)}
	case !r.is(e, types.IsInteger):
		return nil
	case enumerated && constant.Sign(value) != 0:
		return []string{"0"}
	}
	return r.integerNeighbours(e)
}

func (r *rewriter) integerNeighbours(e ast.Expr) []string {
	n, exact := constant.Int64Val(r.value(e))
	if !exact {
		return nil
	}
	bits := 8 * r.pkg.TypesSizes.Sizeof(types.Default(r.pkg.TypesInfo.TypeOf(e)))
	if !r.is(e, types.IsUnsigned) {
		bits--
	}
	var literals []string
	if n < 1<<min(bits, 63)-1 {
		literals = append(literals, strconv.FormatInt(n+1, 10))
	}
	// One below an index of 0, or below the -1 for "none", tests nothing.
	if n > 0 || n < -1 && n > -1<<min(bits, 63) || n == 0 && r.boundsSignedValue() {
		literals = append(literals, strconv.FormatInt(n-1, 10))
	}
	return literals
}

// boundsSignedValue reports whether the parent is x > 0 or x <= 0, for an x that may be negative.
func (r *rewriter) boundsSignedValue() bool {
	b, ok := r.parent().(*ast.BinaryExpr)
	return ok && (b.Op == token.GTR || b.Op == token.LEQ) && !r.is(b.X, types.IsUnsigned) && !r.isCall(b.X, "len", "Len")
}

var (
	wordPattern      = regexp.MustCompile(`[^\s|]+[\s|]*`)
	characterPattern = regexp.MustCompile(`(?s).`)
)

// dropParts drops each word of a string that is a list of keywords, or each
// character of one that is a set of characters.
func (r *rewriter) dropParts(e ast.Expr, typeName string) bool {
	if !r.is(e, types.IsString) {
		return false
	}
	text := constant.StringVal(r.value(e))
	var parts [][]int
	switch {
	case r.isCharacterSet(e):
		parts = characterPattern.FindAllStringIndex(text, -1)
	case r.atStartUp() || r.isCall(r.parent(), "Fields", "FieldsSeq"):
		parts = wordPattern.FindAllStringIndex(text, -1)
	}
	if r.isCall(r.parent(), "MustCompile") {
		parts = slices.DeleteFunc(parts, func(part []int) bool {
			_, err := regexp.Compile(text[:part[0]] + text[part[1]:])
			return err != nil
		})
	}
	if len(parts) < 2 {
		return false
	}
	first, bounds := len(r.schema.Mutants), ""
	for _, part := range parts {
		word := text[part[0]:part[1]]
		if len(word) > 1 {
			word = strings.TrimRight(word, " \t\r\n|")
		}
		r.add(Entry, e, "drop "+strconv.QuoteToASCII(word), word)
		bounds += fmt.Sprintf("%d,%d,", part[0], part[1])
	}
	r.wrap(e, "Blank[%s](%d, []int{%s}, ", typeName, first, bounds)
	return true
}

func (r *rewriter) isCharacterSet(e ast.Expr) bool {
	call, ok := r.parent().(*ast.CallExpr)
	if !ok || len(call.Args) != 2 {
		return false
	}
	if call.Args[0] == e {
		return r.isCall(call, "IndexByte", "IndexRune", "ContainsRune")
	}
	return r.isCall(call, "ContainsAny", "IndexAny", "LastIndexAny", "Trim", "TrimLeft", "TrimRight")
}

// atStartUp reports whether the node is in a package-level initializer or in init.
func (r *rewriter) atStartUp() bool {
	function, ok := r.stack[1].(*ast.FuncDecl)
	return !ok || function.Name.Name == "init"
}

// dropFlags drops each operand of a constant a | b | c.
func (r *rewriter) dropFlags(e ast.Expr, typeName string) bool {
	var flags []ast.Expr
	rest := ast.Unparen(e)
	for operatorOf(rest) == token.OR {
		b := rest.(*ast.BinaryExpr)
		flags, rest = append(flags, b.Y), b.X
	}
	if flags == nil {
		return false
	}
	for _, flag := range append(flags, rest) {
		id := r.add(Entry, flag, fmt.Sprintf("drop %s from %s", r.text(flag), r.text(r.parent())), "")
		r.wrap(e, "Swap[%s](%d, %s, ", typeName, id, constant.BinaryOp(r.value(e), token.AND_NOT, r.value(flag)).ExactString())
	}
	return true
}
