package extract

import (
	"slices"
	"sync"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// shareBelow is the raw length under which a share widget is removed (clause clean.share).
const shareBelow = 500

// clean removes the clutter from gathered content, in the order of clause clean.order.
func (x *extraction) clean(content *tree.Node) {
	removePresentation(content) // clause clean.presentation
	x.checkContext()
	x.markDataTables(content) // clause table.markup
	markLinked(content)       // clause finish.base-searched
	x.checkContext()
	x.cleaningBase = sync.OnceValue(x.base) // clause finish.base-remembered
	x.fixLazyImages(content)                // clause image.sources

	x.cleanConditionally(content, atom.Form)
	x.cleanConditionally(content, atom.Fieldset)
	x.removeWhere(content, removedEmbed, isNotVideo, atom.Object)                      // clause clean.embeds
	x.removeWhere(content, removedEmbed, isNotVideo, atom.Embed)                       // clause clean.embeds
	x.removeWhere(content, removedClutter, always, atom.Footer, atom.Link, atom.Aside) // clause clean.clutter
	for gathered := range content.Elements() {                                         // clause clean.share
		x.removeShareWidgets(gathered)
	}
	x.removeWhere(content, removedEmbed, isNotVideo, atom.Iframe)                                                // clause clean.embeds
	x.removeWhere(content, removedClutter, always, atom.Input, atom.Textarea, atom.Select, atom.Button)          // clause clean.clutter
	x.removeWhere(content, removedHeading, func(n *tree.Node) bool { return x.weight(n) < 0 }, atom.H1, atom.H2) // clause clean.headings
	x.cleanConditionally(content, atom.Table)
	x.cleanConditionally(content, atom.Ul)
	x.cleanConditionally(content, atom.Div)

	for _, heading := range content.All(atom.H1) { // clause clean.h1
		heading.Retag(atom.H2)
		x.trace.rewrote(heading, rewroteH1)
	}
	x.removeWhere(content, removedParagraph, x.isEmptyParagraph, atom.P) // clause clean.empty-paragraph
	for _, br := range content.All(atom.Br) {                            // clause clean.break
		if followedBy(br, atom.P) != nil {
			x.remove(br, removedBreak)
		}
	}
	for _, table := range content.All(atom.Table) { // clause clean.single-cell
		x.unwrapSingleCell(table)
	}
}

// removeWhere judges elements from the last to the first, so each after its descendants.
func (x *extraction) removeWhere(content *tree.Node, why reason, condemned func(*tree.Node) bool, tags ...atom.Atom) {
	x.checkContext()
	for _, n := range slices.Backward(content.All(tags...)) {
		if condemned(n) {
			x.remove(n, why)
		} else {
			x.trace.spared(why)
		}
	}
}

func always(*tree.Node) bool { return true } // clause clean.clutter

var presentationalAttributes = []string{ // clause clean.presentation
	"align", "background", "bgcolor", "border", "cellpadding", "cellspacing",
	"frame", "hspace", "rules", "style", "valign", "vspace",
}

// removePresentation implements clause clean.presentation.
func removePresentation(n *tree.Node) {
	if n.Named(atom.Svg) {
		return
	}
	n.RemoveAttrs(presentationalAttributes...)
	if n.Is(atom.Table, atom.Th, atom.Td, atom.Hr, atom.Pre) {
		n.RemoveAttrs("width", "height")
	}
	for child := range n.Elements() {
		removePresentation(child)
	}
}

// removeShareWidgets judges each element before its descendants, and never parent itself (clause clean.share).
func (x *extraction) removeShareWidgets(parent *tree.Node) {
	for n := range parent.Elements() {
		if x.meaningOfNames(n).has(sharing) && n.Measure().Raw < shareBelow {
			x.remove(n, removedShare)
		} else {
			x.removeShareWidgets(n)
		}
	}
}

// isEmptyParagraph implements clause clean.empty-paragraph.
func (x *extraction) isEmptyParagraph(p *tree.Node) bool {
	x.askForBaseIfInLink(p) // clause finish.base-searched
	return p.Measure().Blank() && p.Census().Images == 0 && p.Census().Embeds == 0
}

// unwrapSingleCell replaces a table that has one cell with that cell (clause clean.single-cell).
func (x *extraction) unwrapSingleCell(table *tree.Node) {
	rows := table
	if body := soleChild(table, atom.Tbody); body != nil {
		rows = body
	}
	row := soleChild(rows, atom.Tr)
	if row == nil {
		return
	}
	cell := soleChild(row, atom.Td)
	if cell == nil {
		return
	}
	if holdsOnlyPhrasing(cell) {
		cell.Retag(atom.P)
	} else {
		cell.Retag(atom.Div)
	}
	table.ReplaceWith(cell)
	x.trace.rewrote(cell, rewroteCell)
}
