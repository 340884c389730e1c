package tree

// notes is what extraction knows of a node. Parsing and conversion need none, so it lies apart.
type notes struct {
	derived
	score             float64
	scored, dataTable bool
	inLink            bool
	holdsRawText      bool
}

// derived is what follows from the subtree, and so holds until the next edit.
type derived struct {
	measure         Measure
	census          *Census
	links           *linkList
	asked, affirmed Question
}

func (n *Node) noted() *notes {
	if n.notes == nil {
		n.notes = &notes{}
	}
	return n.notes
}

// forget drops what n and its ancestors remember. No ancestor of an unmeasured node is measured.
func (n *Node) forget() {
	for ; n != nil && n.measured; n = n.Parent {
		n.measured = false
		if n.notes != nil {
			n.notes.derived = derived{}
		}
	}
}

// Scored reports whether n has a score.
func (n *Node) Scored() bool { return n.notes != nil && n.notes.scored }

// Score returns the score of n, or 0.
func (n *Node) Score() float64 { return n.noted().score }

// SetScore gives n a score, which outlasts edits.
func (n *Node) SetScore(score float64) { n.noted().score, n.notes.scored = score, true }

// MarkInLink notes that n lies within a link (clause finish.base-searched).
func (n *Node) MarkInLink() { n.noted().inLink = true }

// InLink reports whether n was so marked (clause finish.base-searched).
func (n *Node) InLink() bool { return n.notes != nil && n.notes.inLink }
