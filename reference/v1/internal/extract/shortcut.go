package extract

import (
	"unicode/utf8"

	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// The lengths from which to look a value up is cheaper than to read it again. A page repeats its classes, but few of its URLs.
const longName, longValue = 8, 256

// rememberLong makes read remember its results for values of a length or more.
// Each reopened formatting element repeats its attributes, and so does each attempt.
func rememberLong[T any](length int, read func(string) T) func(string) T {
	known := map[string]T{}
	return func(value string) T {
		if len(value) < length {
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

func rememberNames[T any](read func(string) T) func(string) T { return rememberLong(longName, read) }

func rememberValues[T any](read func(string) T) func(string) T { return rememberLong(longValue, read) }

// largestKept is the number of nodes above which a snapshot would add much to the peak of memory.
const largestKept = 500_000

// keepBody returns a function that gives the body as it is now, before the first attempt.
// Most pages never call it, so a large one keeps nothing, and is parsed and prepared again.
func (x *extraction) keepBody() func() *tree.Node {
	size := x.body.Size()
	if size > largestKept {
		return func() *tree.Node {
			root, body := x.strippedDocument()
			x.prepareImages(root)
			x.prepareMarkup(root, body)
			return body
		}
	}
	empty, snapshot := x.body.Clone(), x.body.Snapshot(size)
	return func() *tree.Node {
		body := empty.Clone()
		snapshot.AppendTo(body)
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
