package tree

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
)

func textOf(n *Node) string {
	if n.Kind == Text {
		return n.Data
	}
	var text string
	for child := n.First; child != nil; child = child.Next {
		text += textOf(child)
	}
	return text
}

// Whatever is edited, and whatever was remembered before, a node's figures equal those counted afresh.
func TestMeasuresFollowEdits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	tags := []atom.Atom{atom.A, atom.P, atom.Br, atom.Ul, atom.Span}
	texts := []string{" ", "\u00A0\n", "a", " b, c ", "\U0001F600\t", "d  e", strings.Repeat("high water, low  water ", 4)}
	for range 200 {
		root := NewElement(atom.Div)
		for range 40 {
			elements := append(slices.Collect(root.Descendants()), root)
			n := elements[random.IntN(len(elements))]
			switch edit := random.IntN(8); {
			case edit < 3:
				n.Append(NewElement(tags[random.IntN(len(tags))]))
			case edit < 5:
				n.Append(&Node{Kind: Text, Data: texts[random.IntN(len(texts))]})
			case edit == 5:
				n.Retag(tags[random.IntN(len(tags))])
			case edit == 6 && n != root && n.First != nil:
				n.ReplaceWith(n.First)
			default:
				n.Remove()
			}
			checkFigures(t, elements[random.IntN(len(elements))])
		}
	}
}

func checkFigures(t *testing.T, n *Node) {
	t.Helper()
	type figures struct{ Length, Raw, Commas, Links, Breaks, Paragraphs int }
	hasBreak := func(n *Node) bool { return len(n.All(atom.Br)) > 0 }
	if n.Recall(1, hasBreak) != hasBreak(n) {
		t.Fatalf("%q: a stale answer is recalled", n.InnerHTML())
	}
	for _, tag := range []atom.Atom{atom.A, atom.Br, atom.Span} {
		plain := slices.DeleteFunc(slices.Collect(n.Descendants()), func(d *Node) bool { return !d.Named(tag) })
		if !slices.Equal(n.All(tag), plain) || len(plain) > 0 && !n.MayHold(tag) {
			t.Fatalf("%q: the search for %v misses some", n.InnerHTML(), tag)
		}
	}
	text := textOf(n)
	want := figures{ecma.Length(ecma.Squeeze(text)), ecma.Length(text), strings.Count(text, ","), 0, len(n.All(atom.Br)), len(n.All(atom.P))}
	for _, link := range n.All(atom.A) {
		want.Links += ecma.Length(ecma.Squeeze(textOf(link)))
	}
	m := n.Measure()
	got := figures{int(m.Length), int(m.Raw), int(m.Commas), int(m.LinkLength), int(m.Breaks), int(n.Census().Paragraphs)}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("%q (-counted +remembered):\n%s", n.InnerHTML(), diff)
	}
}
