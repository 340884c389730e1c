package tree

import (
	"unicode/utf8"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ascii"
)

// shortText is the length in bytes up to which a text is smaller than its notes would be.
const shortText = 80

// isSlight reports whether n is as quickly measured as looked up, and so is spared its notes.
// That holds for a short text, and for an element with nothing else in it.
func (n *Node) isSlight() bool {
	if n.IsElement() && n.First == n.Last {
		n = n.First
	}
	return n == nil || n.Kind == Text && len(n.Data) <= shortText
}

// share stores a census. A wrapper mostly has that of its child, and then takes no room for it.
func (n *Node) share(c Census) *Census {
	if child := n.First; child != nil && child.notes != nil && child.notes.census != nil && *child.notes.census == c {
		return child.notes.census
	}
	return new(c)
}

// takePlain counts the ASCII words that go on from a character which m has counted, and returns the rest.
// Between them it takes only single spaces, and it stops at a comma.
func (m *Measure) takePlain(text string) string {
	if text == "" || text[0] >= utf8.RuneSelf {
		return text
	}
	i := ascii.Words(text, ',')
	m.Length += int32(i)
	m.Raw += int32(i)
	return text[i:]
}

// takeIndentation counts the spaces, tabs and newlines at the start of text, and returns the rest.
func (m *Measure) takeIndentation(text string) string {
	if text == "" || text[0] > ' ' {
		return text
	}
	i := ascii.Indentation(text)
	m.addSpaces(int32(i))
	return text[i:]
}

// A tagMask has a bit for each group of tags that extraction searches for, and one for all other tags.
// A node has the bits of all that was ever put below it, so that a search can pass most subtrees by.
type tagMask uint16

// groupOf is indexed by a hash of the tag. Tags that share a place share a group, which is harmless.
var groupOf = func() (groups [1 << 12]uint8) {
	for i, group := range [...][]atom.Atom{
		{atom.A}, {atom.Base, atom.Font}, {atom.Br}, {atom.Div}, {atom.Meta}, {atom.P}, {atom.Table}, {atom.Ul},
		{atom.Aside, atom.Footer, atom.Link},
		{atom.Audio, atom.Figure, atom.Img, atom.Picture, atom.Source, atom.Video},
		{atom.Button, atom.Input, atom.Select, atom.Textarea},
		{atom.Embed, atom.Iframe, atom.Object},
		{atom.Fieldset, atom.Form},
		{atom.H1, atom.H2},
		{atom.Noscript, atom.Script, atom.Style},
	} {
		for _, tag := range group {
			groups[placeOf(tag)] = uint8(1 + i)
		}
	}
	return groups
}()

func placeOf(tag atom.Atom) atom.Atom { return (tag>>8 + tag<<9) % (1 << 12) }

func bitOf(tag atom.Atom) tagMask { return 1 << (groupOf[placeOf(tag)] & 15) }

func maskOf(tags []atom.Atom) (mask tagMask) {
	for _, tag := range tags {
		mask |= bitOf(tag)
	}
	return mask
}

// mayNowHold tells n, which may be nil, and its ancestors of a new or retagged child.
func (n *Node) mayNowHold(child *Node) {
	for mask := child.below | bitOf(child.Tag); n != nil && n.below&mask != mask; n = n.Parent {
		n.below |= mask
	}
}

// MayHold is false only if no element below n has the tag.
func (n *Node) MayHold(tag atom.Atom) bool { return n.below&bitOf(tag) != 0 }

// firstIfHolding is FirstElement, or nil if nothing below n can have a tag of the mask.
func (n *Node) firstIfHolding(mask tagMask) *Node {
	if n.below&mask == 0 {
		return nil
	}
	return n.FirstElement()
}

// roughLength is about the length of the inner HTML of n.
func (n *Node) roughLength() (length int) {
	for child := n.First; child != nil; child = child.Next {
		length += len(child.Data) + len("<></name>") + child.roughLength()
		for _, attr := range child.Attrs() {
			length += len(attr.Key) + len(attr.Val) + len(` ="&amp;"`)
		}
	}
	return length
}

// Size counts the nodes below n.
func (n *Node) Size() (size int) {
	for child := n.First; child != nil; child = child.Next {
		size += 1 + child.Size()
	}
	return size
}

// fewLinks is the length up to which a child's list is copied into its parent's.
const fewLinks = 16

func (n *Node) links() linkList {
	if n.Measure().LinkLength == 0 {
		return nil
	}
	if n.notes.links == nil {
		n.notes.links = new(n.listLinks())
	}
	return *n.notes.links
}

func (n *Node) linksForParent() linkList {
	if len(n.links()) > fewLinks {
		return linkList{{below: n}}
	}
	return n.links()
}

// A Question about an element and all that it holds is one bit.
type Question uint8

// Recall answers a question about the element n. It calls answer only if n was edited since it last did.
// Nested elements can then be asked one by one, and each is read once.
func (n *Node) Recall(q Question, answer func(*Node) bool) bool {
	n.Measure() // so that an edit below n reaches its notes
	if n.noted().asked&q == 0 {
		n.notes.asked |= q
		if answer(n) {
			n.notes.affirmed |= q
		}
	}
	return n.notes.affirmed&q != 0
}
