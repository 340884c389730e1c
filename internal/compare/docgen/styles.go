package docgen

import (
	"strings"

	"github.com/canoncheck/canoncheck/internal/compare/docgen/dice"
)

var (
	displayKeywords = strings.Fields(`block inline run-in table flex grid ruby math flow flow-root list-item none`)
	displayValues   = list("contents|inline-block|inline-list-item|inline-table|inline-flex|inline-grid|grid-lanes|table-row|" +
		"table-cell|table-caption|ruby-text|-moz-box|-moz-flex|-webkit-box|-webkit-flex|-ms-flexbox|-ms-grid|box|compact|nonesuch")
	visibilityValues = list("visible|collapse|force-hidden|none|hidden visible")
	anyValues        = list("inherit|initial|unset|revert|revert-layer|var(--x)|VAR(--x)|x var(--x)|xvar(--x)|'none'|n\\6f ne|0|")

	// No background, math function or stray closing bracket: those are unspecified.
	otherStyles = list("color:red|width:10px|opacity:0|margin:0 auto|--x:none|--display:none|x-display:none|*display:none|" +
		"content:'a;display:none'|font-family:\"a;b\"|/* display:none */|/*;*/|/*|color|:|x:(;)|x:[;]|x:{;}|x:(|x:'|x:'a\nb|x:'a\\\n;b'|" +
		"x:url(a;b)|x:url( 'a;)' )|x:URL(a'b)|x:url(a\\);b)|x:url(a b\\2f)|x:a\\;|x:#url(;)|<!--|@x|@x{a:b}|@1|&{a:b}|&")
)

func (w *writer) style() string {
	declarations := w.some(1, w.Between(1, 3), func() string { return w.declaration() + w.One(";|;|;|;|; |;;|;\n| ") })
	if w.Chance(50) {
		declarations = strings.TrimSuffix(declarations, ";")
	}
	return attribute("style", w.Maybe(2, "\ufeff")+declarations)
}

func (w *writer) declaration() string {
	if w.Chance(20) {
		return dice.Pick(w, otherStyles)
	}
	property, hides, others := "display", "none", displayValues
	if w.Chance(30) {
		property, hides, others = "visibility", "hidden", visibilityValues
	}
	value := w.weighted(
		option{10, func() string { return hides }},
		option{4, func() string { return dice.Pick(w, others) }},
		option{3, func() string { return w.some(1, 3, func() string { return dice.Pick(w, displayKeywords) + " " }) }},
		option{2, func() string { return dice.Pick(w, anyValues) }},
	)
	gap := func() string { return w.Maybe(12, w.One(" | | |\t|\n|\f|/**/|\u00a0")) }
	return gap() + w.recased(property) + gap() + ":" + gap() + w.recased(value) + w.Maybe(4, w.One(`\9|\0|\0/| \9`)) + gap() +
		w.Maybe(15, w.One("!important|!important| !important|! important|!IMPORTANT|!ie|!|!1|!important x"))
}
