package parse

import (
	"strings"

	"golang.org/x/net/html"

	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// recent stands before the map of a glossary, since hashing is a large part of the cost of parsing.
type recent[T any] [64]spelled[T]

type spelled[T any] struct {
	spelling string
	value    *T
}

// slot takes a name that is not empty.
func (r *recent[T]) slot(name string) *spelled[T] {
	return &r[(len(name)+3*int(name[0])+7*int(name[len(name)-1]))%len(r)]
}

// A pool hands out zero values from blocks.
type pool[T any] struct {
	free []T
	size int // of the last block. They double, so that a small fragment stays cheap.
}

const blockSize = 64

func (p *pool[T]) take(n int) []T {
	if len(p.free) < n {
		p.size = min(2*p.size+1, blockSize)
		p.free = make([]T, max(n, p.size))
	}
	taken := p.free[:n:n]
	p.free = p.free[n:]
	return taken
}

// An attributePool spares each element two allocations.
type attributePool struct {
	lists      pool[[]html.Attribute]
	attributes pool[html.Attribute]
}

// hold returns a copy of a list of attributes, or nil for none.
func (p *attributePool) hold(attr []html.Attribute) *[]html.Attribute {
	if len(attr) == 0 {
		return nil
	}
	list := &p.lists.take(1)[0]
	*list = p.attributes.take(len(attr))
	copy(*list, attr)
	return list
}

// replaceRare is strings.ReplaceAll for what most texts lack, which it finds out sooner.
func replaceRare(s, old, replacement string) string {
	if strings.IndexByte(s, old[0]) < 0 {
		return s
	}
	return strings.ReplaceAll(s, old, replacement)
}

// A nodePool takes what the body holds from blocks. The body itself and the head outlive that content
// when extraction tries again, and one node in use would keep its block, and through it the whole tree.
type nodePool struct {
	blocks pool[tree.Node]
	inBody bool
}

func (p *nodePool) enter(m mode) { p.inBody = m >= inBody }

func (p *nodePool) take() *tree.Node {
	if p.inBody {
		return &p.blocks.take(1)[0]
	}
	return &tree.Node{}
}
