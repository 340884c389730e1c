package tree

import (
	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
)

// LongestFiller is the length of "advertisement", the longest word of clause conditional.filler.
//
// That clause compares the whole text of an element with a few words. To collect the
// text of each of many nested elements would take quadratic time, so a census
// carries the text upwards only while it is short enough to be such a word.
const LongestFiller = 13

// Census counts what is below a node, for the rules that clean the article.
type Census struct {
	Paragraphs, Images, Pictures, Items, Inputs int32
	// Embeds counts object, embed and iframe elements.
	Embeds int32
	// HeadingLength and ListLength are sums of text lengths. Nested elements count again.
	HeadingLength, ListLength int64
	// Unspaced is the text without its whitespace, or "" if its text length is above LongestFiller.
	Unspaced string
	// HasTextBlock is set if an element of a kind that carries prose has text (clause conditional.no-text).
	HasTextBlock bool
	HasDataTable bool
}

// Census returns the census of an element.
func (n *Node) Census() Census {
	if n.isSlight() {
		return n.takeCensus()
	}
	if n.noted().census == nil {
		n.notes.census = n.share(n.takeCensus())
	}
	return *n.notes.census
}

func (n *Node) takeCensus() (c Census) {
	short := n.Measure().Length <= LongestFiller
	for child := n.FirstInTree(); child != nil; child = child.Next {
		if child.Kind != Text {
			below := child.Census()
			c.add(below)
			c.count(child)
			if short {
				c.Unspaced += below.Unspaced
			}
		} else if short && !child.Measure().Blank() {
			c.Unspaced += ecma.WithoutSpace(child.Data)
		}
	}
	return c
}

func (c *Census) add(below Census) {
	c.Paragraphs += below.Paragraphs
	c.Images += below.Images
	c.Pictures += below.Pictures
	c.Items += below.Items
	c.Inputs += below.Inputs
	c.Embeds += below.Embeds
	c.HeadingLength += below.HeadingLength
	c.ListLength += below.ListLength
	c.HasTextBlock = c.HasTextBlock || below.HasTextBlock
	c.HasDataTable = c.HasDataTable || below.HasDataTable
}

func (c *Census) count(n *Node) {
	length := int64(n.Measure().Length)
	switch n.Tag {
	case atom.P:
		c.Paragraphs++
	case atom.Img:
		c.Images++
	case atom.Picture:
		c.Pictures++
	case atom.Li:
		c.Items++
	case atom.Input:
		c.Inputs++
	case atom.Object, atom.Embed, atom.Iframe:
		c.Embeds++
	case atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		c.HeadingLength += length
	case atom.Ul, atom.Ol:
		c.ListLength += length
	}
	if length > 0 && n.Is(atom.P, atom.Span, atom.Div, atom.Li, atom.Td, atom.Blockquote, atom.Dl, atom.Ol, atom.Ul, atom.Pre, atom.Table) {
		c.HasTextBlock = true
	}
	c.HasDataTable = c.HasDataTable || n.IsDataTable()
}

// MarkDataTable notes that n is a table of data.
func (n *Node) MarkDataTable() {
	n.noted().dataTable = true
	n.forget()
}

// IsDataTable reports whether n was marked as a table of data.
func (n *Node) IsDataTable() bool { return n.notes != nil && n.notes.dataTable }
