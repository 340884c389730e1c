package webpage

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// format is how a site prints its source.
type format struct {
	prologue string // up to the html element
	minified bool
	indent   string
	margin   int  // levels of indentation that a template adds to everything
	width    int  // text wraps after this many bytes, or never if 0
	loose    bool // text starts on the line after its block's tag
	spaced   bool // blank lines between blocks
	crlf     bool
	xhtml    bool
	capitals bool // in tag and attribute names
	quote    string
	entities bool // for characters that have a well-known name, and numbers for some others
}

// chooseFormat follows real pages: a fifth are minified, a fifth have tabs, and a fifth CRLF.
func (w *writer) chooseFormat() format {
	f := format{
		prologue: w.One("<!DOCTYPE html>|<!DOCTYPE html>|<!doctype html>"),
		minified: w.Chance(20),
		indent:   w.One("  |  |  |    | |\t|\t|"),
		loose:    w.Chance(35),
		spaced:   w.Chance(15),
		crlf:     w.Chance(20),
		xhtml:    w.Chance(30),
		quote:    w.One(`"|"|"|"|"|'`),
		entities: w.Chance(35),
	}
	if w.Chance(45) {
		f.width = w.Between(40, 110)
	}
	if w.Chance(15) {
		f.margin = w.Between(1, 4)
	}
	switch {
	case f.xhtml && w.Chance(25):
		f.prologue = `<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN" "http://www.w3.org/TR/xhtml1/DTD/xhtml1-transitional.dtd">`
	case w.layout.name == "legacy":
		f.prologue = `<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN"` + w.Maybe(50, ` "http://www.w3.org/TR/html4/loose.dtd"`) + ">"
		f.capitals, f.xhtml = w.Chance(40), false
	}
	f.prologue = w.Maybe(2, "\ufeff") + f.prologue
	return f
}

type printer struct {
	format
	out       []byte
	lineStart int
	tables    int // that are open
}

func (f format) print(root *node) []byte {
	p := printer{format: f, out: append(make([]byte, 0, 32<<10), f.prologue...)}
	p.newline(0)
	p.element(root, -1)
	p.newline(0)
	if f.crlf {
		return bytes.ReplaceAll(p.out, []byte("\n"), []byte("\r\n"))
	}
	return slices.Clip(p.out)
}

func (p *printer) write(texts ...string) {
	for _, text := range texts {
		p.out = append(p.out, text...)
	}
}

func (p *printer) newline(depth int) {
	if p.minified {
		return
	}
	p.write("\n")
	if depth > 0 {
		p.write(strings.Repeat(p.indent, depth+p.margin))
	}
	p.lineStart = len(p.out)
}

func (p *printer) name(name string) string {
	if p.capitals {
		return strings.ToUpper(name)
	}
	return name
}

func (p *printer) element(n *node, depth int) {
	p.write("<", p.name(n.tag))
	for _, a := range n.attrs {
		p.write(" ", p.name(a.name), "=", p.quote)
		for _, r := range a.value {
			p.character(r, true)
		}
		p.write(p.quote)
	}
	if voidTags[n.tag] && p.xhtml {
		p.write(" /")
	}
	p.write(">")
	if voidTags[n.tag] {
		return
	}
	if n.tag == "table" {
		p.tables++
		defer func() { p.tables-- }()
	}
	minified, start := p.minified, len(p.out)
	p.minified = minified || n.verbatim
	p.children(n, depth)
	p.minified = minified
	if n.tag == "pre" && p.tables > 0 {
		// Within a table, html5lib keeps the first newline of a pre, which other parsers drop.
		p.out = append(p.out[:start], bytes.TrimLeft(p.out[start:], "\n")...)
	}
	p.write("</", p.name(n.tag), ">")
}

func (p *printer) children(n *node, depth int) {
	onOwnLine := p.loose && lineTags[n.tag] && len(n.children) > 0
	opened := onOwnLine
	for i, child := range n.children {
		if p.spaced && i > 0 && lineTags[child.tag] {
			p.newline(0)
		}
		if onOwnLine || lineTags[child.tag] {
			p.newline(depth + 1)
			opened = true
		}
		switch child.tag {
		case "":
			p.text(child.text, depth+1)
		case sourceTag:
			p.write(child.text)
		default:
			p.element(child, depth+1)
		}
		onOwnLine = lineTags[child.tag] || child.tag == "br" && p.width > 0
	}
	if opened && lineTags[n.tag] {
		p.newline(depth)
	}
}

func (p *printer) text(text string, depth int) {
	for _, r := range text {
		if r == ' ' && !p.minified && p.width > 0 && len(p.out)-p.lineStart > p.width {
			p.newline(depth)
		} else {
			p.character(r, false)
		}
	}
}

var entityNames = map[rune]string{
	'\u00a0': "nbsp", '\u00ad': "shy", '\u2009': "thinsp", '"': "quot", '©': "copy", '«': "laquo", '»': "raquo", '–': "ndash",
	'—': "mdash", '…': "hellip", '“': "ldquo", '”': "rdquo", '€': "euro", '·': "middot", '→': "rarr",
	'ä': "auml", 'ö': "ouml", 'ü': "uuml", 'Ü': "Uuml", 'ß': "szlig", 'é': "eacute", 'è': "egrave", 'ç': "ccedil",
}

func (p *printer) character(r rune, inAttribute bool) {
	switch {
	case r == '&':
		p.write("&amp;")
	case r == '<':
		p.write("&lt;")
	case r == '>':
		p.write("&gt;")
	case inAttribute && r == rune(p.quote[0]), p.entities && r == '’':
		p.out = fmt.Appendf(p.out, "&#%d;", r)
	case p.entities && r > 0xffff:
		p.out = fmt.Appendf(p.out, "&#x%X;", r)
	case p.entities && entityNames[r] != "":
		p.write("&", entityNames[r], ";")
	default:
		p.out = utf8.AppendRune(p.out, r)
	}
}
