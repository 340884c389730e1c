// Package patch puts wrong code into a copy of the source, each piece behind a
// run-time switch, so that one build serves every mistake and any of them combine.
//
// An edit is anchored by a function and by text within it, never by a line number.
package patch

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// Edit is one change to one function, named as "package.Function".
type Edit struct {
	function, anchor, code string
	place                  place
}

type place int

const (
	atEntry place = iota
	before
	after
	instead
	expression
)

// Enter runs code at the start of a function.
func Enter(function, code string) Edit { return Edit{function, "", code, atEntry} }

// Before runs code before the one innermost statement whose text holds anchor.
func Before(function, anchor, code string) Edit { return Edit{function, anchor, code, before} }

// After runs code after such a statement.
func After(function, anchor, code string) Edit { return Edit{function, anchor, code, after} }

// Instead runs code in place of such a statement, which must declare nothing.
func Instead(function, anchor, code string) Edit { return Edit{function, anchor, code, instead} }

// Skip leaves out such a statement.
func Skip(function, anchor string) Edit { return Instead(function, anchor, "") }

// Swap gives each expression that reads as anchor the value of code, which must have its very type.
func Swap(function, anchor, code string) Edit { return Edit{function, anchor, code, expression} }

// insertion is text to put at an offset. No insertion adds a line.
type insertion struct {
	offset, order int
	text          string
}

// file is a parsed source file, and what is to be inserted into it.
type file struct {
	path       string
	source     []byte
	syntax     *ast.File
	positions  *token.File
	insertions []insertion
	switches   string // declarations for the end of the file
}

func (f *file) text(n ast.Node) string {
	return oneLine(string(f.source[f.positions.Offset(n.Pos()):f.positions.Offset(n.End())]))
}

func oneLine(code string) string { return strings.Join(strings.Fields(code), " ") }

// surround puts text on both sides of a range. Of two around the same range, the later is inside.
func (f *file) surround(from, to token.Pos, opening, closing string) {
	start, end := f.positions.Offset(from), f.positions.Offset(to)
	outwards := (end-start)*1000 - len(f.insertions)
	f.insertions = append(f.insertions, insertion{start, 1<<30 - outwards, opening}, insertion{end, outwards - 1<<29, closing})
}

// apply makes the edit, under the Boolean variable called on.
func (f *file) apply(e Edit, function *ast.FuncDecl, on string) error {
	guarded := fmt.Sprintf("if %s {%s}", on, strings.NewReplacer("{\n", "{", "\n", ";").Replace(e.code))
	if e.place == atEntry {
		f.surround(function.Body.Lbrace+1, function.Body.Rbrace, guarded+";", "")
		return nil
	}
	found := f.find(e, function)
	if len(found) == 0 || len(found) > 1 && e.place != expression {
		return fmt.Errorf("%s: %s has %d places that match %q, and the edit needs one", f.path, e.function, len(found), e.anchor)
	}
	for _, n := range found {
		switch e.place {
		case before:
			f.surround(n.Pos(), n.End(), guarded+";", "")
		case after:
			f.surround(n.Pos(), n.End(), "", ";"+guarded)
		case instead:
			f.surround(n.Pos(), n.End(), guarded+" else {", "}")
		default:
			f.surround(n.Pos(), n.End(), fmt.Sprintf("habit.Swap(%s, func() any { return %s }, ", on, e.code), ")")
		}
	}
	return nil
}

func (f *file) find(e Edit, function *ast.FuncDecl) (found []ast.Node) {
	ast.PreorderStack(function.Body, nil, func(n ast.Node, stack []ast.Node) bool {
		if !strings.Contains(f.text(n), oneLine(e.anchor)) {
			return false
		}
		switch _, isExpression := n.(ast.Expr); {
		case e.place == expression && isExpression && f.text(n) == oneLine(e.anchor):
			found = append(found, n)
			return false
		case e.place != expression && isListed(n, stack):
			found = append(slices.DeleteFunc(found, func(outer ast.Node) bool { return outer.End() >= n.End() }), n)
		}
		return true
	})
	return found
}

// isListed reports whether n is a statement beside which another may stand.
func isListed(n ast.Node, stack []ast.Node) bool {
	_, isStatement := n.(ast.Stmt)
	_, isCase := n.(*ast.CaseClause)
	if !isStatement || isCase || len(stack) == 0 {
		return false
	}
	switch stack[len(stack)-1].(type) {
	case *ast.BlockStmt, *ast.CaseClause:
		return true
	}
	return false
}

func (f *file) patched() []byte {
	f.addImports()
	slices.SortStableFunc(f.insertions, func(a, b insertion) int {
		return slices.Compare([]int{a.offset, a.order}, []int{b.offset, b.order})
	})
	var out bytes.Buffer
	done := 0
	for _, i := range f.insertions {
		out.Write(f.source[done:i.offset])
		out.WriteString(i.text)
		done = i.offset
	}
	return slices.Concat(out.Bytes(), f.source[done:], []byte(f.switches))
}
