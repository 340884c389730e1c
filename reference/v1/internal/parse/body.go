package parse

import (
	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

func (p *parser) inBody() outcome {
	switch p.kind {
	case text:
		if s := p.dropNUL(p.data); s != "" {
			p.reopenFormatting() // clause tree.reopen
			p.insertText(s)
			p.framesetOK = p.framesetOK && p.isSpace(s) // clause tree.frameset
		}
	case startTag:
		p.startInBody()
	case endTag:
		p.endInBody()
	default:
		return outcome(p.closeTemplate()) // clause tree.template
	}
	return done
}

// afterBody is also the mode "after after body" (clause tree.after-body).
func (p *parser) afterBody() outcome {
	switch {
	case p.kind == endOfFile:
	case p.kind == text && p.isSpace(p.data), p.starts(atom.Html):
		return p.inBody()
	case p.ends(atom.Html) && p.mode == afterBody:
		p.mode = afterAfterBody
	default:
		return p.switchTo(inBody)
	}
	return done
}

// body returns the second element of the stack if it is a body, and otherwise nil.
func (p *parser) body() *element {
	if e := p.root.inner; e != nil && e.tag == atom.Body {
		return e
	}
	return nil
}

// isBlock reports whether the token names a plain block. domino predates search (clause reparse.search).
func (p *parser) isBlock() bool {
	return p.tag.is(block) && (!p.domino || p.tag.atom != atom.Search)
}

func (p *parser) startInBody() {
	p.framesetOK = p.framesetOK && !p.forbidsFrameset() // clause tree.frameset
	switch {
	case p.isBlock(): // clause tree.paragraphs
		p.closeParagraph()
		if p.tag.atom == atom.Menu { // clause reparse.menuitem
			p.closeMenuitem()
		}
		p.insert()
	case p.tag.is(formats): // clause tree.reopen
		p.closeUnnestable() // clause tree.nested-links
		p.insertFormatting()
	case p.tag.is(heading): // clause tree.paragraphs
		p.closeParagraph()
		if p.target().is(heading) {
			p.pop()
		}
		p.insert()
	case p.tag.is(belongsInHead): // clause tree.head
		p.insertHeadContent()
	case p.tag.is(tablePart): // clause tree.void
	default:
		p.startOtherInBody()
	}
}

func (p *parser) forbidsFrameset() bool { // clause tree.frameset
	switch p.tag.atom {
	case atom.Applet, atom.Area, atom.Br, atom.Button, atom.Dd, atom.Dt, atom.Embed, atom.Hr,
		atom.Iframe, atom.Image, atom.Img, atom.Keygen, atom.Li, atom.Listing, atom.Marquee,
		atom.Object, atom.Pre, atom.Select, atom.Table, atom.Textarea, atom.Wbr, atom.Xmp:
		return true
	}
	return p.tag.atom == atom.Input && !p.isHiddenInput()
}

func (p *parser) isHiddenInput() bool { // clause tree.frameset
	return ecma.LowerASCII(lookup(p.attr, "type")) == "hidden"
}

func (p *parser) startOtherInBody() {
	switch p.tag.atom {
	case atom.Head, atom.Frame: // clause tree.void
	case atom.Html: // clause parse.repeated-root
		if p.open("template") == nil {
			p.mergeAttributes(p.root.node)
		}
	case atom.Body: // clause parse.repeated-root
		if body := p.body(); body != nil && p.open("template") == nil {
			p.mergeAttributes(body.node)
			p.framesetOK = false // clause tree.frameset
		}
	case atom.Frameset: // clause tree.frameset
		p.replaceBody()

	case atom.Li, atom.Dd, atom.Dt: // clause tree.list-items
		p.closeItem()
		p.closeParagraph() // clause tree.paragraphs
		p.insert()
	case atom.Pre, atom.Listing: // clause tree.paragraphs
		p.closeParagraph()
		p.insert()
		p.skipNewline = true // clause token.newlines
	case atom.Plaintext: // clause token.raw-text
		p.closeParagraph() // clause tree.paragraphs
		p.insert()
		p.plaintext = true
	case atom.Form: // clause tree.forms
		p.openForm()
	case atom.Table: // clause tree.table-structure
		if !p.quirks { // clause parse.quirks
			p.closeParagraph()
		}
		p.insert()
		p.mode = inTable

	case atom.Hr: // clause tree.void
		p.closeParagraph() // clause tree.paragraphs
		p.closeMenuitem()  // clause reparse.menuitem
		p.insertVoid()
	case atom.Image: // clause tree.void
		p.tag = p.name("img")
		fallthrough
	case atom.Area, atom.Br, atom.Embed, atom.Img, atom.Input, atom.Keygen, atom.Wbr: // clause tree.void
		p.reopenFormatting() // clause tree.reopen
		p.insertVoid()
	case atom.Param, atom.Source, atom.Track: // clause tree.void
		p.insertVoid()

	case atom.Xmp: // clause token.raw-text
		p.closeParagraph()   // clause tree.paragraphs
		p.reopenFormatting() // clause tree.reopen
		p.insertRawText()
	case atom.Iframe, atom.Noembed, atom.Textarea: // clause token.raw-text
		p.insertRawText()
	case atom.Noscript: // clause parse.fragment
		if p.fragment {
			p.insertRawText()
		} else { // clause parse.document
			p.insertInline()
		}

	case atom.Applet, atom.Marquee, atom.Object: // clause tree.reopen
		p.insertInline()
		p.formatting.markers++
	case atom.Button: // clause tree.end-tags
		p.close(p.inScope(p.tag.open.last()))
		p.insertInline()
	case atom.Select: // clause parse.select
		p.openSelect()
	case atom.Optgroup, atom.Option: // clause tree.end-tags
		p.popIf(atom.Option)
		p.insertInline()
	case atom.Menuitem: // clause reparse.menuitem
		p.closeMenuitem()
		p.insertInline()
	case atom.Rb, atom.Rtc: // clause tree.ruby
		p.insertRubyPart(atom.Ruby)
	case atom.Rp, atom.Rt: // clause tree.ruby
		p.insertRubyPart(atom.Rtc)
	case atom.Math: // clause tree.foreign
		p.reopenFormatting() // clause tree.reopen
		p.insertForeign(tree.MathML)
	case atom.Svg: // clause tree.foreign
		p.reopenFormatting() // clause tree.reopen
		p.insertForeign(tree.SVG)
	default:
		p.insertInline()
	}
}

func (p *parser) insertInline() {
	p.reopenFormatting() // clause tree.reopen
	p.insert()
}

// closeItem closes the list item that the token replaces (clause tree.list-items).
func (p *parser) closeItem() {
	e := p.innermost(boundsItem)
	if p.tag.atom == atom.Li && e.tag == atom.Li || p.tag.atom != atom.Li && (e.tag == atom.Dd || e.tag == atom.Dt) {
		p.close(e)
	}
}

// closeUnnestable ends an earlier a or nobr before another (clause tree.nested-links).
func (p *parser) closeUnnestable() {
	switch p.tag.atom {
	case atom.A:
		earlier := p.formatting.find(p.tag)
		if earlier == nil {
			return
		}
		node := earlier.element.node
		if p.adopt(); earlier.element.node == node {
			p.formatting.remove(earlier)
			p.remove(earlier.element)
		}
	case atom.Nobr:
		p.reopenFormatting()
		if p.inScope(p.tag.open.last()) != nil {
			p.adopt()
		}
	}
}

// closeMenuitem follows a rule that the standard has dropped (clause reparse.menuitem).
func (p *parser) closeMenuitem() {
	if p.domino {
		p.popIf(atom.Menuitem)
	}
}

// insertRubyPart closes earlier parts up to the host (clause tree.ruby).
func (p *parser) insertRubyPart(host atom.Atom) {
	if p.inScope(p.open("ruby")) != nil {
		p.closeImplied(host)
	}
	p.insert()
}
