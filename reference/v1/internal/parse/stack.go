package parse

import (
	"cmp"
	"math/bits"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// An element is a place on the stack of open elements.
type element struct {
	class
	// tag is what tests of the current node see. jsdom's ignore the namespace.
	tag          atom.Atom
	node         *tree.Node
	outer, inner *element
	entry        *entry
	rank         int // orders the open elements from the outermost inwards (see stack)
	closed       bool
}

// A chain lists the elements of one name or class, outermost first. Closed
// ones are dropped once they come to the end.
type chain []*element

// last returns the innermost open element, or nil.
func (c *chain) last() *element {
	for len(*c) > 0 {
		if e := (*c)[len(*c)-1]; !e.closed {
			return e
		}
		*c = (*c)[:len(*c)-1]
	}
	return nil
}

func (c *chain) add(e *element) {
	c.last()
	*c = append(*c, e)
}

// A stack is the standard's stack of open elements, as a linked list.
//
// The standard decides whether an element is in scope by walking down the stack
// until it meets that element or a boundary, so on a deep page every tag is slow.
// Here a chain gives the innermost element of the name and the innermost boundary
// at once, and what remains is to tell which of the two lies inside the other.
// Ranks tell that: an element is pushed with a rank one above the current node's.
//
// A rank is not an index. Removing an element from the middle leaves a gap, which
// changes no order. Only moveInside inserts in the middle, and says why that is safe.
type stack struct {
	current *element
	// overdue is the block that domino still takes for the current node, after
	// it has moved a formatting element inside (clause reparse.adoption).
	overdue    *element
	height     int
	byClass    [trackedClasses]chain
	elements   places[element]
	rootClosed bool
}

func (s *stack) push(n *tree.Node, c class, byName *chain) *element {
	e := s.elements.one()
	e.class, e.tag, e.node, e.outer = c, n.Tag, n, s.current
	if s.current != nil {
		e.rank, s.current.inner = s.current.rank+1, e
	}
	s.current, s.overdue = e, nil
	s.height++
	byName.add(e)
	for c &= 1<<trackedClasses - 1; c != 0; c &= c - 1 {
		s.byClass[bits.TrailingZeros32(uint32(c))].add(e)
	}
	return e
}

// remove takes e off the stack, wherever it is. When jsdom removes the root it
// adds no more nodes to the tree, or throws.
func (s *stack) remove(e *element) {
	switch {
	case e.outer == nil: // clause parse.foreign-reset
		s.rootClosed = true
	case !e.closed:
		s.unlink(e)
		e.closed = true
		s.height--
	}
}

func (s *stack) unlink(e *element) {
	e.outer.inner = e.inner
	if e == s.current {
		s.current = e.outer
	} else {
		e.inner.outer = e.outer
	}
}

// moveInside makes the formatting element e the next element inside host (clause tree.adoption).
// No rank is free there, so e shares the host's. The tie does no harm: e bounds no
// search, and within counts a tie as in scope, which is right for an element inside host.
func (s *stack) moveInside(e, host *element) {
	s.unlink(e)
	e.outer, e.inner, e.rank = host, host.inner, host.rank
	host.inner = e
	if host == s.current {
		s.current = e
	} else {
		e.inner.outer = e
	}
}

func (s *stack) pop() {
	s.remove(s.current)
	s.overdue = nil // clause reparse.adoption
}

// target is the element that receives new nodes.
func (s *stack) target() *element { return cmp.Or(s.overdue, s.current) }

// popIf pops the current node if it has the tag.
func (s *stack) popIf(tag atom.Atom) {
	if s.current.tag == tag {
		s.pop()
	}
}

// popInside pops everything inside e.
func (s *stack) popInside(e *element) {
	for s.current != e {
		s.pop()
	}
}

// close pops e and everything inside it, and reports whether there is an e.
func (s *stack) close(e *element) bool {
	if e == nil {
		return false
	}
	s.popInside(e)
	s.pop()
	return true
}

// innermost returns the innermost open element of one tracked class, or nil.
func (s *stack) innermost(c class) *element {
	return s.byClass[bits.TrailingZeros32(uint32(c))].last()
}

// within returns e unless bound lies inside it. Either may be nil.
func within(e, bound *element) *element {
	if e != nil && bound != nil && bound.rank > e.rank {
		return nil
	}
	return e
}

// innerOf returns whichever of a and b lies inside the other. Either may be nil.
func innerOf(a, b *element) *element {
	if within(a, b) == nil {
		return b
	}
	return a
}

// open returns the innermost open HTML element of the name, or nil.
func (p *parser) open(name string) *element { return p.name(name).open.last() }

// inScope returns e if it is in scope, and otherwise nil (clause tree.sets).
func (s *stack) inScope(e *element) *element { return within(e, s.innermost(boundsScope)) }

// inTableScope is inScope for table scope, which only for domino ends at a
// template (clause parse.table-scope).
func (p *parser) inTableScope(e *element) *element {
	if p.domino {
		e = within(e, p.open("template"))
	}
	return within(e, p.open("table")) // clause tree.table-ends
}

// closeParagraph closes a p in button scope, and reports whether there was one (clause tree.paragraphs).
func (p *parser) closeParagraph() bool {
	return p.close(within(p.inScope(p.open("p")), p.open("button")))
}

// closeImplied generates implied end tags, up to an element with the tag except (clause tree.forms).
func (p *parser) closeImplied(except atom.Atom) {
	p.overdue = nil // clause reparse.adoption
	for p.current.tag != except && (p.current.is(impliesEnd) || p.domino && p.current.tag == atom.Menuitem) {
		p.pop()
	}
}
