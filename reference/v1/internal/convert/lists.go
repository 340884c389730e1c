package convert

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
)

// list implements clauses convert.list and convert.sublist.
func (p *plugin) list(e element) fragment {
	if tag(e.Parent) == atom.Li && isLastElement(e.Node) {
		return concat(p.text("\n"), p.content(e))
	}
	return p.block(p.content(e))
}

func isLastElement(n *html.Node) bool {
	for next := n.NextSibling; next != nil; next = next.NextSibling {
		if next.Type == html.ElementNode {
			return false
		}
	}
	return true
}

// item implements clauses convert.item and convert.item-indent.
func (p *plugin) item(e element) fragment {
	marker := "-   "
	if tag(e.Parent) == atom.Ol {
		marker = ecma.FormatNumber(e.number) + ".  "
	}
	indentation := strings.Repeat(" ", len(marker))
	p.indent(indentation, "")
	content := p.content(e)
	p.outdent()

	end := ""
	if content.cutTrailingNewlines() > 0 {
		end = "\n" + indentation
	}
	content.cutLeadingNewlines()
	if e.NextSibling != nil {
		end += "\n"
	}
	return p.around(marker, content, end)
}

// firstNumber is the number of the first child element of a list (clause convert.list-start).
func firstNumber(list *html.Node) float64 {
	if start := attribute(list, "start"); start != "" {
		return ecma.Number(start)
	}
	return 1
}
