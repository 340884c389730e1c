package tree

// shortText is the length in bytes up to which a text is smaller than its notes would be.
const shortText = 32

// isSlight reports whether n is as quickly measured as looked up, and so is spared its notes.
// That holds for a short text, and for an element with nothing else in it.
func (n *Node) isSlight() bool {
	if n.IsElement() && n.First == n.Last {
		n = n.First
	}
	return n == nil || n.Kind == Text && len(n.Data) <= shortText
}

// share stores a census. A wrapper mostly has that of its child, and then takes no room for it.
func (n *Node) share(c Census) *Census {
	if child := n.First; child != nil && child.notes != nil && child.notes.census != nil && *child.notes.census == c {
		return child.notes.census
	}
	return new(c)
}
