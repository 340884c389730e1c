// Package extract is step 2: it finds the article in a page, as Readability 0.6.0 does on jsdom.
package extract

import (
	"cmp"
	"context"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/notice"
	"github.com/canoncheck/canoncheck/reference/v1/internal/parse"
	"github.com/canoncheck/canoncheck/reference/v1/internal/pool"
	"github.com/canoncheck/canoncheck/reference/v1/internal/style"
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
	ctx          context.Context
	page         string
	root, body   *tree.Node // the body may have been pruned from the root
	url          weburl.Base
	remembered   *rememberedBase    // nil until the base is asked for
	cleaningBase func() weburl.Base // asks for the base, which no cleaning step changes, at most once
	title        string
	hasByline    bool
	rules        rules // of the current attempt
	meaningOf    func(name string) meaning
	hides        func(style string) bool
	work         int64
	bin          pool.Bin
	log          *notice.Log
	trace        *Trace
}

// The questions whose answers an element remembers.
const (
	askOnlyPhrasing tree.Question = 1 << iota
	askVideoBelow
	askVideoMarkup
)

// Extract returns the article of a page. It records its reasons in trace, unless that is nil.
func Extract(ctx context.Context, page, url string, log *notice.Log, trace *Trace) (article Article, err error) {
	defer recoverRefusal(&err)
	x := &extraction{
		ctx: ctx, page: page, url: must(weburl.NewBase(url)),
		meaningOf: rememberNames(meaningOf), hides: rememberValues(style.Hidden),
		log: log, trace: trace,
	}
	defer x.bin.Empty()
	x.root, x.body = x.strippedDocument()
	x.url.NoticeHost(log, url)
	x.noticeStyles()
	trace.stripped(x.root)
	plainTitle := documentTitle(x.root)

	x.prepareImages(x.root)
	linked := x.readLinkedData()
	x.prepareMarkup(x.root, x.body)
	x.readMetadata(linked) // clause title.meta
	content := x.bestAttempt()
	if content == nil { // clause attempts.fallback
		x.body.RemoveChildren()
		_, body := x.strippedDocument()
		return Article{HTML: body.InnerHTML(), Title: plainTitle, Fallback: true}, nil
	}
	x.finish(content)
	return Article{HTML: content.InnerHTML(), Title: ecma.Trim(cmp.Or(x.title, plainTitle))}, nil
}

// strippedDocument parses the page anew, which is cheaper than to keep a second tree for the few
// pages that need one. The parser always gives it a body or a frameset.
func (x *extraction) strippedDocument() (root, body *tree.Node) {
	root = must(tree.Stripped(must(parse.Document(x.ctx, x.page, x.log, &x.bin))))
	return root, root.Find(func(n *tree.Node) bool { return n.Is(atom.Body, atom.Frameset) })
}
