package parse

import (
	"iter"
	"math/rand/v2"
	"strings"
)

func tags(names string) (pieces []string) {
	for name := range strings.FieldsSeq(names) {
		pieces = append(pieces, "<"+name+">", "<"+name+">", "</"+name+">")
	}
	return pieces
}

func split(pieces string) []string { return strings.Split(pieces, "|") }

// ingredients are grouped so that a soup of a few groups makes their rules meet.
var ingredients = [][]string{
	tags("a b i nobr div p"),
	tags("b b b i span"),
	split("<a>|<b>|</b>|<i>|</i>|<div><div><div><div>|<ul><li><h1><form>|<h2>|x"),
	split("<b><b><b><b>|</b></b></b>|<b id=1>|</b>|<table>|<svg><desc>|</svg>|<p>|x"),
	split("<svg><td><desc>|<svg><tr><desc>|<svg><select><desc>|<svg><template><desc>|<math><html><mi>|" +
		"<svg><colgroup><desc>|<svg><caption><desc>|<svg><tbody><desc>|<svg><frameset><desc>|<svg><option>|" +
		"<table></table>|<select></select>|<template></template>|</svg>|</desc>"),
	split("<table><td>|<template>|</template>|<td></td>|<tr></tr>|</tr>|</tbody>|</table>|<col>|<select>|<b>|</b>|x"),
	split(`<b id=1>|<b x>|<b x="">|<b x=1 y=2>|<b y=2 x=1>|</b>|<p>|</p>|x`),
	tags("a big code em font s small strike strong tt u span sub sup var x-y"),
	tags("address article aside blockquote center details dialog dir fieldset figcaption figure " +
		"footer header hgroup main nav search section summary p p"),
	tags("ul ol li dl dd dt menu menuitem hr p div"),
	tags("h1 h2 h3 h4 h5 h6 pre listing button form form"),
	tags("table tbody tr td"),
	tags("table caption colgroup col thead tfoot th tr"),
	tags("select option optgroup hr input keygen"),
	tags("template template applet marquee object"),
	tags("ruby rb rp rt rtc"),
	tags("html head body frameset frame noscript"),
	tags("base basefont bgsound link meta area br embed img image wbr param source track"),
	tags("script style title textarea xmp iframe noembed noframes noscript"),
	tags("svg svg desc title foreignObject g clippath"),
	tags("math math mi mn mo ms mtext mglyph malignmark annotation-xml"),
	split(`<svg><desc>|<math><mi>|<svg>|</svg>|<svg/>|<font size=1>|<font>|<g viewbox=1 xlink:href=a definitionurl=b/>|` +
		`<annotation-xml encoding=TEXT/html>|<![CDATA[|]]>|<aÉ>|</aÉ>|</aé>|<xmp/>|<table></table>`),
	split(`<html a=1>|<html a=2 b=3>|<body a=1>|<body b a=2>|<input type=HIDDEN>|<input>|<plaintext>|<!doctype html>`),
	split("x|y z| |\n|\r|\f|\x00|\uFFFF|&#13;|&#10;|&amp;|<!--c-->|</>"),
	split("x| |x"),
	split("<|>|</|<!|<?|-|--|<!--|-->|--!>|!|<script|</script|<script>|</script>| |/|a"),
	split("<a |<svg |<g |b|B|=|=|\"|'|/|/>|>| |\x00|&amp|&not|in;|é"),
	split("&|&|#|x|X|0|9|41|80|d800|110000|;|amp|lt|not|in|nGt|=|<a b='|'>"),
	split(`<!doctype|<!DOCTYPE html| |html|public|SYSTEM|"|'|""|"html"|"-//W3C//DTD HTML 4.01 Frameset//"|>|><p><table>`),
}

// soup yields n seeded inputs, each with the parser that should read it.
func soup(seed uint64, n int) iter.Seq2[string, []string] {
	parsers := split("jsdom|jsdom|jsdom|jsdom|domino|domino|domino|domino|body|div|frameset")
	return func(yield func(string, []string) bool) {
		r := rand.New(rand.NewPCG(seed, 0))
		for range n {
			groups := make([][]string, 1+r.IntN(5))
			for i := range groups {
				groups[i] = ingredients[r.IntN(len(ingredients))]
			}
			pieces := make([]string, 1+r.IntN(50))
			for i := range pieces {
				group := groups[r.IntN(len(groups))]
				pieces[i] = group[r.IntN(len(group))]
			}
			if !yield(parsers[r.IntN(len(parsers))], pieces) {
				return
			}
		}
	}
}
