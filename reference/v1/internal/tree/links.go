package tree

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/atom"
)

// Weighing links (clause score.fragment-links).

// IsFragmentLink reports whether the href of n is "#" and then a character that ends no line.
func (n *Node) IsFragmentLink() bool {
	fragment, found := strings.CutPrefix(n.Attr("href"), "#")
	first, _ := utf8.DecodeRuneInString(fragment)
	return found && fragment != "" && !strings.ContainsRune("\n\r\u2028\u2029", first)
}

const fragmentLinkWeight = 0.3

// WeighLinks adds up the text lengths of the links below n, with less weight on fragment links.
// The products are inexact, so the order of the additions shows, and no subtotal can be reused.
func (n *Node) WeighLinks(steps *Steps) float64 { return n.links().addTo(0, steps) }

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

// A linkList holds the weighted lengths of the links below an element, in order.
// It lies together in memory, and so is many times quicker to add up than a tree is to walk.
type linkList []link

type link struct {
	length float64
	below  *Node // stands for all the links below it
}

func (list linkList) addTo(sum float64, steps *Steps) float64 {
	steps.spend(len(list))
	for _, link := range list {
		if link.below == nil {
			sum += link.length
		} else {
			sum = link.below.notes.links.addTo(sum, steps)
		}
	}
	return sum
}

// Steps counts work against a limit.
type Steps int

func (s *Steps) spend(steps int) { *s += Steps(steps) }
