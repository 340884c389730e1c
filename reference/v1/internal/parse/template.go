package parse

import "golang.org/x/net/html/atom"

// Templates are stripped, so what counts is where one ends (clause tree.template).

func (p *parser) openTemplate() {
	p.insert()
	p.formatting.markers++
	p.templateModes = append(p.templateModes, inTemplate)
	p.mode, p.framesetOK = inTemplate, false
}

// closeTemplate closes the innermost template, and reports whether there was one.
func (p *parser) closeTemplate() bool {
	if !p.close(p.open("template")) {
		return false
	}
	p.formatting.clearToMarker()
	p.templateModes = p.templateModes[:len(p.templateModes)-1]
	p.resetMode()
	return true
}

func (p *parser) inTemplate() outcome {
	switch {
	case p.kind == endTag && !p.ends(atom.Template):
		return done
	case p.kind != startTag, p.tag.is(belongsInHead):
		return p.inBody()
	}
	m := inBody
	switch {
	case p.tag.atom == atom.Col:
		m = inColumnGroup
	case p.tag.atom == atom.Tr:
		m = inTableBody
	case p.tag.is(cell):
		m = inRow
	case p.tag.is(tablePart):
		m = inTable
	}
	p.templateModes[len(p.templateModes)-1] = m
	return p.switchTo(m)
}

// resetMode is the standard's "reset the insertion mode appropriately".
func (p *parser) resetMode() {
	e := p.innermost(setsMode)
	switch {
	case e == p.root && p.fragment: // clause parse.fragment
		p.mode = inBody
	case e.tag == atom.Html && p.head == nil: // clause parse.foreign-reset
		p.mode = beforeHead
	case e.tag == atom.Template && len(p.templateModes) == 0: // clause parse.foreign-reset
		p.mode = lost
	case e.tag == atom.Template:
		p.mode = p.templateModes[len(p.templateModes)-1]
	case e.tag == atom.Select: // clause parse.select
		p.mode = inSelect
		if host := p.innermost(hostsSelect); host != nil && host.tag == atom.Table {
			p.mode = inSelectInTable
		}
	default: // clause tree.table-structure
		p.mode = modeInside[e.tag]
	}
}

var modeInside = map[atom.Atom]mode{ // clause tree.table-structure
	atom.Html:     afterHead, // clause tree.template
	atom.Head:     inHead,    // clause tree.template
	atom.Body:     inBody,
	atom.Frameset: inFrameset, // clause parse.foreign-reset
	atom.Table:    inTable,
	atom.Caption:  inCaption,
	atom.Colgroup: inColumnGroup,
	atom.Tbody:    inTableBody,
	atom.Tfoot:    inTableBody,
	atom.Thead:    inTableBody,
	atom.Tr:       inRow,
	atom.Td:       inCell,
	atom.Th:       inCell,
}
