package parse

import (
	"strings"

	"github.com/canoncheck/canoncheck/reference/v1/internal/pool"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// recent stands before the map of a glossary, since hashing is a large part of the cost of parsing.
type recent[T any] []spelled[T]

type spelled[T any] struct {
	spelling string
	value    *T
}

// slot takes a name that is not empty.
func (r recent[T]) slot(name string) *spelled[T] {
	return &r[(29*len(name)+3*int(name[0])+11*int(name[len(name)/2])+7*int(name[len(name)-1]))&(len(r)-1)]
}

// newGlossary has room for about as many names as a source of that length has.
func newGlossary[T any](src string) glossary[T] {
	if len(src) < 2048 {
		return glossary[T]{map[string]*T{}, make(recent[T], 16)}
	}
	return glossary[T]{make(map[string]*T, min(len(src)/512, 96)), make(recent[T], 256)}
}

// places are the values of one type that a parser needs while it runs.
type places[T any] struct {
	pool pool.Pool[T]
	bin  *pool.Bin
}

func (p *places[T]) one() *T { return p.pool.One(p.bin) }

func (p *parser) useBin(bin *pool.Bin) {
	p.memory.bin, p.elements.bin, p.formatting.entries.bin = bin, bin, bin
}

// treeMemory takes what the body holds from blocks. The body itself and the head outlive that content
// when extraction tries again, and one node in use would keep its block, and through it the whole tree.
type treeMemory struct {
	bin        *pool.Bin
	nodes      pool.Pool[tree.Node]
	lists      pool.Pool[[]tree.Attribute]
	attributes pool.Pool[tree.Attribute]
	inBody     bool
}

func (t *treeMemory) enter(m mode) { t.inBody = m >= inBody }

func (t *treeMemory) node() *tree.Node {
	if t.inBody {
		return t.nodes.One(t.bin)
	}
	return &tree.Node{}
}

// hold returns a copy of a list of attributes, or nil for none.
func (t *treeMemory) hold(attr []tree.Attribute) *[]tree.Attribute {
	if len(attr) == 0 {
		return nil
	}
	list := t.lists.One(t.bin)
	*list = t.attributes.Copy(t.bin, attr)
	return list
}

// mayNestDeeper spares a small tree the walk.
func (b *builder) mayNestDeeper(depth int) bool { return b.size > depth }

// replaceRare is strings.ReplaceAll for what most texts lack, which it finds out sooner.
func replaceRare(s, old, replacement string) string {
	if strings.IndexByte(s, old[0]) < 0 {
		return s
	}
	return strings.ReplaceAll(s, old, replacement)
}

func hasNUL(src string) bool { return strings.IndexByte(src, 0) >= 0 }

// withNULAs replaces each NUL in a part of the source. Few pages have any.
func (s *scanner) withNULAs(text, replacement string) string {
	if !s.hasNUL {
		return text
	}
	return replaceRare(text, "\x00", replacement)
}

// takeWholeText is readText where no "</>" or CDATA section can continue the text.
func (s *scanner) takeWholeText(allowCDATA bool) (text string, found bool) {
	end := 0
	if len(s.rest) < len("<a>") || s.rest[0] != '<' || !opensMarkup[s.rest[1]] {
		end = textEnd(s.rest)
	}
	switch after := s.rest[end:]; {
	case strings.HasPrefix(after, "</>"), allowCDATA && strings.HasPrefix(after, "<!["):
		return "", false
	case end == 0:
		return "", true
	}
	return s.unescape(s.take(end), false), true
}

// commonReference spares a lookup to the references that serialization writes.
func commonReference(source string) (_ reference, common bool) {
	switch source {
	case "&amp;":
		return reference{decoded: "&"}, true
	case "&quot;":
		return reference{decoded: `"`}, true
	case "&lt;":
		return reference{decoded: "<"}, true
	case "&gt;":
		return reference{decoded: ">"}, true
	case "&nbsp;":
		return reference{decoded: "\u00A0"}, true
	}
	return reference{}, false
}
