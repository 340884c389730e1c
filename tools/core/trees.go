package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/canoncheck/canoncheck/tools/mistakes/habit"
)

const bun = "reference/javascript/node_modules/.bin/bun"

// dissenters returns, for each source, a parser whose tree is not jsdom's, or "" if they all agree.
func dissenters(ctx context.Context, sources []string, python string) ([]string, error) {
	jsdom, err := treesFrom(ctx, sources, bun, "reference/javascript/trees.ts")
	if err != nil {
		return nil, fmt.Errorf("%w: run `make javascript`", err)
	}
	html5lib, err := treesFrom(ctx, sources, python, "tools/core/trees.py")
	if err != nil {
		return nil, fmt.Errorf("%w: it needs html5lib, as in Debian's python3-html5lib", err)
	}
	found := make([]string, len(sources))
	for i, source := range sources {
		root, err := habit.ParseByXNet(source)
		switch want := sortAttributes(jsdom[i]); {
		case err != nil || sortAttributes(string(dump(nil, root, ""))) != want:
			found[i] = "x/net/html"
		case sortAttributes(html5lib[i]) != want:
			found[i] = "html5lib"
		}
	}
	return found, nil
}

// treesFrom asks a program that answers as reference/javascript/trees.ts does.
func treesFrom(ctx context.Context, sources []string, argv ...string) ([]string, error) {
	var requests bytes.Buffer
	for _, source := range sources {
		if err := json.NewEncoder(&requests).Encode(map[string]string{"parser": "jsdom", "source": source}); err != nil {
			return nil, err
		}
	}
	program := exec.CommandContext(ctx, argv[0], argv[1:]...)
	program.Stdin, program.Stderr = &requests, os.Stderr
	printed, err := program.Output()
	trees, replies := make([]string, len(sources)), json.NewDecoder(bytes.NewReader(printed))
	for i := 0; err == nil && i < len(trees); i++ {
		err = replies.Decode(&trees[i])
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", program, err)
	}
	return trees, nil
}

// dump prints the children of an x/net/html node as trees.ts does.
func dump(out []byte, parent *html.Node, indent string) []byte {
	for node := range parent.ChildNodes() {
		out = append(out, indent...)
		switch node.Type {
		case html.TextNode:
			out = fmt.Appendf(out, "\"%s\"\n", node.Data)
		case html.CommentNode:
			out = fmt.Appendf(out, "<!--%s-->\n", node.Data)
		case html.DoctypeNode:
			out = fmt.Appendf(out, "<!doctype %s>\n", node.Data)
		default:
			out = fmt.Appendf(out, "<%s", strings.TrimSpace(node.Namespace+" "+node.Data))
			for _, attribute := range node.Attr {
				out = fmt.Appendf(out, ` %s="%s"`, strings.TrimPrefix(attribute.Namespace+":"+attribute.Key, ":"), attribute.Val)
			}
			out = dump(append(out, ">\n"...), node, indent+" ")
		}
	}
	return out
}

var (
	attribute  = regexp.MustCompile(` [^\s=]+="[^"]*"`)
	attributes = regexp.MustCompile(`(?:` + attribute.String() + `)+>\n`)
)

// sortAttributes hides their order, which x/net/html changes on formatting elements.
func sortAttributes(tree string) string {
	return attributes.ReplaceAllStringFunc(tree, func(list string) string {
		return strings.Join(slices.Sorted(slices.Values(attribute.FindAllString(list, -1))), "") + ">\n"
	})
}
