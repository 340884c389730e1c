package extract

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/notice"
	"github.com/canoncheck/canoncheck/reference/v1/internal/style"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// noticeUnwrapped is called with what the markup of a noscript gave, after its image inherited from the placeholder.
func (x *extraction) noticeUnwrapped(unwrapped, placeholder *tree.Node) {
	image := unwrapped.Find(func(n *tree.Node) bool { return n.Is(atom.Img) })
	for _, attr := range placeholder.Attrs() {
		if isInherited(attr) && (image == nil || !notice.IsName(attr.Key)) {
			x.log.Add(notice.NoscriptImage)
		}
	}
}

// noticePrefixedHref is called with the first base element that has an href, or nil.
// jsdom's search for that element also takes an attribute such as xlink:href.
func (x *extraction) noticePrefixedHref(first *tree.Node) {
	isPrefixed := func(attr html.Attribute) bool { return strings.HasSuffix(attr.Key, ":href") }
	found := x.root.Find(func(n *tree.Node) bool {
		return n == first || n.Named(atom.Base) && slices.ContainsFunc(n.Attrs(), isPrefixed)
	})
	if found != first {
		x.log.Add(notice.BasePrefixedHref)
	}
}

func (x *extraction) noticeStyles() {
	check := rememberLong(func(attribute string) bool {
		style.Notice(x.log, attribute)
		return true
	})
	for n := range x.root.Descendants() {
		if attribute := n.Attr("style"); attribute != "" && n.Kind != tree.MathML {
			check(attribute)
		}
	}
}
