package parse

import "golang.org/x/net/html/atom"

// The modes of tables (clauses tree.table-structure and tree.table-ends).

// orTemplate returns the innermost of e, a template and the root.
func (p *parser) orTemplate(e *element) *element {
	return innerOf(innerOf(e, p.open("template")), p.root)
}

// clearTo clears the stack back to the context of e.
func (p *parser) clearTo(e *element) { p.popInside(p.orTemplate(e)) }

// isStrayEndTag reports whether the token is an end tag that a table mode ignores unless it has a rule for it (clause tree.table-ends).
func (p *parser) isStrayEndTag() bool {
	return p.endsAny(tablePart) || p.ends(atom.Body) || p.ends(atom.Html)
}

func (p *parser) inTable() outcome {
	switch {
	case p.kind == text && p.current.is(fosters) && p.isSpace(p.dropNUL(p.data)): // clause tree.foster
		p.insertText(p.dropNUL(p.data))
	case p.startsAny(tablePart):
		return p.openTablePart()
	case p.starts(atom.Table), p.ends(atom.Table): // clause tree.table-ends
		if p.close(p.inTableScope(p.tag.open.last())) {
			p.resetMode()
			return p.kind == startTag
		}
	case p.starts(atom.Style), p.starts(atom.Script), p.starts(atom.Template): // clause tree.foster
		p.insertHeadContent()
	case p.starts(atom.Input) && p.isHiddenInput(): // clause tree.foster
		p.insertVoid()
	case p.starts(atom.Form):
		if p.form == nil && p.open("template") == nil {
			p.form = p.insert()
			p.pop()
		}
	case !p.isStrayEndTag(): // clause tree.foster
		return p.fostered()
	}
	return done
}

func (p *parser) openTablePart() outcome {
	p.clearTo(p.open("table"))
	switch p.tag.atom {
	case atom.Col:
		p.insertImplied("colgroup")
		return p.switchTo(inColumnGroup)
	case atom.Td, atom.Th, atom.Tr:
		p.insertImplied("tbody")
		return p.switchTo(inTableBody)
	case atom.Caption:
		p.formatting.markers++ // clause tree.reopen
	}
	p.insert()
	p.resetMode()
	return done
}

func (p *parser) inCaption() outcome {
	switch {
	case p.startsAny(tablePart), p.ends(atom.Table), p.ends(atom.Caption):
		if p.close(p.inTableScope(p.open("caption"))) {
			p.formatting.clearToMarker() // clause tree.reopen
			return p.switchTo(inTable)
		}
	case !p.isStrayEndTag(): // clause tree.table-ends
		return p.inBody()
	}
	return done
}

func (p *parser) inColumnGroup() outcome {
	switch {
	case p.keepSpaces(), p.ends(atom.Col):
	case p.starts(atom.Col):
		p.insertVoid()
	case p.starts(atom.Html), p.starts(atom.Template), p.ends(atom.Template), p.kind == endOfFile:
		return p.inBody()
	case p.current.tag == atom.Colgroup:
		p.pop()
		return p.switchTo(inTable)
	case p.kind == text && !p.domino:
		p.insertText(p.onlySpaces())
	}
	return done
}

func (p *parser) inTableBody() outcome {
	var closing *element
	switch {
	case p.starts(atom.Tr):
		p.clearTo(p.innermost(section))
		p.insert()
		p.mode = inRow
		return done
	case p.startsAny(cell):
		p.clearTo(p.innermost(section))
		p.insertImplied("tr")
		return p.switchTo(inRow)
	case p.startsAny(tablePart), p.ends(atom.Table):
		closing = p.innermost(section)
	case p.endsAny(section): // clause tree.table-ends
		closing = p.tag.open.last()
	default:
		return p.inTable()
	}
	if p.inTableScope(closing) == nil {
		return done
	}
	p.clearTo(p.innermost(section))
	p.pop()
	return p.switchTo(inTable)
}

func (p *parser) inRow() outcome {
	var closes bool
	switch {
	case p.startsAny(cell):
		p.clearTo(p.open("tr"))
		p.insert()
		p.formatting.markers++ // clause tree.reopen
		p.mode = inCell
	case p.startsAny(tablePart), p.ends(atom.Table), p.ends(atom.Tr):
		closes = p.inTableScope(p.open("tr")) != nil
	case p.endsAny(section): // clause tree.table-ends
		// jsdom is content with a row (clause parse.section-end).
		closes = p.inTableScope(p.tag.open.last()) != nil || !p.domino && p.inTableScope(p.open("tr")) != nil
	default:
		return p.inTable()
	}
	if !closes {
		return done
	}
	p.clearTo(p.open("tr"))
	p.pop()
	return p.switchTo(inTableBody)
}

func (p *parser) inCell() outcome {
	var closing *element
	switch {
	case p.startsAny(tablePart):
		closing = p.innermost(cell)
	case p.endsAny(cell): // clause tree.table-ends
		if p.close(p.inTableScope(p.tag.open.last())) {
			p.formatting.clearToMarker() // clause tree.reopen
			p.mode = inRow
		}
	case p.endsAny(fosters): // clause tree.table-ends
		closing = p.tag.open.last()
	case !p.isStrayEndTag(): // clause tree.table-ends
		return p.inBody()
	}
	if p.inTableScope(closing) == nil {
		return done
	}
	p.close(innerOf(p.innermost(cell), p.root))
	p.formatting.clearToMarker() // clause tree.reopen
	return p.switchTo(inRow)
}
