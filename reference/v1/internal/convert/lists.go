package convert

import (
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// list implements clause convert.list.
func (p *pass) list(e *element) fragment {
	if tag(e.Parent) == atom.Li && isLastElement(e.Node) { // clause convert.sublist
		return concat(p.text("\n"), e.content)
	}
	return p.block(e.content)
}

func isLastElement(n *tree.Node) bool { // clause convert.sublist
	for next := n.Next; next != nil; next = next.Next {
		if next.IsElement() {
			return false
		}
	}
	return true
}

// item implements clause convert.item.
func (p *pass) item(e *element) fragment {
	start, end := marker(e), ""
	if e.content.cutTrailingNewlines() > 0 { // clause convert.item-indent
		end = "\n" + indentation(start)
	}
	e.content.cutLeadingNewlines()
	if e.Next != nil {
		end += "\n"
	}
	return p.around(start, e.content, end)
}

func marker(item *element) string { // clause convert.item
	if tag(item.Parent) == atom.Ol {
		return ecma.FormatNumber(item.number) + ".  "
	}
	return "-   "
}

// indentation implements clause convert.item-indent.
func indentation(marker string) string { return strings.Repeat(" ", len(marker)) }

// firstNumber is the number of the first child element of a list (clause convert.list-start).
func firstNumber(list *tree.Node) float64 {
	if start := list.Attr("start"); start != "" && tag(list) == atom.Ol {
		return ecma.Number(start)
	}
	return 1
}
