package extract

import (
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// resolveURLs makes the article's URLs absolute (clause finish.media).
func (x *extraction) resolveURLs(content *tree.Node) {
	base := x.base()
	absolute := rememberValues(base.Resolve)
	noticeURL := x.noticer(base.Notice)
	resolve := func(reference string) string {
		url := absolute(reference)
		x.spend(len(url))
		return url
	}
	for _, n := range content.All(atom.A, atom.Img, atom.Picture, atom.Figure, atom.Video, atom.Audio, atom.Source) {
		switch {
		case !n.Named(atom.A):
			noticeURL(n.Attr("src"))
			x.rewrite(n, "src", resolve)
			x.rewrite(n, "poster", resolve)
			x.rewrite(n, "srcset", func(srcset string) string { return resolveSet(srcset, resolve) }) // clause finish.srcset
		case strings.HasPrefix(n.Attr("href"), "javascript:"): // clause finish.script-links
			x.trace.rewrote(n, rewroteScriptLink)
			unlink(n)
		default: // clause finish.links
			noticeURL(n.Attr("href"))
			x.rewrite(n, "href", resolve)
		}
	}
}

func (x *extraction) rewrite(n *tree.Node, name string, change func(string) string) { // clauses finish.links, finish.media
	if value := n.Attr(name); value != "" {
		changed := change(value)
		x.trace.resolved(name, value, changed)
		n.ChangeAttr(name, changed)
	}
}

// unlink leaves the content of a script link (clause finish.script-links).
func unlink(link *tree.Node) {
	if only := link.First; only != nil && only.Next == nil && only.Kind == tree.Text {
		link.ReplaceWith(only)
		return
	}
	link.SetAttrs(nil)
	link.Retag(atom.Span)
}

// resolveSet resolves what Readability takes for the URLs of a srcset (clause finish.srcset).
func resolveSet(srcset string, resolve func(string) string) string {
	var out strings.Builder
	for {
		rest := ecma.TrimLeft(srcset)
		out.WriteString(srcset[:len(srcset)-len(rest)])
		if rest == "" {
			return out.String()
		}
		word := rest
		if end := strings.IndexFunc(rest, ecma.IsSpace); end >= 0 {
			word = rest[:end]
		}
		url, consumed := word[:max(0, strings.LastIndexByte(word, ','))], len(word)
		if after, ok := cutEntryEnd(rest[len(word):]); ok {
			url, consumed = word, len(rest)-len(after)
		}
		if url != "" {
			out.WriteString(resolve(url))
		}
		out.WriteString(rest[len(url):consumed])
		srcset = rest[consumed:]
	}
}

// cutEntryEnd removes a descriptor such as "2x", if there is one, and then the comma or the end that must follow (clause finish.srcset).
func cutEntryEnd(s string) (after string, ok bool) {
	s = ecma.TrimLeft(s)
	unit := strings.TrimLeft(s, "0123456789.")
	if len(unit) < len(s) && unit != "" && (unit[0] == 'x' || unit[0] == 'w') {
		s = ecma.TrimLeft(unit[1:])
	}
	after, ok = strings.CutPrefix(s, ",")
	return after, ok || s == ""
}
