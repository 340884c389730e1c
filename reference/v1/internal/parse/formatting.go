package parse

import (
	"slices"
	"strings"
)

// An entry is a place in the list of active formatting elements.
type entry struct {
	tag        *name
	element    *element
	prev, next *entry
	markers    int // how many precede it
	removed    bool
	counted    bool // among its twins
}

// twinKey is equal for entries with the same name and attributes, between the same markers.
type twinKey struct {
	tag        *name
	markers    int
	attributes string
}

const maxTwins = 3

// A formattingList counts its markers, and does not store them.
type formattingList struct {
	tail    *entry
	markers int
	twins   map[twinKey][]*entry
	entries places[entry]
}

// link puts e between two neighbours, either of which may be nil.
func (l *formattingList) link(prev, e, next *entry) {
	l.join(prev, e)
	l.join(e, next)
}

func (l *formattingList) join(prev, next *entry) {
	if prev != nil {
		prev.next = next
	}
	if next != nil {
		next.prev = prev
	} else {
		l.tail = prev
	}
}

// remove is harmless if it is repeated at once.
func (l *formattingList) remove(e *entry) {
	l.join(e.prev, e.next)
	e.removed, e.element.entry = true, nil
}

// active reports whether e is an entry after the last marker.
func (l *formattingList) active(e *entry) bool { return e != nil && e.markers == l.markers }

func (l *formattingList) clearToMarker() { // clause tree.reopen
	for l.active(l.tail) {
		l.remove(l.tail)
	}
	l.markers--
}

// find returns the last active entry of the name, or nil.
func (l *formattingList) find(tag *name) *entry {
	for len(tag.entries) > 0 {
		e := tag.entries[len(tag.entries)-1]
		if !e.removed {
			if l.active(e) {
				return e
			}
			break
		}
		tag.entries = tag.entries[:len(tag.entries)-1]
	}
	return nil
}

// count notes e among its twins, and removes the first of too many (clause tree.twins).
// An entry that matches no later one still displaces earlier ones.
func (l *formattingList) count(e *entry, matchesLater bool) {
	var pairs []string
	for _, a := range e.element.node.Attrs() {
		pairs = append(pairs, a.Key+"\x00"+a.Val)
	}
	slices.Sort(pairs)
	key := twinKey{e.tag, e.markers, strings.Join(pairs, "\x00")}
	twins := slices.DeleteFunc(l.twins[key], func(twin *entry) bool { return twin.removed })
	if len(twins) == maxTwins {
		l.remove(twins[0])
	}
	if matchesLater {
		twins = append(twins, e)
	}
	if l.twins == nil {
		l.twins = map[twinKey][]*entry{}
	}
	l.twins[key], e.counted = twins, true
}

// insertFormatting opens a formatting element for the token.
func (p *parser) insertFormatting() {
	p.reopenFormatting() // clause tree.reopen
	l := &p.formatting
	e := l.entries.one()
	e.tag, e.element, e.markers = p.tag, p.insert(), l.markers
	e.element.entry = e
	// Most elements are the only one of their name, and are spared the counting.
	earlier := l.find(p.tag)
	if earlier != nil && !earlier.counted { // clause tree.twins
		l.count(earlier, true)
	}
	if unmatched := p.domino && len(p.bare) > 0; earlier != nil || unmatched { // clause reparse.bare-attributes
		l.count(e, !unmatched) // clause tree.twins
	}
	l.link(l.tail, e, nil)
	p.tag.entries = append(p.tag.entries, e)
}

// reopenFormatting reconstructs the active formatting elements (clause tree.reopen).
func (p *parser) reopenFormatting() {
	var first *entry
	for e := p.formatting.tail; p.formatting.active(e) && e.element.closed; e = e.prev {
		first = e
	}
	for e := first; e != nil; e = e.next {
		e.element = p.push(p.attach(p.clone(e.element.node)), e.tag.class, &e.tag.open)
		e.element.entry = e
	}
}
