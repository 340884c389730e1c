package tree

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/atom"
)

// IsFragmentLink reports whether the href of n is "#" and then a character that ends no line (clause score.fragment-links).
func (n *Node) IsFragmentLink() bool {
	fragment, found := strings.CutPrefix(n.Attr("href"), "#")
	first, _ := utf8.DecodeRuneInString(fragment)
	return found && fragment != "" && !strings.ContainsRune("\n\r\u2028\u2029", first)
}

const fragmentLinkWeight = 0.3 // clause score.fragment-links

// WeighLinks adds up the text lengths of the links below n, with less weight on fragment links.
// The products are inexact, so the order of the additions shows, and no subtotal can be reused.
// It also returns how many steps that took.
func (n *Node) WeighLinks() (sum float64, steps int) { return n.links().total() }

func (n *Node) listLinks() (list linkList) {
	for child := range n.Elements() {
		if child.Tag == atom.A {
			list = append(list, link{length: child.weightedLength()})
		}
		list = append(list, child.linksForParent()...)
	}
	return list
}

func (n *Node) weightedLength() float64 {
	if n.IsFragmentLink() {
		return float64(n.Measure().Length) * fragmentLinkWeight
	}
	return float64(n.Measure().Length)
}
