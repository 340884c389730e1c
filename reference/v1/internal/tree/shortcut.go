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

// takePlain counts the ASCII words that go on from a character which m has counted, and returns the rest.
// Between them it takes only single spaces, and it stops at a comma.
func (m *Measure) takePlain(text string) string {
	i := 0
	for i < len(text) && (isPlain(text[i]) || text[i] == ' ' && i+1 < len(text) && isPlain(text[i+1])) {
		i++
	}
	m.Length += int32(i)
	m.Raw += int32(i)
	return text[i:]
}

func isPlain(b byte) bool { return b-'!' <= '~'-'!' && b != ',' }

// takeIndentation counts the spaces and tabs at the start of text, and returns the rest.
func takeIndentation(text string, spaces *int32) string {
	i := 0
	for i < len(text) && (text[i] == ' ' || text[i] == '\t') {
		i++
	}
	*spaces += int32(i)
	return text[i:]
}

// Size counts the nodes below n.
func (n *Node) Size() (size int) {
	for child := n.First; child != nil; child = child.Next {
		size += 1 + child.Size()
	}
	return size
}

// A linkList holds the weighted lengths of the links below an element, in order.
// It lies together in memory, and so is many times quicker to add up than a tree is to walk.
type linkList []link

type link struct {
	length float64
	below  *Node // stands for all the links below it
}

// fewLinks is the length up to which a child's list is copied into its parent's.
const fewLinks = 16

func (n *Node) links() linkList {
	if n.Measure().LinkLength == 0 {
		return nil
	}
	if n.notes.links == nil {
		n.notes.links = new(n.listLinks())
	}
	return *n.notes.links
}

func (n *Node) linksForParent() linkList {
	if len(n.links()) > fewLinks {
		return linkList{{below: n}}
	}
	return n.links()
}

func (list linkList) total() (sum float64, steps int) { return list.addTo(0, 0) }

func (list linkList) addTo(sum float64, steps int) (float64, int) {
	for _, link := range list {
		if link.below == nil {
			sum += link.length
		} else {
			sum, steps = link.below.notes.links.addTo(sum, steps)
		}
	}
	return sum, steps + len(list)
}

// A Question about an element and all that it holds is one bit.
type Question uint8

// Recall answers a question about the element n. It calls answer only if n was edited since it last did.
// Nested elements can then be asked one by one, and each is read once.
func (n *Node) Recall(q Question, answer func(*Node) bool) bool {
	n.Measure() // so that an edit below n reaches its notes
	if n.noted().asked&q == 0 {
		n.notes.asked |= q
		if answer(n) {
			n.notes.affirmed |= q
		}
	}
	return n.notes.affirmed&q != 0
}
