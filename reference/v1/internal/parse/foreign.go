package parse

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
	"github.com/canoncheck/canoncheck/reference/v1/internal/unidata"
)

// SVG and MathML (clauses tree.foreign and tree.integration-points).

const holdsHTML = htmlElement | textPoint | htmlPoint

// allowsCDATA is for jsdom false at integration points too (clause token.cdata).
func (p *parser) allowsCDATA() bool {
	return p.current != nil && (!p.current.is(holdsHTML) || p.domino && !p.current.is(htmlElement))
}

func (p *parser) isForeignToken() bool {
	e := p.current
	switch {
	case e == nil, e.is(htmlElement), p.kind == endOfFile:
		return false
	case p.kind != text && p.kind != startTag:
		return true
	case e.is(textPoint): // clause tree.integration-points
		return p.starts(atom.Mglyph) || p.starts(atom.Malignmark)
	case p.starts(atom.Svg): // clause tree.integration-points
		return !e.is(special) // which leaves annotation-xml and the HTML integration points
	}
	return !e.is(htmlPoint) // clause tree.integration-points
}

var nulRun = regexp.MustCompile("\x00+") // clause token.nul

func (p *parser) inForeignContent() outcome {
	switch {
	case p.kind == text:
		p.framesetOK = p.framesetOK && p.isSpace(p.dropNUL(p.data)) // clause tree.frameset
		if strings.Contains(p.data, "\x00") && !p.domino {          // clause token.nul
			p.data = nulRun.ReplaceAllLiteralString(p.data, "\x00")
		}
		p.insertText(p.replaceNUL(p.data))
	case p.kind == comment:
		p.current.node.Append(p.newNode(tree.Comment, p.data))
	case p.breaksOut():
		for !p.current.is(holdsHTML) {
			p.pop()
		}
		return p.inMode()
	case p.kind == startTag:
		p.insertForeign(p.current.node.Kind)
	case p.kind == endTag:
		bound := p.innermost(htmlElement)
		if !p.close(within(p.tag.foreign.last(), bound)) && bound != p.root {
			return p.inMode()
		}
	}
	return done
}

func (p *parser) breaksOut() bool {
	if p.starts(atom.Font) {
		return slices.ContainsFunc(p.attr, func(a tree.Attribute) bool {
			return a.Key == "color" || a.Key == "face" || a.Key == "size"
		})
	}
	// domino predates the rule for end tags (clause reparse.foreign-end-tags).
	return p.startsAny(leavesForeign) || !p.domino && (p.ends(atom.P) || p.ends(atom.Br))
}

func (p *parser) insertForeign(namespace tree.Kind) {
	n := p.insertVoid()
	n.Kind = namespace
	adjustCase(n)
	if p.domino { // clause reparse.bare-attributes
		for _, i := range p.bare {
			n.Attrs()[i].Val = namespaceOf[n.Attrs()[i].Key]
		}
	}
	if p.selfClosing {
		return
	}
	// Both libraries lower all of Unicode to match an end tag, which has only ASCII lowered.
	byName := &p.name(unidata.Lower(n.Data)).foreign
	p.noticeCase(n.Data)
	if p.domino {
		p.push(n, foreignClass(n), byName).tag = 0
	} else {
		// Clauses parse.foreign-names and parse.foreign-reset.
		e := p.push(n, foreignClass(n)|p.tag.class&(impliesEnd|setsMode|hostsSelect), byName)
		if n.Data == p.tag.text {
			p.tag.spelled.add(e)
		}
	}
}

func foreignClass(n *tree.Node) class { // clause tree.integration-points
	if n.Kind == tree.SVG {
		switch n.Tag {
		case atom.Desc, atom.ForeignObject, atom.Title:
			return scopeMarker | htmlPoint
		}
		return 0
	}
	switch n.Tag {
	case atom.Mi, atom.Mn, atom.Mo, atom.Ms, atom.Mtext:
		return scopeMarker | textPoint
	case atom.AnnotationXml:
		encoding := ecma.LowerASCII(n.Attr("encoding"))
		if encoding == "text/html" || encoding == "application/xhtml+xml" {
			return scopeMarker | htmlPoint
		}
		return scopeMarker
	}
	return 0
}
