package frame

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/net/html"
)

// filled returns a page that has text in every place that takes one.
func filled(text string) Page {
	links := []Link{{text, To(text)}, {text, Filter(text, text)}}
	facts := []Fact{{text, text, "", links}, {text, text, Code, nil}, {text, text, Command, nil}}
	marks, diff := []Mark{{text, Bad}}, Diff("a"+text, "b"+text)
	item := Item{text, marks, text, text, []string{text}, facts, diff}
	return Page{
		Title: text, Heading: text, Verdicts: marks, Facts: facts, Remarks: facts,
		Cards:  slices.Repeat([]Card{{"card", text, text, facts, diff}}, openCards+1),
		Tables: []Table{{"Table", []string{text, text}, []Row{{links[0], marks, []Row{{links[1], marks, nil}}}}}},
		List:   &List{Facets: []Facet{{Name: "facet", Label: text}}, Items: slices.Values([]Item{item})},
	}
}

func TestTextStaysText(t *testing.T) {
	shape := func(text string) (elements []string) {
		var out strings.Builder
		if err := filled(text).Write(&out); err != nil {
			t.Fatal(err)
		}
		if strings.ContainsAny(out.String(), "\x1b\u202e") || strings.Contains(out.String(), `\u001b`) {
			t.Error("a control character is not spelt out")
		}
		page, _ := html.Parse(strings.NewReader(out.String()))
		for node := range page.Descendants() {
			if node.Type == html.ElementNode {
				elements = append(elements, fmt.Sprint(node.Data, len(node.Attr)))
			}
		}
		return elements
	}
	if diff := cmp.Diff(shape("plain"), shape("</title></script><!--<script>\"' x=<img>\x1b\u202e")); diff != "" {
		t.Errorf("the elements differ (-plain +markup):\n%s", diff)
	}
}

func TestDiff(t *testing.T) {
	long := strings.Repeat("x", contextChars)
	want := []DiffLine{
		{Same: "same"},
		{Want: []string{"…" + long, "cat", " sat"}, Got: []string{"…" + long, "dog", " sat"}},
		{Got: []string{"", "more<END>", ""}},
	}
	if diff := cmp.Diff(want, Diff("same\nx"+long+"cat sat\n", "same\nx"+long+"dog sat\nmore")); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
