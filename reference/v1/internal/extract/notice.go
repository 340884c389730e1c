package extract

import (
	"slices"
	"strings"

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

// noticeBase is called with each base element up to the first that has an href.
// jsdom's search for that one also takes an attribute such as xlink:href.
func (x *extraction) noticeBase(element *tree.Node) {
	if href, has := element.Lookup("href"); has {
		x.url.NoticeHost(x.log, href)
	} else if slices.ContainsFunc(element.Attrs(), func(attr tree.Attribute) bool { return strings.HasSuffix(attr.Key, ":href") }) {
		x.log.Add(notice.BasePrefixedHref)
	}
}

func (x *extraction) noticeStyles() {
	check := x.noticer(style.Notice)
	for n := range x.root.Descendants() {
		if attribute := n.Attr("style"); attribute != "" && n.Kind != tree.MathML {
			check(attribute)
		}
	}
}

// A noticer looks at one attribute's value.
type noticer func(value string)

// noticer looks at a long value only once, however often it is repeated.
func (x *extraction) noticer(look func(*notice.Log, string)) noticer {
	once := rememberValues(func(value string) bool {
		look(x.log, value)
		return true
	})
	return func(value string) { once(value) }
}
