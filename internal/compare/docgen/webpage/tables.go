package webpage

import "github.com/canoncheck/canoncheck/internal/compare/docgen/dice"

// shapes are rows and columns on either side of what makes a data table.
var shapes = [][2]int{{1, 2}, {1, 5}, {2, 1}, {2, 2}, {2, 2}, {2, 4}, {2, 5}, {3, 3}, {3, 4}, {4, 3}, {5, 2}, {5, 2}, {6, 2}, {11, 1}}

// table is mostly one that only being a data table can save.
func (w *writer) table() any {
	shape, marked := dice.Pick(w, shapes), w.Chance(55)
	if marked {
		shape = [2]int{w.Between(1, 2), 2}
	}
	table, rows := el("table", w.perhaps(70, class(w.One("widget|meta|scroll|tags")))), el("tbody")
	for range shape[0] {
		rows.add(el("tr", w.perhaps(4, attr{"rowspan", "2"}), w.some(shape[1], shape[1], func() any {
			return el("td", w.perhaps(4, attr{"colspan", w.One("2|2|3|0|1")}), w.cell())
		})))
	}
	table.add(w.perhaps(18, w.either(attr{"role", w.One("presentation|presentation|grid")}, attr{"datatable", w.One("0|0|1")})))
	if !marked {
		return table.add(rows)
	}
	row := func(cell string) *node { return el("tr", el(cell, w.word()), el(cell, w.word())) }
	return table.add(w.either(
		group{attr{"summary", w.Maybe(75, w.label())}, rows},
		group{el("caption", w.Maybe(75, w.label())), rows},
		group{el("colgroup", w.perhaps(60, el("col"))), rows},
		group{el("thead", row(w.One("td|th"))), rows},
		group{rows, el("tfoot", row("td"))},
		el("tbody", row("th"), row("td")),
	))
}

func (w *writer) cell() any {
	return choose(w, []share[any]{
		{12, w.word()}, {6, w.spell("^")}, {2, w.link(w.word())}, {2, w.edge()}, {1, w.measured(w.Near(25))},
		// How deep an element is in a table decides whether the table protects it.
		{2, within(w.One("||p|div p"), el("span", w.named(unlikelyWords), w.word()))},
		{1, el("div", class("promo"), el("div", w.word()))},
	})
}

// layoutTable has a single cell, or another table in it.
func (w *writer) layoutTable() any {
	content := w.either(w.rich(1), w.label(), w.lead(), group{w.image(), el("br"), w.label()}, group{w.label(), el("h4", w.word())}, w.table())
	row := el("tr", el("td", attr{"valign", "top"}, content), w.perhaps(25, el("td", w.word())))
	return el("table", attr{"width", "100%"}, within(w.Maybe(50, "tbody"), row))
}
