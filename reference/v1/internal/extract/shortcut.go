package extract

import (
	"iter"
	"unicode/utf8"

	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// longValue is the length from which to look a value up is cheaper than to read it again.
const longValue = 256

// rememberValues makes read remember its results for long values.
// Each reopened formatting element repeats its attributes, and so does each attempt.
func rememberValues[T any](read func(string) T) func(string) T {
	known := map[string]T{}
	return func(value string) T {
		if len(value) < longValue {
			return read(value)
		}
		result, has := known[value]
		if !has {
			result = read(value)
			known[value] = result
		}
		return result
	}
}

// rememberNames is rememberValues, and also remembers the latest short values, since a page repeats its classes.
func rememberNames(read func(string) meaning) func(string) meaning {
	read = rememberValues(read)
	var latest [256]struct {
		name    string
		meaning meaning
	}
	return func(name string) meaning {
		if name == "" {
			return 0
		}
		slot := &latest[uint8(len(name))*29+name[0]*3+name[len(name)/2]*11+name[len(name)-1]*7]
		if slot.name != name {
			slot.name, slot.meaning = name, read(name)
		}
		return slot.meaning
	}
}

// keywordStarts has a bit for the first three bytes of each keyword. The five low bits of a letter are the same in both cases.
var keywordStarts = func() (starts [1 << 15 / 64]uint64) {
	for _, k := range allKeywords {
		start := uint(k.text[0]&31)<<10 | uint(k.text[1]&31)<<5 | uint(k.text[2]&31)
		starts[start/64] |= 1 << (start % 64)
	}
	return starts
}()

// keywordsByInitial lists the keywords by the five low bits of their first byte.
var keywordsByInitial = func() (index [32][]keyword) {
	for _, k := range allKeywords {
		index[k.text[0]&31] = append(index[k.text[0]&31], k)
	}
	return index
}()

// likelyKeywords yields each keyword that may stand in name, with its place there, so that one pass serves all the lists.
func likelyKeywords(name string) iter.Seq2[int, *keyword] {
	return func(yield func(int, *keyword) bool) {
		var start uint
		for i := range len(name) {
			start = (start<<5 | uint(name[i]&31)) % (1 << 15)
			if keywordStarts[start/64]>>(start%64)&1 == 0 || i < 2 {
				continue
			}
			for k, list := 0, keywordsByInitial[start>>10]; k < len(list); k++ {
				if list[k].text[1]&31 == name[i-1]&31 && !yield(i-2, &list[k]) {
					return
				}
			}
		}
	}
}

// largestKept is the number of nodes above which a snapshot would add much to the peak of memory.
const largestKept = 500_000

// keepBody returns a function that gives the body as it is now, before the first attempt.
// Most pages never call it, so a large one keeps nothing, and is parsed and prepared again.
func (x *extraction) keepBody() func() *tree.Node {
	if !x.bin.IsSmall() && x.body.Size() > largestKept {
		return func() *tree.Node {
			defer func(trace *Trace) { x.trace = trace }(x.trace)
			x.trace = nil // it has seen these edits
			root, body := x.strippedDocument()
			x.prepareImages(root)
			x.prepareMarkup(root, body)
			return body
		}
	}
	empty, snapshot := new(tree.Node).Become(x.body), x.body.Snapshot(&x.bin)
	return func() *tree.Node {
		body := new(tree.Node).Become(empty)
		snapshot.AppendTo(body, &x.bin)
		return body
	}
}

// hasTextEarly reports whether one of the first few nodes below n is text with a visible ASCII character near its end.
// That spares most wrappers a measure of all they hold, much of which is then pruned.
func hasTextEarly(n *tree.Node) bool {
	const few, glimpse = 200, 64
	for d, seen := n.First, 0; d != nil && d.Kind != tree.TemplateContent && seen < few; seen++ {
		if d.Kind == tree.Text {
			for _, b := range []byte(d.Data[max(len(d.Data)-glimpse, 0):]) {
				if ' ' < b && b < utf8.RuneSelf {
					return true
				}
			}
		}
		if d.First != nil {
			d = d.First
			continue
		}
		for d.Next == nil && d.Parent != n {
			d = d.Parent
		}
		d = d.Next
	}
	return false
}
