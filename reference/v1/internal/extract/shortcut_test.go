package extract

import (
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/parse"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// Each shortcut gives what the plain way gives, on every element of seeded soups.
func TestShortcutsEqualThePlainWay(t *testing.T) {
	pieces := strings.Split(`<h1><div>|<h2><span>|</h1>|</h2>|<g>|</g>|<svg><object>|<template>|<!--|-->|<script></script>|<i title="|">|`+
		`//|/|you|tube.com|youtube.com|tide|s|Tides| |table|é|<a href=#x>|<a href=y>|</a>|`+strings.Repeat("<a href=#x>abc</a>", 17), "|")
	random := rand.New(rand.NewPCG(1, 1))
	var videos, titles int
	for i := range 4000 {
		page := ""
		for range 1 + random.IntN(30) {
			page += pieces[random.IntN(len(pieces))]
		}
		ready := []func(*tree.Node) (*tree.Node, error){tree.Stripped, tree.Unstripped}[i%2]
		root := must(ready(must(parse.Fragment(t.Context(), page, "div", nil, nil))))
		p := pruner{extraction: &extraction{ctx: t.Context()}, title: newTokenSet("Tides, a tide table"), verdicts: map[*tree.Node]bool{}}
		for n := range root.Descendants() {
			if hasTextEarly(n) && n.Measure().Blank() {
				t.Fatalf("%q: %s is blank, but has text early", page, n.Data)
			}
			if got := n.WeighLinks(new(tree.Steps)); got != weighLinksPlainly(n) {
				t.Fatalf("%q: the links of %s weigh %v, want %v", page, n.Data, got, weighLinksPlainly(n))
			}
			if want := videoAddress.isIn(n.InnerHTML()); markupNamesVideo(n) != want {
				t.Fatalf("%q: %s names a video: want %t", page, n.Data, want)
			} else if want {
				videos++
			}
			if !n.Is(atom.H1, atom.H2) {
				continue
			}
			if want := p.title.resembles(p.text(n)); p.repeatsTitle(n) != want {
				t.Fatalf("%q: the heading %q repeats the title: want %t", page, p.text(n), want)
			} else if want {
				titles++
			}
		}
	}
	if videos < 20 || titles < 20 {
		t.Errorf("the soups had only %d videos and %d titles", videos, titles)
	}
}

func TestKeywordsAreFoundWhereverTheyStand(t *testing.T) {
	remembered := rememberNames(meaningOf)
	for _, k := range allKeywords {
		for _, name := range []string{k.text, "é " + strings.ToUpper(k.text), k.text[:2] + " " + k.text + " x"} {
			if !meaningOf(name).has(k.meaning) || remembered(name) != meaningOf(name) {
				t.Errorf("%q: got the meaning %b, want %b in it", name, remembered(name), k.meaning)
			}
		}
	}
}

func weighLinksPlainly(n *tree.Node) (sum float64) {
	for _, link := range n.All(atom.A) {
		weight := 1.0
		if link.IsFragmentLink() {
			weight = 0.3
		}
		sum += float64(float64(link.Measure().Length) * weight)
	}
	return sum
}
