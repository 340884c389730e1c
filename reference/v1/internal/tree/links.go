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
func (n *Node) WeighLinks() (sum float64, steps int) { return n.links().addTo(0, 0) }

// A linkList holds the weighted lengths of the links below an element, in order.
// It lies together in memory, and so is many times quicker to add up than a tree is to walk.
type linkList []link

type link struct {
	length float64
	below  *Node // stands for all the links below it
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

func (n *Node) listLinks() (list linkList) {
	for child := range n.Elements() {
		if child.Tag == atom.A {
			list = append(list, link{length: child.weightedLength()})
		}
		below := child.links()
		if len(below) > fewLinks {
			below = linkList{{below: child}}
		}
		list = append(list, below...)
	}
	return list
}

func (n *Node) weightedLength() float64 {
	if n.IsFragmentLink() {
		return float64(n.Measure().Length) * fragmentLinkWeight
	}
	return float64(n.Measure().Length)
}

func (list linkList) addTo(sum float64, steps int) (float64, int) {
	for _, link := range list {
		if link.below == nil {
			sum += link.length
		} else {
			sum, steps = link.below.notes.links.addTo(sum, steps)
		}
	}
	return sum, steps + len(list)
}
