package parse

import "golang.org/x/net/html/atom"

// endInBody handles an end tag (clause tree.end-tags).
func (p *parser) endInBody() {
	named := p.tag.open.last()
	switch p.tag.atom {
	case atom.P: // clause tree.paragraphs
		if !p.closeParagraph() {
			p.close(p.insertImplied("p"))
		}
	case atom.Li:
		p.close(within(named, p.innermost(boundsList)))
	case atom.Button, atom.Dd, atom.Dt, atom.Listing, atom.Pre:
		p.close(p.inScope(named))
	case atom.Applet, atom.Marquee, atom.Object:
		if p.close(p.inScope(named)) {
			p.formatting.clearToMarker() // clause tree.reopen
		}
	case atom.Br: // clause tree.void
		p.attr = nil
		p.startInBody()
	case atom.Form: // clause tree.forms
		p.closeForm()
	case atom.Template: // clause tree.template
		p.closeTemplate()
	case atom.Body, atom.Html: // clause tree.after-body
		if p.inScope(p.open("body")) != nil {
			p.mode = afterBody
			if p.tag.atom == atom.Html {
				p.mode = afterAfterBody
			}
		}
	default:
		switch {
		case p.isBlock():
			p.close(p.inScope(named))
		case p.tag.is(heading):
			p.close(p.inScope(p.innermost(heading)))
		case p.tag.is(formats): // clause tree.adoption
			p.adopt()
		default:
			p.closeOrdinary()
		}
	}
}

// closeOrdinary is the standard's "any other end tag", which for jsdom matches
// in any namespace (clause parse.foreign-names).
func (p *parser) closeOrdinary() {
	p.close(within(innerOf(p.tag.open.last(), p.tag.spelled.last()), p.innermost(special))) // clause tree.end-tags
}

// openForm opens a form unless one is unfinished (clause tree.forms).
func (p *parser) openForm() {
	inTemplate := p.open("template") != nil
	if p.form != nil && !inTemplate {
		return
	}
	p.closeParagraph()
	if form := p.insert(); !inTemplate {
		p.form = form
	}
}

func (p *parser) closeForm() { // clause tree.forms
	if p.open("template") != nil {
		p.close(p.inScope(p.tag.open.last()))
		return
	}
	form := p.form
	p.form = nil
	if form != nil && p.reaches(form, p.tag) {
		p.closeImplied(atom.Form)
		p.remove(form)
	}
}
