package tree

import (
	"unicode/utf8"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
)

// Measure describes the text of a subtree. Lengths are in UTF-16 code units.
type Measure struct {
	// LinkLength is the sum of Length over the links below the node.
	LinkLength int64
	// Length is the text length: trimmed, with each run of whitespace counted once (clause terms.text-length).
	Length int32
	// Raw is the length of the text as it stands.
	Raw int32
	// leading and trailing are the whitespace at each end. In blank text both equal Raw.
	leading, trailing int32
	// Commas counts U+002C, and OtherCommas the commas of other scripts (clause score.commas).
	Commas, OtherCommas int32
	// Breaks counts the br and hr elements below the node.
	Breaks int32
	// HasFragmentLink is set if one of those links is a fragment link.
	HasFragmentLink bool
}

// Blank reports whether the text is empty or all whitespace.
func (m Measure) Blank() bool { return m.Length == 0 }

// Trimmed is the length of the text without the whitespace at its ends. For blank text it is 0 or less.
func (m Measure) Trimmed() int32 { return m.Raw - m.leading - m.trailing }

// Measure returns the measure of n.
func (n *Node) Measure() (m Measure) {
	m.add(n)
	return m
}

// add makes m the measure of its text followed by that of n.
func (m *Measure) add(n *Node) {
	if n.isSlight() {
		m.read(n)
		return
	}
	if !n.measured {
		n.noted().measure.read(n)
	}
	m.append(&n.notes.measure)
}

// read is add, without what n remembers.
func (m *Measure) read(n *Node) {
	n.measured = true
	if n.Kind == Text {
		m.readText(n.Data)
	}
	for child := n.FirstInTree(); child != nil; child = child.Next {
		m.add(child)
		switch child.Tag {
		case atom.A:
			m.LinkLength += int64(child.Measure().Length)
			m.HasFragmentLink = m.HasFragmentLink || child.IsFragmentLink()
		case atom.Br, atom.Hr:
			m.Breaks++
		}
	}
}

// append makes m the measure of its text followed by that of next.
func (m *Measure) append(next *Measure) {
	if m.Blank() {
		m.leading += next.leading
	} else if !next.Blank() && m.trailing+next.leading > 0 {
		m.Length++
	}
	if next.Blank() {
		m.trailing += next.trailing
	} else {
		m.trailing = next.trailing
	}
	m.Length += next.Length
	m.Raw += next.Raw
	m.Commas += next.Commas
	m.OtherCommas += next.OtherCommas
	m.Breaks += next.Breaks
	m.LinkLength += next.LinkLength
	m.HasFragmentLink = m.HasFragmentLink || next.HasFragmentLink
}

func (m *Measure) readText(text string) {
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if ecma.IsSpace(r) {
			m.addSpaces(1)
			text = m.takeIndentation(text[size:])
			continue
		}
		if !m.Blank() && m.trailing > 0 {
			m.Length++
		}
		units := int32(ecma.Units(r))
		m.Length += units
		m.Raw += units
		m.trailing = 0
		switch r {
		case ',':
			m.Commas++
		case 0x060C, 0x2E32, 0x2E34, 0x2E41, 0xFE10, 0xFE11, 0xFE50, 0xFF0C:
			m.OtherCommas++
		}
		text = m.takePlain(text[size:])
	}
}

func (m *Measure) addSpaces(count int32) {
	m.Raw += count
	m.trailing += count
	if m.Blank() {
		m.leading += count
	}
}
