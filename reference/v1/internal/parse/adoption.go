package parse

import "github.com/canoncheck/canoncheck/reference/v1/internal/tree"

// The adoption agency algorithm (clause tree.adoption).

const (
	adoptionRounds = 8
	// Formatting elements further than this outside the block are dropped.
	adoptionReach = 3
)

// adopt runs the algorithm for the token's name.
func (p *parser) adopt() {
	// jsdom lacks this first step (clause parse.adoption).
	if p.domino && p.current.tag == p.tag.atom && p.current.entry == nil {
		p.pop()
		return
	}
	for range adoptionRounds {
		subject := p.formatting.find(p.tag)
		if subject == nil {
			p.closeOrdinary()
			return
		}
		if subject.element.closed {
			p.formatting.remove(subject)
			return
		}
		if !p.reaches(subject.element, p.tag) {
			return
		}
		block := subject.element.inner
		for block != nil && !block.is(special) {
			block = block.inner
		}
		if block == nil {
			p.close(subject.element)
			p.formatting.remove(subject)
			return
		}
		p.liftBlock(subject, block)
	}
}

// reaches reports whether e is in scope. jsdom asks that of any element of the name (clause parse.adoption).
func (p *parser) reaches(e *element, tag *name) bool {
	if !p.domino {
		e = tag.open.last()
	}
	return p.inScope(e) != nil && !e.closed
}

// liftBlock moves block out of the formatting element, and wraps its children in a copy of that.
func (p *parser) liftBlock(subject *entry, block *element) {
	lifted := block.node
	distance := 0
	for e := block.outer; e != subject.element; e = e.outer {
		if distance++; e.entry != nil && distance > adoptionReach {
			p.formatting.remove(e.entry)
		}
		if e.entry == nil {
			p.remove(e)
			continue
		}
		if lifted == block.node {
			p.bookmark(subject, e.entry)
		}
		e.node = p.clone(e.node)
		e.node.Append(lifted)
		lifted = e.node
	}
	p.rehome(lifted, subject.element.outer)

	wrapper := p.clone(subject.element.node)
	wrapper.AppendChildrenOf(block.node)
	block.node.Append(wrapper)
	subject.element.node = wrapper
	if p.domino && block == p.current { // clause reparse.adoption
		p.overdue = block
	}
	p.moveInside(subject.element, block)
}

// bookmark moves subject after mark in the list, or for domino before it (clause reparse.adoption).
func (p *parser) bookmark(subject, mark *entry) {
	l := &p.formatting
	l.join(subject.prev, subject.next)
	if p.domino {
		l.link(mark.prev, subject, mark)
	} else {
		l.link(mark, subject, mark.next)
	}
}

// rehome puts n into the common ancestor. A table inside n cannot be its foster place.
func (p *parser) rehome(n *tree.Node, ancestor *element) {
	if ancestor.is(fosters) && within(ancestor, p.fosterHost()) != nil {
		parent, table := p.fosterPlace()
		parent.InsertBefore(n, table)
	} else {
		ancestor.node.Append(n)
	}
}
