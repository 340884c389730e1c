package parse

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/net/html"
)

// parseWith takes "jsdom", "domino" or the context of a fragment.
func parseWith(parser, source string) (*html.Node, error) {
	switch parser {
	case "jsdom":
		return Document(source)
	case "domino":
		return dominoDocument(source)
	}
	return Fragment(source, parser)
}

func mustParse(tb testing.TB, parser, source string) *html.Node {
	tb.Helper()
	root, err := parseWith(parser, source)
	if err != nil {
		tb.Fatalf("%s: %.200q: %v", parser, source, err)
	}
	return root
}

func describe(n *html.Node) string {
	switch n.Type {
	case html.TextNode:
		return `"` + n.Data + `"`
	case html.CommentNode:
		return "<!--" + n.Data + "-->"
	case html.DoctypeNode:
		return "<!doctype " + n.Data + ">"
	}
	tag := "<" + strings.TrimPrefix(n.Namespace+" ", " ") + n.Data
	for _, a := range n.Attr {
		tag += fmt.Sprintf(` %s="%s"`, a.Key, a.Val)
	}
	return tag + ">"
}

// dump prints a tree as trees.ts does.
func dump(root *html.Node) string {
	var out strings.Builder
	var walk func(*html.Node, string)
	walk = func(parent *html.Node, indent string) {
		for n := range parent.ChildNodes() {
			out.WriteString(indent + describe(n) + "\n")
			walk(n, indent+" ")
		}
	}
	walk(root, "")
	return out.String()
}
