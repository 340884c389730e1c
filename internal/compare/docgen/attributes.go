package docgen

import (
	"strings"

	"github.com/canoncheck/canoncheck/internal/compare/docgen/dice"
)

var (
	unlikelyWords = strings.Fields(`-ad- ai2html banner breadcrumbs combx comment community cover-wrap disqus extra footer
		gdpr header legends menu related remark replies rss shoutbox sidebar skyscraper social sponsor supplemental
		ad-break agegate pagination pager popup yom-remote`)
	rescuingWords = strings.Fields(`and article body column content main shadow`)
	positiveWords = strings.Fields(`article body content entry hentry h-entry main page pagination post text blog story`)
	negativeWords = strings.Fields(`-ad- hidden hid hid banner combx comment com- contact footer gdpr masthead media meta
		outbrain promo related scroll share shoutbox sidebar skyscraper sponsor shopping tags widget`)
	bylineWords = strings.Fields(`byline author dateline writtenby p-author`)
	// Words of other lists, words that other versions and ports know, and near misses.
	otherWords = strings.Fields(`sharedaddy share_bar shared lazy fallback-image page language-go ad ads nav foot footnote
		tool tag legend breadcrumb mathjax caption cookie newsletter hide print login note wrap row`)

	roles = strings.Fields(`menu menubar complementary navigation alert alertdialog dialog
		main banner contentinfo search presentation menuitem`)
)

// keywords is the value of a class or an id.
func (w *writer) keywords() string {
	keyword := func() string {
		from := dice.Pick(w, [][]string{
			unlikelyWords, unlikelyWords, rescuingWords, positiveWords, positiveWords,
			negativeWords, negativeWords, bylineWords, otherWords,
		})
		return w.affixed(dice.Pick(w, from))
	}
	if w.Chance(25) {
		return keyword() + w.One(" | | |-|\t|\n") + keyword()
	}
	return keyword()
}

func (w *writer) affixed(keyword string) string {
	return w.Maybe(20, w.One("x|x-|x_|x | |é")) + w.recased(keyword) + w.Maybe(20, w.One("s|-x|_x| x| |2"))
}

func (w *writer) classOrID(value string) string { return attribute(w.One("class|class|id"), value) }

// attributes gives an element, with the given chance, something that extraction reads.
func (w *writer) attributes(percent int) string {
	if !w.Chance(percent) {
		return ""
	}
	return w.weighted(
		option{10, func() string { return w.classOrID(w.keywords()) }},
		option{3, func() string { return attribute("class", w.keywords()) + attribute("id", w.keywords()) }},
		option{2, func() string { return attribute("role", w.affixed(dice.Pick(w, roles))) }},
		option{4, w.style},
		option{2, w.hiding},
		option{1, func() string {
			return w.One(` id=readability-page-1| id=readability-x| id=turndown-root| dir=rtl| align=center width=9|` +
				` class| class=""| CLASS='sidebar'| class=note class=sidebar| class="x"id="menu"| is=x-y| rel=author`)
		}},
	)
}

func (w *writer) hiding() string {
	return w.One(` hidden| hidden=false| hidden="until-found"| aria-hidden=true| aria-hidden=TRUE| aria-hidden=false| aria-hidden|` +
		` aria-hidden=true class="x-fallback-image"| aria-hidden=true id=fallback-image| inert| popover|` +
		` aria-modal=true role=dialog| aria-modal=true| aria-modal=false role=dialog| aria-modal=true role=alertdialog`)
}
