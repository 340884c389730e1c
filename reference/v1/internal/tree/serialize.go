package tree

import (
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ascii"
)

// Serializing (clause finish.serialize).

// InnerHTML serializes the children of n.
func (n *Node) InnerHTML() string {
	var out strings.Builder
	out.Grow(n.roughLength())
	n.writeChildren(&out)
	return out.String()
}

// HoldRawText has the text directly in n serialized without escapes, if n is an HTML element.
func (n *Node) HoldRawText() { n.noted().holdsRawText = n.Kind == HTML }

func (n *Node) holdsRawText() bool { return n.notes != nil && n.notes.holdsRawText }

// writeChildren leaves the writing to others, so that its frames stay small on a deep tree.
func (n *Node) writeChildren(out *strings.Builder) {
	for child := n.First; child != nil; child = child.Next {
		switch {
		case child.IsElement():
			child.writeStartTag(out)
			if !child.isVoid() {
				child.writeChildren(out)
				child.writeEndTag(out)
			}
		case child.Kind == TemplateContent:
			child.writeChildren(out)
		default:
			child.writeLeaf(out)
		}
	}
}

func (n *Node) writeLeaf(out *strings.Builder) {
	switch {
	case n.Kind == Comment:
		out.WriteString("<!--" + n.Data + "-->")
	case n.Parent.holdsRawText():
		out.WriteString(n.Data)
	default:
		writeEscaped(out, n.Data, &textEscapes)
	}
}

func (n *Node) writeStartTag(out *strings.Builder) {
	out.WriteByte('<')
	out.WriteString(n.Data)
	for _, attr := range n.Attrs() {
		out.WriteByte(' ')
		out.WriteString(attr.Key)
		out.WriteString(`="`)
		writeEscaped(out, attr.Val, &attributeEscapes)
		out.WriteByte('"')
	}
	out.WriteByte('>')
}

func (n *Node) writeEndTag(out *strings.Builder) {
	out.WriteString("</")
	out.WriteString(n.Data)
	out.WriteByte('>')
}

func (n *Node) isVoid() bool {
	switch n.Tag {
	case atom.Area, atom.Base, atom.Basefont, atom.Bgsound, atom.Br, atom.Col, atom.Embed, atom.Frame, atom.Hr,
		atom.Img, atom.Input, atom.Keygen, atom.Link, atom.Meta, atom.Param, atom.Source, atom.Track, atom.Wbr:
		return n.Kind == HTML
	}
	return false
}

// escape is a character and its reference. A table holds it under the character's first byte.
type escape struct{ character, reference string }

var (
	textEscapes      = escapeTable(escape{"&", "&amp;"}, escape{"\u00A0", "&nbsp;"}, escape{"<", "&lt;"}, escape{">", "&gt;"})
	attributeEscapes = escapeTable(escape{"&", "&amp;"}, escape{"\u00A0", "&nbsp;"}, escape{`"`, "&quot;"})
)

func escapeTable(escapes ...escape) (table [256]*escape) {
	for _, e := range escapes {
		table[e.character[0]] = &e
	}
	return table
}

func writeEscaped(out *strings.Builder, text string, table *[256]*escape) {
	written := 0
	for i := nextEscape(text, 0, table); i < len(text); i = nextEscape(text, i+1, table) {
		if e := table[text[i]]; strings.HasPrefix(text[i:], e.character) {
			out.WriteString(text[written:i])
			out.WriteString(e.reference)
			written = i + len(e.character)
		}
	}
	out.WriteString(text[written:])
}

func nextEscape(text string, from int, table *[256]*escape) int {
	from += ascii.Unmarked(text[from:])
	for i, b := range []byte(text[from:]) {
		if table[b] != nil {
			return from + i
		}
	}
	return len(text)
}
