// Package convert is step 3, from the article's HTML to Markdown. It gives what
// Turndown 7.2.4 gives under Wuzzy's options (docs/spec/v1/convert.md).
package convert

import (
	"strings"

	"github.com/JohannesKaufmann/html-to-markdown/v2/converter"
	"golang.org/x/net/html"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/parse"
)

// Markdown re-parses the article's HTML and converts it.
func Markdown(articleHTML string) (string, error) {
	root, err := parse.Reparse(articleHTML)
	if err != nil {
		return "", err
	}
	return Tree(root)
}

// Tree converts the children of root. It collapses whitespace in place, so the
// tree is of no use afterwards.
func Tree(root *html.Node) (string, error) {
	collapseWhitespace(root)
	p := &plugin{root: root, survey: surveyTree(root)}
	if _, err := converter.NewConverter(converter.WithPlugins(p)).ConvertNode(root); err != nil {
		return "", err
	}
	markdown := p.flatten(p.joined)
	return ecma.TrimRight(strings.TrimLeft(markdown, "\t\r\n")), p.err
}

// plugin is one conversion. The converter hands it each element; it builds the
// Markdown with its own writer, because the converter's cannot take text back.
type plugin struct {
	writer
	*survey
	root   *html.Node
	ctx    converter.Context
	joined fragment // the children converted so far of the element being converted
	inCode bool
}

// Name implements converter.Plugin.
func (p *plugin) Name() string { return "turndown" }

// Init implements converter.Plugin.
func (p *plugin) Init(c *converter.Converter) error {
	c.Register.Renderer(p.render, converter.PriorityStandard)
	return nil
}

func (p *plugin) render(ctx converter.Context, _ converter.Writer, n *html.Node) converter.RenderStatus {
	if n == p.root {
		p.ctx = ctx
		p.joined = p.children(n)
	} else {
		converted := p.element(n)
		p.joined = p.join(p.joined, converted)
	}
	return converter.RenderSuccess
}

// children converts the children of n and joins them (clause convert.join).
func (p *plugin) children(n *html.Node) fragment {
	outer := p.joined
	p.joined = fragment{}
	for child := n.FirstChild; child != nil && p.err == nil; child = child.NextSibling {
		switch {
		case child.Type == html.ElementNode:
			p.ctx.RenderNodes(p.ctx, nil, child)
		case child.Type != html.TextNode:
			p.joined = p.join(p.joined, fragment{})
		case p.inCode:
			p.joined = p.join(p.joined, p.text(child.Data))
		default:
			p.joined = p.join(p.joined, p.text(escape(child.Data)))
		}
	}
	content := p.joined
	p.joined = outer
	return content
}

// An element is a node on its way to a rule.
type element struct {
	*html.Node
	facts
	flanked bool // whitespace has moved from its content to outside its markup
}

// element converts n by its rule, between its flanks (clause convert.flanks).
func (p *plugin) element(n *html.Node) fragment {
	e := element{Node: n, facts: p.facts[n]}
	if isBlock(n) {
		return p.applyRule(e)
	}
	leading, trailing := p.flanks(e)
	e.flanked = leading != "" || trailing != ""
	return concat(p.space(leading), p.applyRule(e), p.space(trailing))
}

// content is what a rule puts its markup around.
func (p *plugin) content(e element) fragment {
	content := p.children(e.Node)
	if e.flanked {
		p.trim(&content)
	}
	return content
}
