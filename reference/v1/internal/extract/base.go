package extract

import (
	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
	"github.com/canoncheck/canoncheck/reference/v1/internal/weburl"
)

// rememberedBase is jsdom's last answer for the base URL, which stands until
// an HTML base element comes or goes (clause finish.base-remembered).
type rememberedBase struct {
	url weburl.Base
	// htmlBases is how many the document held. Only a restored body adds any, so a count shows the loss of one.
	htmlBases int
}

// base returns the base URL of the document (clause finish.base-remembered).
func (x *extraction) base() weburl.Base {
	if count := countHTMLBases(x.root); x.remembered == nil || x.remembered.htmlBases != count {
		x.remembered = &rememberedBase{x.presentBase(), count}
	}
	return x.remembered.url
}

// presentBase returns the base URL of the document as it now stands (clause finish.base).
func (x *extraction) presentBase() weburl.Base {
	for _, element := range x.root.All(atom.Base) {
		x.noticeBase(element)
		if href, has := element.Lookup("href"); has {
			return x.url.WithElement(href)
		}
	}
	return x.url
}

func countHTMLBases(parent *tree.Node) int { // clause finish.base-remembered
	count := 0
	for _, n := range parent.All(atom.Base) {
		if n.Is(atom.Base) {
			count++
		}
	}
	return count
}

// askForBaseIfInLink is called wherever Readability runs a CSS selector below n.
//
// We need no selector, but we need its side effect. jsdom's selector engine reads the
// host property of each ancestor of n. On a link, that resolves the href, which
// makes jsdom work out the base URL and remember it (clause finish.base-searched).
func (x *extraction) askForBaseIfInLink(n *tree.Node) {
	if n.InLink() {
		x.cleaningBase()
	}
}

// markLinked notes which elements below parent lie within a link (clause finish.base-searched).
func markLinked(parent *tree.Node) {
	inLink := parent.InLink() || parent.Is(atom.A) && parent.Has("href")
	for n := range parent.Elements() {
		if inLink {
			n.MarkInLink()
		}
		markLinked(n)
	}
}
