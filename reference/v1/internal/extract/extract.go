// Package extract is step 2: it finds the article in a page, as Readability 0.6.0 does on jsdom.
package extract

import (
	"cmp"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/parse"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
	"github.com/canoncheck/canoncheck/reference/v1/internal/weburl"
)

// Article is what extraction gives to conversion.
type Article struct {
	HTML  string
	Title string
	// Fallback is set if no article was found, and HTML is the whole body.
	Fallback bool
}

// extraction is the state that lasts through all attempts on one page.
type extraction struct {
	parsed       *html.Node // never edited
	root, body   *tree.Node // the body may have been pruned from the root
	url          weburl.Base
	remembered   *rememberedBase    // nil until the base is asked for
	cleaningBase func() weburl.Base // asks for the base, which no cleaning step changes, at most once
	title        string
	hasByline    bool
	rules        rules  // of the current attempt
	gathered     tagSet // of the content that is being cleaned
	work         int64
	trace        *Trace
}

// Extract returns the article of a page. It records its reasons in trace, unless that is nil.
func Extract(page, url string, trace *Trace) (article Article, err error) {
	defer recoverRefusal(&err)
	x := &extraction{url: must(weburl.NewBase(url)), trace: trace}
	x.parsed = must(parse.Document(page))
	x.root, x.body = x.strippedDocument()
	trace.stripped(x.root)
	plainTitle := documentTitle(x.root)

	x.prepareImages(x.root)
	linked := x.readLinkedData()
	x.prepareMarkup(x.root, x.body)
	x.readMetadata(linked)
	content := x.bestAttempt()
	if content == nil { // clause attempts.fallback
		_, body := x.strippedDocument()
		return Article{HTML: body.InnerHTML(), Title: plainTitle, Fallback: true}, nil
	}
	x.finish(content)
	return Article{HTML: content.InnerHTML(), Title: ecma.Trim(cmp.Or(x.title, plainTitle))}, nil
}

// strippedDocument returns a fresh copy of the page. The parser always gives it a body or a frameset.
func (x *extraction) strippedDocument() (root, body *tree.Node) {
	root = must(tree.Stripped(x.parsed))
	return root, root.Find(func(n *tree.Node) bool { return n.Is(atom.Body, atom.Frameset) })
}
