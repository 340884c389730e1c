package extract

import (
	"sync"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/parse"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// enoughText is the text length at which an attempt succeeds (clause attempts.threshold).
const enoughText = 500

// rules are the three groups of rules that later attempts do without.
type rules struct{ dropUnlikely, weighNames, cleanConditionally bool }

// attempts are tried in this order (clause attempts.order).
var attempts = []rules{
	{dropUnlikely: true, weighNames: true, cleanConditionally: true},
	{weighNames: true, cleanConditionally: true},
	{cleanConditionally: true},
	{},
}

// bestAttempt returns the first article that is long enough, else the
// first of the longest (clause attempts.longest), or nil if none has text.
func (x *extraction) bestAttempt() *tree.Node {
	var best *tree.Node
	var bestLength int32
	original := x.keepBody()
	reparsed := sync.OnceValue(func() *tree.Snapshot { return x.reparse(original()) }) // clause attempts.reparse
	for _, x.rules = range attempts {
		x.trace.begin(x.rules)
		content := x.attempt()
		length := content.Measure().Length
		x.trace.end(length)
		if length >= enoughText { // clause attempts.threshold
			return content
		}
		if length > bestLength {
			best, bestLength = content, length
		}
		x.restoreBody(reparsed) // clause attempts.reparse
	}
	return best
}

func (x *extraction) attempt() *tree.Node {
	content, page := tree.NewElement(atom.Div), tree.NewElement(atom.Div)
	if top := x.topCandidate(x.score(x.prune())); top != nil {
		x.gatherSiblings(top, content)
		x.clean(content)
		page.AppendChildrenOf(content) // clause finish.wrapper
		content.Append(page)           // clause finish.wrapper
	} else { // clause select.whole-body: cleaning may remove the page itself
		page.AppendChildrenOf(x.body)
		content.Append(page)
		x.clean(content)
	}
	// clause finish.wrapper
	page.SetAttrs([]tree.Attribute{{Key: "id", Val: "readability-page-1"}, {Key: "class", Val: "page"}})
	return content
}

// reparse serializes the body as it was before the first attempt, and parses it again (clause attempts.reparse).
func (x *extraction) reparse(body *tree.Node) *tree.Snapshot {
	return x.parseFragment(body.InnerHTML(), body.Data).Snapshot(&x.bin)
}

// restoreBody replaces the children of the body (clause attempts.reparse). The element itself stays, with its score (clause attempts.state).
func (x *extraction) restoreBody(reparsed func() *tree.Snapshot) {
	x.body.RemoveChildren() // first, so that one tree fewer is alive
	reparsed().AppendTo(x.body, &x.bin)
	if countHTMLBases(x.body) > 0 { // clause finish.base-remembered
		x.remembered = nil
	}
}

func (x *extraction) parseFragment(markup, holder string) *tree.Node {
	return must(tree.Unstripped(must(parse.Fragment(x.ctx, markup, holder, x.log, &x.bin))))
}
