package parse

import (
	"strings"

	"golang.org/x/net/html/atom"
)

// The modes before the body (clauses tree.implied-structure and tree.head).

var spacesAndCR = setOf(whitespace + "\r") // clause reparse.standard

// spaces is whitespace to tree construction. jsdom leaves out the carriage
// return, which only a reference can give (clause parse.carriage-return).
func (p *parser) spaces() *byteSet {
	if p.domino {
		return spacesAndCR
	}
	return spaces
}

func (p *parser) isSpace(s string) bool { return while(s, p.spaces()) == len(s) }

// onlySpaces returns the whitespace characters of the token.
func (p *parser) onlySpaces() string {
	return strings.Map(func(r rune) rune {
		if p.isSpace(string(r)) {
			return r
		}
		return -1
	}, p.data)
}

// dropSpaces removes leading whitespace from text, and reports whether that was all.
func (p *parser) dropSpaces() bool {
	if p.kind != text {
		return false
	}
	p.data = p.data[while(p.data, p.spaces()):]
	return p.data == ""
}

// keepSpaces is dropSpaces, but inserts the whitespace.
func (p *parser) keepSpaces() bool {
	if p.kind == text {
		p.insertText(p.data[:while(p.data, p.spaces())])
	}
	return p.dropSpaces()
}

// isEarlyEndTag reports whether the token is an end tag that is ignored before the body.
func (p *parser) isEarlyEndTag() bool { return p.kind == endTag && !p.tag.is(impliesBody) }

func (p *parser) initial() outcome {
	switch {
	case p.dropSpaces():
		return done
	case p.kind == doctype: // clause parse.quirks
		p.insertDoctype()
		p.mode = beforeHTML
		return done
	}
	p.quirks = true // clause parse.quirks
	return p.switchTo(beforeHTML)
}

func (p *parser) beforeHTML() outcome {
	if p.dropSpaces() || p.isEarlyEndTag() && !p.ends(atom.Head) {
		return done
	}
	// An html tag then adds its attributes, as a repeated one does.
	p.root = p.insertImplied("html")
	return p.switchTo(beforeHead)
}

func (p *parser) beforeHead() outcome {
	switch {
	case p.dropSpaces(), p.isEarlyEndTag() && !p.ends(atom.Head):
	case p.starts(atom.Html):
		return p.inBody()
	case p.starts(atom.Head):
		p.head, p.mode = p.insert().node, inHead
	default:
		p.head = p.insertImplied("head").node
		return p.switchTo(inHead)
	}
	return done
}

func (p *parser) inHead() outcome { // clause tree.head
	switch {
	case p.startsAny(belongsInHead):
		p.insertHeadContent()
	case p.starts(atom.Html), p.ends(atom.Template):
		return p.inBody()
	case p.starts(atom.Noscript) && (p.domino || p.fragment):
		p.insertRawText()
	case p.starts(atom.Noscript):
		p.insert()
		p.mode = inHeadNoscript
	case p.ends(atom.Head):
		p.pop()
		p.mode = afterHead
	case p.keepSpaces(), p.starts(atom.Head), p.isEarlyEndTag():
	default:
		p.pop()
		return p.switchTo(afterHead)
	}
	return done
}

// insertHeadContent handles a start tag that belongs in the head, wherever it stands (clause tree.head).
func (p *parser) insertHeadContent() {
	switch p.tag.atom {
	case atom.Title, atom.Noframes, atom.Style, atom.Script: // clause token.raw-text
		p.insertRawText()
	case atom.Template: // clause tree.template
		p.openTemplate()
	default:
		p.insertVoid()
	}
}

func (p *parser) inHeadNoscript() outcome { // clause tree.head
	if p.kind == startTag {
		switch p.tag.atom {
		case atom.Html, atom.Head, atom.Basefont, atom.Bgsound, atom.Link, atom.Meta, atom.Noframes, atom.Style:
			return p.inHead()
		case atom.Noscript:
			return done
		}
	}
	// Once noscript is closed, the head ignores its end tag.
	if p.keepSpaces() || p.kind == endTag && !p.ends(atom.Br) && !p.ends(atom.Noscript) {
		return done
	}
	p.pop()
	return p.switchTo(inHead)
}

func (p *parser) afterHead() outcome {
	switch {
	case p.startsAny(belongsInHead): // clause tree.head
		tag := p.name("head")
		head := p.push(p.head, tag.class, &tag.open)
		p.insertHeadContent()
		p.remove(head)
	case p.starts(atom.Html), p.ends(atom.Template):
		return p.inBody()
	case p.starts(atom.Body):
		p.insert()
		p.mode, p.framesetOK = inBody, false
	case p.starts(atom.Frameset): // clause tree.frameset
		p.insert()
		p.mode = inFrameset
	case p.keepSpaces(), p.starts(atom.Head), p.isEarlyEndTag():
	default:
		p.insertImplied("body")
		return p.switchTo(inBody)
	}
	return done
}
