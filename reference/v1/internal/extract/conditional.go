package extract

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
	"github.com/canoncheck/canoncheck/reference/v1/internal/unidata"
)

const (
	enoughCommas     = 10  // clause conditional.commas
	listShare        = 0.9 // exclusive (clause conditional.list)
	freeItems        = 100 // clause conditional.items
	paragraphsPerBox = 3   // for each input (clause conditional.inputs)
	shortBelow       = 25  // clause conditional.short
	headingShare     = 0.9 // clause conditional.short
	mostImagesInNote = 2   // clause conditional.short
	linkShare        = 0.2 // clause conditional.links
	favouredLinks    = 0.5 // the same, for an element of positive weight (clause conditional.links)
	captionBelow     = 75  // clause conditional.embeds
)

// fillerWords are what an element may say in all and still be removed (clause conditional.filler).
var fillerWords = append(
	[]string{"ad", "advertising", "advertisement", "pub", "publicité", "werb", "werbung", "广告", "реклама", "anuncio"},
	withEllipses("loading", "正在加载", "загрузка", "chargement", "cargando")...,
)

func withEllipses(words ...string) []string { // clause conditional.filler
	for _, word := range words {
		words = append(words, word+"…", word+"...")
	}
	return words
}

// cleanConditionally removes the elements with a tag that do not look like content,
// from the last to the first, so that each is judged without what was removed from it.
func (x *extraction) cleanConditionally(content *tree.Node, tag atom.Atom) {
	if x.rules.cleanConditionally { // clause attempts.order
		x.judgeBelow(content, tag, false)
	}
}

func (x *extraction) judgeBelow(parent *tree.Node, tag atom.Atom, inDataTable bool) {
	if !parent.MayHold(tag) {
		return
	}
	x.checkContext()
	var previous *tree.Node
	for n := parent.Last; n != nil; n = previous {
		previous = n.Prev
		if !n.IsElement() {
			continue
		}
		protected := inDataTable || n.IsDataTable() // clause conditional.protected
		x.judgeBelow(n, tag, protected)
		if !n.Named(tag) {
			continue
		}
		if tag != atom.Ul { // clause finish.base-searched
			x.askForBaseIfInLink(n)
		}
		if protected { // clause conditional.protected
			x.trace.acted(sparedData)
			continue
		}
		if why := x.judge(n); why != kept {
			x.remove(n, why)
		}
	}
}

func (x *extraction) judge(n *tree.Node) reason {
	m, c, weight := n.Measure(), n.Census(), x.weight(n)
	switch {
	case c.HasDataTable || isInside(n, atom.Code): // clause conditional.protected
		x.trace.acted(sparedData)
		return kept
	case weight < 0: // clause conditional.weight
		return removedWeight
	case m.Commas >= enoughCommas: // clause conditional.commas
		x.trace.acted(sparedCommas)
		return kept
	}
	x.askForBaseIfInLink(n) // clause finish.base-searched
	switch {
	case holdsVideo(n): // clause conditional.video
		x.trace.acted(sparedVideo)
		return kept
	case isFiller(n): // clause conditional.filler
		return removedFiller
	}
	isList := n.Named(atom.Ul) || float64(c.ListLength)/float64(m.Length) > listShare // clause conditional.list
	why := x.suspicion(n, weight, isList)
	if isList && isGallery(n) { // clause conditional.gallery
		x.trace.overruled(why, sparedGallery)
		return kept
	}
	return why
}

// suspicion returns the first sign that n is not content.
func (x *extraction) suspicion(n *tree.Node, weight int, isList bool) reason {
	m, c := n.Measure(), n.Census()
	density, inFigure := x.linkDensity(n), isInside(n, atom.Figure)
	switch {
	case !inFigure && c.Images > 1 && 2*c.Paragraphs < c.Images: // clause conditional.images
		return removedImages
	case !isList && c.Items-freeItems > c.Paragraphs: // clause conditional.items
		return removedItems
	case c.Inputs > c.Paragraphs/paragraphsPerBox: // clause conditional.inputs
		return removedInputs
	case !isList && !inFigure && m.Length < shortBelow && density > 0 && // clause conditional.short
		float64(c.HeadingLength)/float64(m.Length) < headingShare && (c.Images == 0 || c.Images > mostImagesInNote):
		return removedShort
	case weight > 0 && density > favouredLinks, weight == 0 && !isList && density > linkShare: // clause conditional.links
		return removedLinks
	case c.Embeds > 1, c.Embeds == 1 && m.Length < captionBelow: // clause conditional.embeds
		return removedEmbeds
	case c.Images == 0 && !c.HasTextBlock: // clause conditional.no-text
		return removedNoText
	}
	return kept
}

// isFiller folds case as Unicode does, unlike every other keyword test (clause conditional.filler). Of what folds
// onto a letter of those words, only the long s does not lower to it.
// If the two lengths differ, the text is too long or has whitespace inside, and is no filler word.
func isFiller(n *tree.Node) bool {
	word := n.Census().Unspaced
	return ecma.Length(word) == int(n.Measure().Length) && slices.Contains(fillerWords, strings.ReplaceAll(unidata.Lower(word), "ſ", "s"))
}

// isGallery reports whether a list has simple children, and as many images as items (clause conditional.gallery).
func isGallery(list *tree.Node) bool {
	for child := range list.Elements() {
		if child.CountElements() > 1 {
			return false
		}
	}
	return list.Census().Images == list.Census().Items
}
