package extract

import (
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// A table is data if it has more than this many columns or cells, or as many rows (clause table.size).
const (
	dataRows          = 10
	mostLayoutColumns = 4
	mostLayoutCells   = 10
)

// tableParts is what lies below an element, nested tables included.
type tableParts struct {
	firstCaption        *tree.Node
	hasHeader, hasTable bool
}

// markDataTables marks the tables at and below n that hold data rather than layout (clause table.markup).
func (x *extraction) markDataTables(n *tree.Node) tableParts {
	var parts tableParts
	for child := range n.Elements() {
		below := x.markDataTables(child)
		if child.Named(atom.Caption) {
			below.firstCaption = child
		}
		if parts.firstCaption == nil {
			parts.firstCaption = below.firstCaption
		}
		parts.hasHeader = parts.hasHeader || below.hasHeader || child.Named(atom.Col, atom.Colgroup, atom.Tfoot, atom.Thead, atom.Th)
		parts.hasTable = parts.hasTable || below.hasTable || child.Named(atom.Table)
	}
	if n.Named(atom.Table) && x.holdsData(n, parts) {
		n.MarkDataTable()
	}
	return parts
}

// holdsData implements clause table.markup.
func (x *extraction) holdsData(table *tree.Node, parts tableParts) bool {
	switch {
	case table.Attr("role") == "presentation", table.Attr("datatable") == "0":
		return false
	case table.Attr("summary") != "", parts.firstCaption != nil && parts.firstCaption.First != nil, parts.hasHeader:
		return true
	case parts.hasTable:
		return false
	}
	rows, columns := x.tableSize(table)
	if rows == 1 || columns == 1 { // clause table.size
		return false
	}
	return rows >= dataRows || columns > mostLayoutColumns || rows*columns > mostLayoutCells // clause table.size
}

// tableSize reads each cell once, though foreign rows can nest and so share their cells (clause table.spans).
func (x *extraction) tableSize(table *tree.Node) (rows, columns float64) {
	var cells []float64
	var walk func(*tree.Node)
	walk = func(n *tree.Node) {
		if n.Named(atom.Tr) {
			rows += span(n.Attr("rowspan"))
		} else if n.Named(atom.Td) {
			cells = append(cells, span(n.Attr("colspan")))
		}
		first := len(cells)
		for child := n.FirstElement(); child != nil; child = child.NextElement() {
			walk(child)
		}
		if n.Named(atom.Tr) {
			x.spend(len(cells) - first)
			width := 0.0
			for _, cell := range cells[first:] {
				width += cell
			}
			columns = max(columns, width)
		}
	}
	walk(table)
	return rows, columns
}

// span reads the integer at the start of value. Zero, or none, counts as one (clause table.spans).
func span(value string) float64 {
	if value == "" { // ParseFloat would allocate an error
		return 1
	}
	value = ecma.TrimLeft(value)
	rest := strings.TrimLeft(strings.TrimLeft(value, "+-"), "0123456789")
	// A malformed number gives zero, and one too large gives infinity, as in JavaScript.
	if number, _ := strconv.ParseFloat(value[:len(value)-len(rest)], 64); number != 0 {
		return number
	}
	return 1
}
