package extract

import (
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

const (
	rivalRatio   = 0.75 // clause select.rivals
	fewestRivals = 3    // clause select.rivals
	parentFloor  = 3    // the divisor of the top score (clause select.parent)

	siblingShare      = 0.2  // of the top score (clauses select.sibling-score, select.sibling-class)
	leastSiblingScore = 10   // clause select.sibling-score
	longSibling       = 80   // clause select.sibling-paragraph
	siblingDensity    = 0.25 // exclusive (clause select.sibling-paragraph)
)

// topCandidate returns the element around which the article is gathered, or nil for the whole body.
func (x *extraction) topCandidate(ranked []*tree.Node) *tree.Node {
	if len(ranked) == 0 || ranked[0] == x.body { // clause select.whole-body
		return nil
	}
	top := x.betterAncestor(x.scored(x.commonAncestor(ranked[0], ranked[1:]))) // clause select.rivals
	for parentOf(top) != x.body && top.Parent.OnlyElement() != nil {           // clause select.only-child
		top = top.Parent
		x.trace.acted(choseOnlyChild)
	}
	x.trace.selected(top)
	return x.scored(top)
}

func (x *extraction) scored(n *tree.Node) *tree.Node {
	if !n.Scored() {
		x.startScore(n)
	}
	return n
}

// commonAncestor returns the nearest ancestor of top that also holds enough of its rivals, or top (clause select.rivals).
func (x *extraction) commonAncestor(top *tree.Node, others []*tree.Node) *tree.Node {
	rivalsBelow := map[*tree.Node]int{}
	for _, other := range others {
		if other.Score()/top.Score() >= rivalRatio {
			for ancestor := other.Parent; ancestor != nil; ancestor = ancestor.Parent {
				rivalsBelow[ancestor]++
			}
		}
	}
	for ancestor := top.Parent; ancestor != nil && ancestor != x.body; ancestor = ancestor.Parent {
		if rivalsBelow[ancestor] >= fewestRivals {
			x.trace.acted(choseForRivals)
			return ancestor
		}
	}
	return top
}

// betterAncestor returns the first ancestor at which the score rises again, or top (clause select.parent).
func (x *extraction) betterAncestor(top *tree.Node) *tree.Node {
	last := top.Score()
	for ancestor := parentOf(top); ancestor != x.body; ancestor = parentOf(ancestor) {
		switch {
		case !ancestor.Scored():
		case ancestor.Score() < top.Score()/parentFloor:
			return top
		case ancestor.Score() > last:
			x.trace.acted(choseParent)
			return ancestor
		default:
			last = ancestor.Score()
		}
	}
	return top
}

// gatherSiblings moves top, and the siblings that belong with it, into content (clause select.sibling-score).
func (x *extraction) gatherSiblings(top, content *tree.Node) {
	share, class := float64(top.Score()*siblingShare), top.Class()
	enough := max(leastSiblingScore, share)
	for sibling := range top.Parent.Elements() {
		score := sibling.Score()
		if class != "" && sibling.Class() == class { // clause select.sibling-class
			score += share
		}
		if sibling == top || sibling.Scored() && score >= enough || x.isProse(sibling) {
			x.trace.gathered(sibling, top, enough, score)
			if sibling == x.body { // clause select.outside-body
				x.body = tree.NewElement(atom.Body)
			}
			if !sibling.Is(atom.Article, atom.Section, atom.P, atom.Ol, atom.Ul) { // clause select.retag
				x.trace.retagged(sibling)
				sibling.Retag(atom.Div)
			}
			content.Append(sibling)
		}
	}
}

// isProse reports whether a sibling is a paragraph that reads like part of the article (clause select.sibling-paragraph).
func (x *extraction) isProse(n *tree.Node) bool {
	if !n.Is(atom.P) {
		return false
	}
	length, density := n.Measure().Length, x.linkDensity(n)
	if length > longSibling {
		return density < siblingDensity
	}
	return length < longSibling && density == 0 && strings.Contains(ecma.Squeeze(x.text(n))+" ", ". ")
}
