package extract

import (
	"slices"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

const (
	shortestParagraph = 25  // clause score.paragraphs
	basePoints        = 2   // clause score.points
	lengthPerPoint    = 100 // clause score.points
	mostLengthPoints  = 3   // clause score.points
	nameWeight        = 25  // clause score.weight
	rankedCandidates  = 5   // clause score.ranking
)

// ancestorDivisors share out a paragraph's points, from its parent upwards (clause score.ancestors).
var ancestorDivisors = []float64{1, 2, 6, 9, 12}

// tagScores start a candidate's score (clause score.tags).
var tagScores = map[atom.Atom]float64{
	atom.Div: 5,
	atom.Pre: 3, atom.Td: 3, atom.Blockquote: 3,
	atom.Address: -3, atom.Ol: -3, atom.Ul: -3, atom.Dl: -3, atom.Dd: -3, atom.Dt: -3, atom.Li: -3, atom.Form: -3,
	atom.H1: -5, atom.H2: -5, atom.H3: -5, atom.H4: -5, atom.H5: -5, atom.H6: -5, atom.Th: -5,
}

// score credits the ancestors of each paragraph, and returns the best of them, best first.
func (x *extraction) score(paragraphs []*tree.Node) []*tree.Node {
	var candidates []*tree.Node
	for _, paragraph := range paragraphs {
		x.checkContext()
		m := paragraph.Measure()
		if m.Length < shortestParagraph { // clause score.paragraphs
			continue
		}
		points := float64(basePoints + m.Commas + m.OtherCommas + min(m.Length/lengthPerPoint, mostLengthPoints)) // clause score.points
		ancestor := paragraph
		for _, divisor := range ancestorDivisors { // clause score.ancestors
			if ancestor = ancestor.Parent; ancestor.Parent == x.root {
				break
			}
			if !ancestor.Scored() {
				x.startScore(ancestor)
				candidates = append(candidates, ancestor)
			}
			ancestor.SetScore(ancestor.Score() + points/divisor)
		}
	}
	return x.rank(candidates)
}

func (x *extraction) startScore(n *tree.Node) { // clause score.tags
	score := float64(x.weight(n))
	if n.Kind == tree.HTML {
		score += tagScores[n.Tag]
	}
	n.SetScore(score)
}

// rank discounts each candidate for its links (clause score.ranking). Of equal scores, the candidate that was credited first wins.
func (x *extraction) rank(candidates []*tree.Node) []*tree.Node {
	var best []*tree.Node
	for _, candidate := range candidates {
		candidate.SetScore(float64(candidate.Score() * (1 - x.linkDensity(candidate))))
		place := len(best)
		for place > 0 && candidate.Score() > best[place-1].Score() {
			place--
		}
		best = slices.Insert(best, place, candidate)
		best = best[:min(len(best), rankedCandidates)]
	}
	x.trace.ranked(best)
	return best
}

// weight is what the class and the id of n say for or against it (clause score.weight).
func (x *extraction) weight(n *tree.Node) int {
	if !x.rules.weighNames {
		return 0
	}
	weight := 0
	for _, name := range [...]string{n.Class(), n.Attr("id")} {
		meaning := x.meaningOf(name)
		if meaning.has(positive) {
			weight += nameWeight
		}
		if meaning.has(negative) {
			weight -= nameWeight
		}
	}
	return weight
}

// linkDensity is the share of the text of n that is in links (clause score.link-density).
func (x *extraction) linkDensity(n *tree.Node) float64 {
	m := n.Measure()
	if m.Blank() {
		return 0
	}
	linked := float64(m.LinkLength)
	if m.HasFragmentLink { // clause score.fragment-links
		var steps tree.Steps
		linked = n.WeighLinks(&steps)
		x.spend(int(steps))
	}
	return linked / float64(m.Length)
}
