package parse

import (
	"context"
	"strings"
	"testing"

	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// parseWith takes "jsdom", "domino" or the context of a fragment.
func parseWith(parser, source string) (*tree.Node, error) {
	switch parser {
	case "jsdom":
		return Document(context.Background(), source, nil, nil)
	case "domino":
		return dominoDocument(context.Background(), source, nil)
	}
	return Fragment(context.Background(), source, parser, nil, nil)
}

func mustParse(tb testing.TB, parser, source string) *tree.Node {
	tb.Helper()
	root, err := parseWith(parser, source)
	if err != nil {
		tb.Fatalf("%s: %.200q: %v", parser, source, err)
	}
	return root
}

func describe(n *tree.Node) string {
	switch n.Kind {
	case tree.Text:
		return `"` + n.Data + `"`
	case tree.Comment:
		return "<!--" + n.Data + "-->"
	case tree.Doctype:
		return "<!doctype " + n.Data + ">"
	}
	return n.StartTag(func(value string) string { return value })
}

// dump prints a tree as trees.ts does.
func dump(root *tree.Node) string {
	var out strings.Builder
	var walk func(*tree.Node, string)
	walk = func(parent *tree.Node, indent string) {
		for n := parent.First; n != nil; n = n.Next {
			out.WriteString(indent + describe(n) + "\n")
			walk(n, indent+" ")
		}
	}
	walk(root, "")
	return out.String()
}
