// Package parse builds the trees of the protocol's two HTML parsers: jsdom's,
// which reads the page, and domino's, with which Turndown reads the article
// again. Both follow the WHATWG algorithm, each with departures of its own
// (docs/spec/v1/parse.md and reparse.md).
//
// Input is valid UTF-8. In a tree, a template's contents are its children, and reopened
// formatting elements share their attributes. A tree is valid until its bin is emptied.
package parse

import (
	"context"
	"errors"
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/limit"
	"github.com/canoncheck/canoncheck/reference/v1/internal/notice"
	"github.com/canoncheck/canoncheck/reference/v1/internal/pool"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// ErrNoRoot reports markup on which Turndown throws.
var ErrNoRoot = errors.New("a frameset replaces the whole article, which the protocol leaves unspecified")

const (
	rootID = "turndown-root"
	// The html and body elements do not count as nesting.
	pageDepth = limit.Depth + 2
	// Nor do the few wrappers that extraction and conversion add.
	articleDepth = pageDepth + 8
)

// Document returns the document node that jsdom builds for a page.
func Document(ctx context.Context, src string, log *notice.Log, bin *pool.Bin) (*tree.Node, error) {
	p := newParser(src, pageDepth, bin)
	p.log = log
	return p.run(ctx)
}

// Fragment returns a node whose children are what jsdom builds when src is set
// as the innerHTML of a body, div or frameset element in a cloned document.
// The clone has scripting on and is never in quirks mode (clause parse.fragment).
func Fragment(ctx context.Context, src, holder string, log *notice.Log, bin *pool.Bin) (*tree.Node, error) {
	p := newParser(src, articleDepth, bin)
	p.log = log
	p.fragment, p.mode = true, inBody
	if holder == "frameset" {
		p.mode = inFrameset
	}
	p.root = p.insertImplied("html")
	if _, err := p.run(ctx); err != nil {
		return nil, err
	}
	return p.root.node, nil
}

// Reparse returns the element whose children Turndown converts (clause reparse.root).
func Reparse(ctx context.Context, src string, bin *pool.Bin) (*tree.Node, error) {
	document, err := dominoDocument(ctx, `<x-turndown id="`+rootID+`">`+src+`</x-turndown>`, bin)
	if err != nil {
		return nil, err
	}
	for n := range document.Descendants() {
		if n.Attr("id") == rootID {
			return n, nil
		}
	}
	return nil, ErrNoRoot
}

func dominoDocument(ctx context.Context, src string, bin *pool.Bin) (*tree.Node, error) {
	p := newParser(src, articleDepth, bin)
	p.domino = true // clause reparse.standard
	return p.run(ctx)
}

// A mode is an insertion mode. The standard's "text" and "in table text" need
// none, because the scanner hands over each run of text whole.
type mode uint8

const (
	initial mode = iota
	beforeHTML
	beforeHead
	inHead
	inHeadNoscript
	afterHead
	inBody
	inTable
	inCaption
	inColumnGroup
	inTableBody
	inRow
	inCell
	inSelect
	inSelectInTable
	inTemplate
	afterBody
	afterAfterBody
	inFrameset
	afterFrameset
	afterAfterFrameset
	// lost ignores every token (clause parse.foreign-reset).
	lost
)

type parser struct {
	scanner
	builder
	stack
	formatting formattingList

	fragment bool
	maxDepth int
	log      *notice.Log

	mode          mode
	templateModes []mode
	root, form    *element
	head          *tree.Node

	quirks      bool
	framesetOK  bool
	fostering   bool
	skipNewline bool
}

func newParser(src string, maxDepth int, bin *pool.Bin) *parser {
	p := &parser{scanner: newScanner(src), maxDepth: maxDepth, framesetOK: true}
	p.useBin(bin)
	p.document = p.newNode(tree.HTML, "")
	return p
}

func (p *parser) run(ctx context.Context) (*tree.Node, error) {
	for p.kind != endOfFile {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		p.next(p.allowsCDATA())
		if p.skipNewline && p.kind == text { // clause token.newlines
			p.data = strings.TrimPrefix(p.data, "\n")
		}
		p.skipNewline = false // clause token.newlines
		p.noticeLateToken()
		for p.dispatch() == again {
		}
		p.noticeDepth()
		p.memory.enter(p.mode)
		if p.height > p.maxDepth {
			return nil, limit.ErrDepth
		}
		if p.full() {
			return nil, limit.ErrNodes
		}
	}
	// An element can leave the stack and still enclose what follows.
	if p.mayNestDeeper(p.maxDepth) && nestsDeeper(p.document, p.maxDepth) {
		return nil, limit.ErrDepth
	}
	return p.document, nil
}

// An outcome says whether the token must be processed once more.
type outcome bool

const (
	done  outcome = false
	again outcome = true
)

func (p *parser) dispatch() outcome {
	if p.rootClosed && !p.starts(atom.Html) { // clause parse.foreign-reset
		return done
	}
	if p.isForeignToken() { // clause tree.foreign
		return p.inForeignContent()
	}
	return p.inMode()
}

func (p *parser) inMode() outcome {
	switch {
	case p.mode == lost: // clause parse.foreign-reset
		return done
	case p.kind == comment: // clause token.comments
		p.insertComment()
		return done
	case p.kind == doctype && p.mode != initial: // clause token.comments
		return done
	}
	return modes[p.mode](p)
}

// modes is filled by init, because some of its functions refer to it.
var modes [lost]func(*parser) outcome

func init() {
	modes = [...]func(*parser) outcome{
		initial:            (*parser).initial,
		beforeHTML:         (*parser).beforeHTML,
		beforeHead:         (*parser).beforeHead,
		inHead:             (*parser).inHead,
		inHeadNoscript:     (*parser).inHeadNoscript,
		afterHead:          (*parser).afterHead,
		inBody:             (*parser).inBody,
		inTable:            (*parser).inTable,
		inCaption:          (*parser).inCaption,
		inColumnGroup:      (*parser).inColumnGroup,
		inTableBody:        (*parser).inTableBody,
		inRow:              (*parser).inRow,
		inCell:             (*parser).inCell,
		inSelect:           (*parser).inSelect,
		inSelectInTable:    (*parser).inSelectInTable,
		inTemplate:         (*parser).inTemplate,
		afterBody:          (*parser).afterBody,
		afterAfterBody:     (*parser).afterBody,
		inFrameset:         (*parser).inFrameset,
		afterFrameset:      (*parser).afterFrameset,
		afterAfterFrameset: (*parser).afterFrameset,
	}
}

// switchTo reprocesses the token in another mode.
func (p *parser) switchTo(m mode) outcome {
	p.mode = m
	return again
}

// starts reports whether the token is the start tag a.
func (p *parser) starts(a atom.Atom) bool { return p.kind == startTag && p.tag.atom == a }

// ends reports whether the token is the end tag a.
func (p *parser) ends(a atom.Atom) bool { return p.kind == endTag && p.tag.atom == a }

// startsAny reports whether the token is a start tag of the class.
func (p *parser) startsAny(c class) bool { return p.kind == startTag && p.tag.is(c) }

// endsAny reports whether the token is an end tag of the class.
func (p *parser) endsAny(c class) bool { return p.kind == endTag && p.tag.is(c) }
