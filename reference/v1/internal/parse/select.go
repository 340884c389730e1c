package parse

import "golang.org/x/net/html/atom"

// The modes of select, which the standard has since dropped (clause parse.select).

func (p *parser) openSelect() {
	p.insertInline()
	switch p.mode {
	case inTable, inCaption, inTableBody, inRow, inCell:
		p.mode = inSelectInTable
	default:
		p.mode = inSelect
	}
}

func (p *parser) inSelect() outcome {
	switch {
	case p.kind == text:
		p.insertText(p.dropNUL(p.data))
	case p.starts(atom.Option):
		p.popIf(atom.Option)
		p.insert()
	case p.starts(atom.Optgroup):
		p.popIf(atom.Option)
		p.popIf(atom.Optgroup)
		p.insert()
	case p.starts(atom.Hr) && !p.domino: // clause reparse.select-rule
		p.popIf(atom.Option)
		p.popIf(atom.Optgroup)
		p.insertVoid()
	case p.ends(atom.Option):
		p.popIf(atom.Option)
	case p.ends(atom.Optgroup):
		if p.current != p.root && p.current.outer.tag == atom.Optgroup {
			p.popIf(atom.Option)
		}
		p.popIf(atom.Optgroup)
	case p.starts(atom.Select), p.ends(atom.Select):
		p.closeSelect()
	case p.starts(atom.Input), p.starts(atom.Keygen), p.starts(atom.Textarea):
		return outcome(p.closeSelect())
	case p.starts(atom.Html), p.starts(atom.Script), p.starts(atom.Template), p.ends(atom.Template), p.kind == endOfFile:
		return p.inBody()
	}
	return done
}

func (p *parser) closeSelect() bool {
	closed := p.close(p.inScope(p.open("select")))
	if closed {
		p.resetMode()
	}
	return closed
}

func (p *parser) inSelectInTable() outcome {
	const closers = fosters | cell
	if p.startsAny(closers) || p.starts(atom.Caption) ||
		(p.endsAny(closers) || p.ends(atom.Caption)) && p.inTableScope(p.tag.open.last()) != nil {
		p.close(innerOf(p.open("select"), p.root))
		p.resetMode()
		return again
	}
	return p.inSelect()
}
