package convert

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
)

// list implements clauses convert.list and convert.sublist.
func (p *pass) list(e element) fragment {
	if tag(e.Parent) == atom.Li && isLastElement(e.Node) {
		return concat(p.text("\n"), e.content)
	}
	return p.block(e.content)
}

func isLastElement(n *html.Node) bool {
	for next := n.NextSibling; next != nil; next = next.NextSibling {
		if next.Type == html.ElementNode {
			return false
		}
	}
	return true
}

// item implements clause convert.item.
func (p *pass) item(e element) fragment {
	start, end := marker(e), ""
	if e.content.cutTrailingNewlines() > 0 {
		end = "\n" + indentation(start)
	}
	e.content.cutLeadingNewlines()
	if e.NextSibling != nil {
		end += "\n"
	}
	return p.around(start, e.content, end)
}

func marker(item element) string {
	if tag(item.Parent) == atom.Ol {
		return ecma.FormatNumber(item.number) + ".  "
	}
	return "-   "
}

// indentation implements clause convert.item-indent.
func indentation(marker string) string { return strings.Repeat(" ", len(marker)) }

// firstNumber is the number of the first child element of a list (clause convert.list-start).
func firstNumber(list *html.Node) float64 {
	if start := attribute(list, "start"); start != "" {
		return ecma.Number(start)
	}
	return 1
}
