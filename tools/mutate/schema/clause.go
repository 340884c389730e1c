package schema

import (
	"bytes"
	"cmp"
	"go/ast"
	"go/token"
	"regexp"
	"slices"

	"golang.org/x/tools/go/ast/astutil"
)

var namePattern = regexp.MustCompile(`[\w-]+(\.[\w-]+)+`)

// citations are the clauses that the comments of one file name. Each comment cites the first that it names.
type citations struct {
	atEnd, above map[int]string // by the line that the comment ends, or stands right above
	ofFile       string         // from a comment before the first declaration other than imports
}

func (r *rewriter) line(pos token.Pos) int { return r.pkg.Fset.Position(pos).Line }

func (r *rewriter) readCitations() {
	r.cited = citations{atEnd: map[int]string{}, above: map[int]string{}}
	first := r.file.FileEnd
	for _, declaration := range r.file.Decls {
		if d, ok := declaration.(*ast.GenDecl); !ok || d.Tok != token.IMPORT {
			first = min(first, declaration.Pos())
		}
	}
	for _, comment := range r.file.Comments {
		names := namePattern.FindAllString(comment.Text(), -1)
		i := slices.IndexFunc(names, func(name string) bool { return r.labels[name] })
		if i < 0 {
			continue
		}
		start, below := r.pkg.Fset.Position(comment.Pos()), r.line(comment.End())+1
		switch code := bytes.TrimSpace(r.source[start.Offset-start.Column+1 : start.Offset]); {
		case len(code) > 0:
			r.cited.atEnd[start.Line] = names[i]
		case below < r.line(first):
			r.cited.ofFile = cmp.Or(r.cited.ofFile, names[i])
		default:
			r.cited.above[below] = names[i]
		}
	}
}

// nearestCitation looks beside and above the first line of n, and then of each node around it.
func (r *rewriter) nearestCitation(n ast.Node) string {
	path, _ := astutil.PathEnclosingInterval(r.file, n.Pos(), n.End())
	for _, around := range path {
		line := r.line(around.Pos())
		if clause := cmp.Or(r.cited.atEnd[line], r.cited.above[line]); clause != "" {
			return clause
		}
	}
	return ""
}

// citeConstants notes the clause that the declaration of each constant cites.
func (r *rewriter) citeConstants() {
	for n := range ast.Preorder(r.file) {
		if d, ok := n.(*ast.GenDecl); ok && d.Tok == token.CONST {
			for _, spec := range d.Specs {
				for _, name := range spec.(*ast.ValueSpec).Names {
					r.constants[r.pkg.TypesInfo.Defs[name]] = r.nearestCitation(name)
				}
			}
		}
	}
}

// clause names the clause that a change to n breaks.
func (r *rewriter) clause(n ast.Node) string {
	name, _ := n.(*ast.Ident)
	if qualified, ok := n.(*ast.SelectorExpr); ok {
		name = qualified.Sel
	}
	return cmp.Or(r.constants[r.pkg.TypesInfo.Uses[name]], r.nearestCitation(n), r.cited.ofFile)
}
