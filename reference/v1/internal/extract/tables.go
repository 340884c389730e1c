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

// markDataTables marks the tables at and below n that hold data rather than layout.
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
	if rows == 1 || columns == 1 {
		return false
	}
	return rows >= dataRows || columns > mostLayoutColumns || rows*columns > mostLayoutCells
}

func (x *extraction) tableSize(table *tree.Node) (rows, columns float64) {
	for _, row := range table.All(atom.Tr) {
		rows += span(row.Attr("rowspan"))
		width := 0.0
		for n := range row.Descendants() {
			x.spend(1)
			if n.Named(atom.Td) {
				width += span(n.Attr("colspan"))
			}
		}
		columns = max(columns, width)
	}
	return rows, columns
}

// span reads the integer at the start of value. Zero, or none, counts as one (clause table.spans).
func span(value string) float64 {
	value = ecma.TrimLeft(value)
	rest := strings.TrimLeft(strings.TrimLeft(value, "+-"), "0123456789")
	// A malformed number gives zero, and one too large gives infinity, as in JavaScript.
	if number, _ := strconv.ParseFloat(value[:len(value)-len(rest)], 64); number != 0 {
		return number
	}
	return 1
}
