package parse

import (
	"context"
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/limit"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// outline prints the children of n on one line, each element's in brackets.
func outline(n *tree.Node) string {
	var out strings.Builder
	for child := n.First; child != nil; child = child.Next {
		out.WriteString(describe(child))
		if child.First != nil {
			out.WriteString("[" + outline(child) + "]")
		}
	}
	return out.String()
}

// The vectors pin all that reaches the Markdown. These are the parts of a tree that do not.
func TestTrees(t *testing.T) {
	for _, c := range []struct{ name, parser, source, want string }{
		{"comments around the root", "jsdom", "<!--a--><!DOCTYPE HTML></body><!--b--></html><!--c-->",
			"<!--a--><!doctype html><html>[<head><body><!--b-->]<!--c-->"},
		{"comment data", "div", "<!--&amp;--!><!--><?x></ y><!z><!--open--",
			"<!--&amp;--><!----><!--?x--><!-- y--><!--z--><!--open-->"},
		{"foreign names", "div", "<svg viewbox=1 xlink:href=a><clippath/></svg><math definitionurl=b>",
			`<svg svg viewBox="1" xlink:href="a">[<svg clipPath>]<math math definitionURL="b">`},
		{"template contents", "div", "<template><td>a</template>", `<template>[<td>["a"]]`},
		{"stray text, word by word", "div", "<table>a b</table>", `<table>"a"" ""b"`},
		{"noscript in a fragment", "div", "<noscript><img></noscript>", `<noscript>["<img>"]`},
		{"frameset fragment", "frameset", "<frame></frameset>a <frame>", `<frame>" "<frame>`},
		{"noscript in domino's head", "domino", "<noscript><link></noscript>", `<html>[<head>[<noscript>["<link>"]]<body>]`},
		{"bare attribute in domino", "domino", "<svg xml:lang>",
			`<html>[<head><body>[<svg svg xml:lang="http://www.w3.org/XML/1998/namespace">]]`},
	} {
		t.Run(c.name, func(t *testing.T) {
			if diff := cmp.Diff(c.want, outline(mustParse(t, c.parser, c.source))); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestReparseWithoutRoot(t *testing.T) {
	if _, err := Reparse(t.Context(), "<frameset></frameset>", nil); !errors.Is(err, ErrNoRoot) {
		t.Errorf("got %v, want %v", err, ErrNoRoot)
	}
}

func page(source string) (*tree.Node, error) { return parseWith("jsdom", source) }

func article(source string) (*tree.Node, error) { return Reparse(context.Background(), source, nil) }

func TestLimits(t *testing.T) {
	divs := func(n int) string { return strings.Repeat("<div>", n) }
	for _, c := range []struct {
		name   string
		parse  func(string) (*tree.Node, error)
		source string
		want   error
	}{
		{"at the depth limit", page, divs(limit.Depth) + "text", nil},
		{"over the depth limit", page, divs(limit.Depth + 1), limit.ErrDepth},
		{"void element over the limit", page, divs(limit.Depth) + "<br>", limit.ErrDepth},
		{"deep tree on a shallow stack", page, strings.Repeat("<form><div></form>", limit.Depth/2+1), limit.ErrDepth},
		{"blocks lifted out of formatting", page, strings.Repeat("<b><div></b>", limit.Depth-1), nil},
		{"wrapped article at the limit", article, divs(limit.Depth + 2), nil},
		{"article over the limit", article, divs(2 * limit.Depth), limit.ErrDepth},
		{"reopened attributes", page,
			"<p><b" + numbered(" a%d", 2000) + ">" + strings.Repeat("<p>x", limit.Nodes/2000), limit.ErrNodes},
	} {
		t.Run(c.name, func(t *testing.T) {
			if _, err := c.parse(c.source); !errors.Is(err, c.want) {
				t.Errorf("got %v, want %v", err, c.want)
			}
		})
	}
}

// checkTree fails unless the links agree and the nodes keep the package's conventions.
func checkTree(t *testing.T, source string, parent *tree.Node) {
	var previous *tree.Node
	for n := parent.First; n != nil; n = n.Next {
		switch {
		case n.Parent != parent || n.Prev != previous:
			t.Fatalf("%q: %s is badly linked", source, describe(n))
		case n.IsElement() && n.Tag != atom.Lookup([]byte(n.Data)):
			t.Fatalf("%q: %s has the wrong atom", source, describe(n))
		case n.Data == "" && n.Kind == tree.Text, !utf8.ValidString(describe(n)), strings.Contains(describe(n), "\x00"):
			t.Fatalf("%q: bad data in %q", source, describe(n))
		}
		checkTree(t, source, n)
		previous = n
	}
	if parent.Last != previous {
		t.Fatalf("%q: %s has the wrong last child", source, describe(parent))
	}
}

func checkEveryParser(t *testing.T, source string) {
	for _, parse := range []func(string) (*tree.Node, error){
		page,
		article,
		func(source string) (*tree.Node, error) { return parseWith("body", source) },
		func(source string) (*tree.Node, error) { return parseWith("frameset", source) },
	} {
		if root, err := parse(source); err == nil {
			checkTree(t, source, root)
		} else if !errors.Is(err, ErrNoRoot) && !errors.Is(err, limit.ErrExceeded) {
			t.Fatalf("%q: %v", source, err)
		}
	}
}

func TestSoupGivesSoundTrees(t *testing.T) {
	for _, pieces := range soup(*seed, max(*soups, 2000)) {
		checkEveryParser(t, strings.Join(pieces, ""))
	}
}

func FuzzDocument(f *testing.F) {
	for _, pieces := range soup(1, 100) {
		f.Add(strings.Join(pieces, ""))
	}
	f.Fuzz(func(t *testing.T, source string) {
		checkEveryParser(t, strings.ToValidUTF8(source, "\uFFFD"))
	})
}
