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
	short := n.Measure().Length <= LongestFiller // clause conditional.filler
	for child := n.FirstInTree(); child != nil; child = child.Next {
		if child.Kind != Text {
			below := child.Census()
			c.add(below)
			c.count(child)
			if short { // clause conditional.filler
				c.Unspaced += below.Unspaced
			}
		} else if short && !child.Measure().Blank() { // clause conditional.filler
			c.Unspaced += ecma.WithoutSpace(child.Data)
		}
	}
	return c
}

func (c *Census) add(below Census) {
	c.Paragraphs += below.Paragraphs                      // clause conditional.images
	c.Images += below.Images                              // clause conditional.images
	c.Pictures += below.Pictures                          // clause image.figure
	c.Items += below.Items                                // clause conditional.items
	c.Inputs += below.Inputs                              // clause conditional.inputs
	c.Embeds += below.Embeds                              // clause conditional.embeds
	c.HeadingLength += below.HeadingLength                // clause conditional.short
	c.ListLength += below.ListLength                      // clause conditional.list
	c.HasTextBlock = c.HasTextBlock || below.HasTextBlock // clause conditional.no-text
	c.HasDataTable = c.HasDataTable || below.HasDataTable // clause conditional.protected
}

func (c *Census) count(n *Node) {
	length := int64(n.Measure().Length)
	switch n.Tag {
	case atom.P: // clause conditional.images
		c.Paragraphs++
	case atom.Img: // clause conditional.images
		c.Images++
	case atom.Picture: // clause image.figure
		c.Pictures++
	case atom.Li: // clause conditional.items
		c.Items++
	case atom.Input: // clause conditional.inputs
		c.Inputs++
	case atom.Object, atom.Embed, atom.Iframe: // clause conditional.embeds
		c.Embeds++
	case atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6: // clause conditional.short
		c.HeadingLength += length
	case atom.Ul, atom.Ol: // clause conditional.list
		c.ListLength += length
	}
	if length > 0 && n.Is(atom.P, atom.Span, atom.Div, atom.Li, atom.Td, atom.Blockquote, atom.Dl, atom.Ol, atom.Ul, atom.Pre, atom.Table) { // clause conditional.no-text
		c.HasTextBlock = true
	}
	c.HasDataTable = c.HasDataTable || n.IsDataTable() // clause conditional.protected
}

// MarkDataTable notes that n is a table of data (clause conditional.protected).
func (n *Node) MarkDataTable() {
	n.noted().dataTable = true
	n.forget()
}

// IsDataTable reports whether n was marked as a table of data (clause conditional.protected).
func (n *Node) IsDataTable() bool { return n.notes != nil && n.notes.dataTable }
