package schema

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// edit puts text in place of cut bytes. No edit adds or removes a line, so that
// compiler errors and panics point into the real source.
type edit struct {
	offset, cut int
	order       int // among edits at one offset
	text        string
}

// innermost orders an edit after all others at its offset.
const innermost = 1 << 30

func (r *rewriter) offset(pos token.Pos) int { return r.pkg.Fset.Position(pos).Offset }

func (r *rewriter) replace(pos token.Pos, cut int, text string) {
	r.edits = append(r.edits, edit{r.offset(pos), cut, len(r.edits), text})
}

func (r *rewriter) insert(pos token.Pos, text string) { r.replace(pos, 0, text) }

// surround puts text on both sides of a range. Later calls go inside earlier ones.
func (r *rewriter) surround(from, to token.Pos, before, after string) {
	r.insert(from, before)
	r.edits = append(r.edits, edit{r.offset(to), 0, -len(r.edits), after})
}

// wrap makes n the last argument of a call of package probe.
func (r *rewriter) wrap(n ast.Node, format string, args ...any) {
	r.surround(n.Pos(), n.End(), "mutantProbe."+fmt.Sprintf(format, args...), ")")
}

func (r *rewriter) apply() []byte {
	slices.SortFunc(r.edits, func(a, b edit) int { return cmp.Or(a.offset-b.offset, a.order-b.order) })
	var out []byte
	done := 0
	for _, e := range r.edits {
		out = append(append(out, r.source[done:e.offset]...), e.text...)
		done = e.offset + e.cut
	}
	return append(out, r.source[done:]...)
}

// text is the source of n on one short line. It has no comments, so that a new citation changes no key.
func (r *rewriter) text(n ast.Node) string {
	const most = 60
	code, from := "", n.Pos()
	for _, comment := range r.file.Comments {
		if from <= comment.Pos() && comment.End() <= n.End() {
			code, from = code+string(r.source[r.offset(from):r.offset(comment.Pos())]), comment.End()
		}
	}
	code += string(r.source[r.offset(from):r.offset(n.End())])
	line := []rune(strings.Join(strings.Fields(code), " "))
	if len(line) > most {
		return string(line[:most]) + "…"
	}
	return string(line)
}
