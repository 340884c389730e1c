package schema

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"
)

// addEntries registers one mutant for every width entries, and returns the first number.
func (r *rewriter) addEntries(entries []ast.Expr, width int, format string) int {
	first := len(r.schema.Mutants)
	for entry := range slices.Chunk(entries, width) {
		r.add(Entry, entry[0], fmt.Sprintf(format, r.text(entry[0])), r.word(entry[0]))
	}
	return first
}

// literals spells the values of constants, and fails if one is no constant.
func (r *rewriter) literals(entries []ast.Expr) (values []string, ok bool) {
	for _, entry := range entries {
		if r.value(entry) == nil {
			return nil, false
		}
		values = append(values, r.value(entry).ExactString())
	}
	return values, true
}

// dropCases drops each entry of the case lists of a switch over constants.
func (r *rewriter) dropCases(statement ast.Stmt) {
	s, ok := statement.(*ast.SwitchStmt)
	if !ok || s.Tag == nil || !r.is(s.Tag, types.IsInteger|types.IsString) {
		return
	}
	var entries []ast.Expr
	for _, clause := range s.Body.List {
		entries = append(entries, clause.(*ast.CaseClause).List...)
	}
	values, constants := r.literals(entries)
	name, nameable := r.typeName(r.pkg.TypesInfo.TypeOf(s.Tag), s.Pos())
	if !constants || !nameable {
		return
	}
	none := `"\x00"`
	if r.is(s.Tag, types.IsInteger) {
		none = "0"
		for n := 1; slices.Contains(values, none); n++ {
			none = strconv.Itoa(n)
		}
	}
	r.wrap(s.Tag, "Miss(%d, %s, []%s{%s}, ", r.addEntries(entries, 1, "drop case %s"), none, name, strings.Join(values, ","))
}

// dropElements drops each entry of a slice or map literal.
func (r *rewriter) dropElements(e ast.Expr) {
	literal, ok := e.(*ast.CompositeLit)
	if !ok || len(literal.Elts) == 0 || operatorOf(r.parent()) == token.AND {
		return
	}
	if _, nameable := r.typeName(r.pkg.TypesInfo.TypeOf(e), e.Pos()); !nameable {
		return
	}
	var keys []ast.Expr
	for _, element := range literal.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			keys = append(keys, pair.Key)
		}
	}
	switch t := r.pkg.TypesInfo.TypeOf(e).Underlying().(type) {
	case *types.Slice:
		if keys == nil {
			r.wrap(e, "Without(%d, 1, ", r.addEntries(literal.Elts, 1, "drop entry %s"))
			r.spellType(literal)
		}
	case *types.Map:
		values, constants := r.literals(keys)
		if name, nameable := r.typeName(t.Key(), e.Pos()); constants && nameable {
			r.wrap(e, "WithoutKey(%d, []%s{%s}, ", r.addEntries(keys, 1, "drop entry %s"), name, strings.Join(values, ","))
			r.spellType(literal)
		}
	}
}

// spellType writes out the type that a nested literal may omit, and an argument may not.
func (r *rewriter) spellType(literal *ast.CompositeLit) {
	if literal.Type != nil {
		return
	}
	name, _ := r.typeName(r.pkg.TypesInfo.TypeOf(literal), literal.Pos())
	if pointed, ok := strings.CutPrefix(name, "*"); ok {
		name = "&" + pointed
	}
	// The type must touch its brace, whatever is wrapped around the literal later.
	if e := (edit{r.offset(literal.Pos()), 0, innermost, name}); !slices.Contains(r.edits, e) {
		r.edits = append(r.edits, e)
	}
}

// dropValue zeroes e if it is an entry of an array literal, or a field of a
// struct literal that is no constant.
func (r *rewriter) dropValue(e ast.Expr) {
	label, holder := e, r.stack[len(r.stack)-1]
	if pair, ok := holder.(*ast.KeyValueExpr); ok && pair.Value == e {
		label, holder = pair.Key, r.stack[len(r.stack)-2]
	}
	literal, ok := holder.(*ast.CompositeLit)
	typed := r.pkg.TypesInfo.Types[e]
	if !ok || !typed.IsValue() || typed.IsNil() || isZero(typed.Value) {
		return
	}
	_, isArray := r.pkg.TypesInfo.TypeOf(literal).Underlying().(*types.Array)
	_, isSlice := r.pkg.TypesInfo.TypeOf(literal).Underlying().(*types.Slice)
	kind, change := Entry, "drop entry "
	if r.isStruct(literal) && label != e && typed.Value == nil {
		kind, change = Statement, "drop field "
	} else if !isArray && (!isSlice || label == e) {
		return
	}
	if name, ok := r.typeName(typed.Type, e.Pos()); ok {
		r.wrap(e, "Zero[%s](%d, ", name, r.add(kind, e, change+r.text(label), r.word(label)))
		if nested, ok := e.(*ast.CompositeLit); ok {
			r.spellType(nested)
		}
	}
}

func isZero(value constant.Value) bool {
	return value != nil && slices.Contains([]string{"0", `""`, "false"}, value.ExactString())
}

func (r *rewriter) isStruct(e ast.Expr) bool {
	t := r.pkg.TypesInfo.TypeOf(e).Underlying()
	if pointer, ok := t.(*types.Pointer); ok {
		t = pointer.Elem().Underlying()
	}
	_, ok := t.(*types.Struct)
	return ok
}

// variadic returns the arguments of a call that form a list of two or more.
func (r *rewriter) variadic(call *ast.CallExpr) []ast.Expr {
	signature, ok := r.pkg.TypesInfo.TypeOf(call.Fun).(*types.Signature)
	if !ok || !signature.Variadic() || len(call.Args) <= signature.Params().Len() || r.isCall(call, "Sprintf", "Fprintf", "Appendf") {
		return nil
	}
	return call.Args[signature.Params().Len()-1:]
}

// dropArguments drops each variadic argument, or each pair of a replacer.
func (r *rewriter) dropArguments(e ast.Expr) {
	call, ok := e.(*ast.CallExpr)
	if !ok || r.variadic(call) == nil {
		return
	}
	list, parameters := r.variadic(call), r.pkg.TypesInfo.TypeOf(call.Fun).(*types.Signature).Params()
	name, ok := r.typeName(parameters.At(parameters.Len()-1).Type(), e.Pos())
	if !ok {
		return
	}
	width := 1
	if r.isCall(call, "NewReplacer") {
		width = 2
	}
	first := r.addEntries(list, width, "drop argument %s")
	r.surround(list[0].Pos(), list[len(list)-1].End(), fmt.Sprintf("mutantProbe.Without(%d, %d, %s{", first, width, name), "})...")
}
