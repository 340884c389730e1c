package extract

import (
	"slices"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// prepareImages makes the first of the edits that come before any attempt.
func (x *extraction) prepareImages(root *tree.Node) {
	for _, image := range root.All(atom.Img) {
		if !slices.ContainsFunc(image.Attrs(), mayBeImageSource) { // clause prepare.placeholder
			x.remove(image, removedPlaceholder)
		}
	}
	for _, noscript := range root.All(atom.Noscript) { // clause prepare.noscript-image
		x.unwrapImage(noscript)
	}
}

// prepareMarkup makes the rest of those edits.
func (x *extraction) prepareMarkup(root, body *tree.Node) {
	for _, n := range root.All(atom.Noscript, atom.Script, atom.Style) { // clauses prepare.noscript, prepare.unstripped
		x.remove(n, removedNoscript)
	}
	for _, br := range body.All(atom.Br) { // clause prepare.breaks
		x.checkContext()
		x.breaksToParagraph(br)
	}
	for _, font := range root.All(atom.Font) { // clause prepare.font
		font.Retag(atom.Span)
		x.trace.rewrote(font, rewroteFont)
	}
}

func mayBeImageSource(attr tree.Attribute) bool { // clause prepare.placeholder
	switch attr.Key {
	case "src", "srcset", "data-src", "data-srcset":
		return true
	}
	return namesImageFile(attr.Val)
}

// unwrapImage puts the image of a noscript in place of the image before it (clause prepare.noscript-image).
func (x *extraction) unwrapImage(noscript *tree.Node) {
	before := noscript.PrevElement()
	placeholder := loneImage(before)
	if placeholder == nil || loneImage(noscript) == nil {
		return
	}
	for _, inner := range noscript.All(atom.Noscript) {
		inner.HoldRawText() // Readability's copy of the page has scripting on (clause finish.serialize)
	}
	markup := noscript.InnerHTML()
	x.spend(len(markup))
	unwrapped := x.parseFragment(markup, "div")
	if image := unwrapped.Find(func(n *tree.Node) bool { return n.Is(atom.Img) }); image != nil { // clause prepare.noscript-attributes
		x.inheritSources(image, placeholder)
	}
	x.noticeUnwrapped(unwrapped, placeholder)
	x.trace.rewrote(unwrapped.FirstElement(), rewroteNoscript)
	before.ReplaceWith(unwrapped.FirstElement())
}

// loneImage returns the img that n is, or that n holds through a chain of only children without text, or nil (clause prepare.noscript-image).
func loneImage(n *tree.Node) *tree.Node {
	for n != nil && !n.Is(atom.Img) {
		if !n.Measure().Blank() {
			return nil
		}
		n = n.OnlyElement()
	}
	return n
}

// inheritSources gives image the attributes of placeholder that may name a file (clause prepare.noscript-attributes).
func (x *extraction) inheritSources(image, placeholder *tree.Node) {
	var merged tree.AttrList
	merged.Set(image.Attrs()...)
	for _, attr := range placeholder.Attrs() {
		own, has := merged.Lookup(attr.Key)
		if !isInherited(attr) || attr.Val == own {
			continue
		}
		if has {
			attr.Key = "data-old-" + attr.Key
		}
		merged.Set(attr)
		x.trace.acted(inheritedSource)
	}
	image.SetAttrs(merged.Attrs)
}

func isInherited(attr tree.Attribute) bool { // clause prepare.noscript-attributes
	return attr.Val != "" && (attr.Key == "src" || attr.Key == "srcset" || namesImageFile(attr.Val))
}

// breaksToParagraph turns a run of line breaks that starts at br into a paragraph of what follows (clause prepare.breaks).
func (x *extraction) breaksToParagraph(br *tree.Node) {
	extra := followedBy(br, atom.Br)
	if extra == nil {
		return
	}
	for extra != nil {
		next := followedBy(extra, atom.Br)
		extra.Remove()
		extra = next
	}
	paragraph := tree.NewElement(atom.P)
	br.ReplaceWith(paragraph)
	for n := paragraph.Next; n != nil && isPhrasing(n); n = paragraph.Next {
		if n.Is(atom.Br) && followedBy(n, atom.Br) != nil {
			break
		}
		paragraph.Append(n)
	}
	trimTrailingSpacing(paragraph)
	x.trace.rewrote(paragraph, rewroteBreaks)
	if paragraph.Parent.Is(atom.P) {
		paragraph.Parent.Retag(atom.Div)
	}
}
