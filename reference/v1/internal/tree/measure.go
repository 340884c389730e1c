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

// Blank reports whether the text is empty or all whitespace (clause terms.text-length).
func (m Measure) Blank() bool { return m.Length == 0 }

// Trimmed is the length of the text without the whitespace at its ends (clause prune.byline). For blank text it is 0 or less.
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
		case atom.A: // clause score.link-density
			m.LinkLength += int64(child.Measure().Length)
			m.HasFragmentLink = m.HasFragmentLink || child.IsFragmentLink() // clause score.fragment-links
		case atom.Br, atom.Hr: // clause terms.empty
			m.Breaks++
		}
	}
}

// append makes m the measure of its text followed by that of next (clause terms.text-length).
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
	m.Raw += next.Raw                                             // clauses prune.byline, clean.share
	m.Commas += next.Commas                                       // clause score.commas
	m.OtherCommas += next.OtherCommas                             // clause score.commas
	m.Breaks += next.Breaks                                       // clause terms.empty
	m.LinkLength += next.LinkLength                               // clause score.link-density
	m.HasFragmentLink = m.HasFragmentLink || next.HasFragmentLink // clause score.fragment-links
}

func (m *Measure) readText(text string) { // clause terms.text-length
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
		m.Raw += units // clauses prune.byline, clean.share
		m.trailing = 0
		switch r { // clause score.commas
		case ',':
			m.Commas++
		case 0x060C, 0x2E32, 0x2E34, 0x2E41, 0xFE10, 0xFE11, 0xFE50, 0xFF0C:
			m.OtherCommas++
		}
		text = m.takePlain(text[size:])
	}
}

func (m *Measure) addSpaces(count int32) { // clause terms.text-length
	m.Raw += count // clauses prune.byline, clean.share
	m.trailing += count
	if m.Blank() {
		m.leading += count
	}
}
