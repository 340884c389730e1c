package main

import (
	"strconv"
	"strings"
)

const (
	sentence = "The tide gauge at the harbour wall is read twice a day and the figures go into a book. "
	// prose is enough for the first attempt to succeed.
	prose = "<p>" + sentence + sentence + "It has hung there, rain or shine, since the wall was built.</p>\n" +
		"<p>" + sentence + sentence + "Pilots, anglers and the ferry crew all ask for them.</p>\n" +
		"<p>" + sentence + "A spring tide, with a west wind behind it, covers the lower steps.</p>\n"
	ending  = "<p>This is the last paragraph, and it ends the article.</p>"
	heading = "How the harbour keeps its tide book"
	title   = "<title>" + heading + "</title>"
	opening = "<!doctype html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
)

func document(head, body string) string {
	return opening + head + "</head>\n<body>" + body + "</body></html>\n"
}

// story is an article with something in it.
func story(content string) string {
	return "<article>" + prose + content + "\n" + ending + "</article>"
}

func page(content string) string { return document(title, story(content)) }

// times repeats a text, with the number of each copy in place of "№".
func times(n int, text string) string {
	var out strings.Builder
	for i := range n {
		out.WriteString(strings.ReplaceAll(text, "№", strconv.Itoa(i+1)))
	}
	return out.String()
}

// inParagraphs is times, with a hundred copies to a paragraph, since jsdom is slow to edit a wide element.
func inParagraphs(n int, text string) string {
	var out strings.Builder
	for i := range n {
		if i%100 == 0 {
			out.WriteString("<p>")
		}
		out.WriteString(strings.ReplaceAll(text, "№", strconv.Itoa(i+1)))
	}
	return out.String() + "</p>"
}

// fill repeats an ASCII text up to a length.
func fill(length int, text string) string { return strings.Repeat(text, length/len(text)+1)[:length] }

// words is text of exactly that length, with no comma.
func words(length int) string { return fill(length-1, sentence) + "." }

func nest(depth int, start, content, end string) string {
	return times(depth, start) + content + times(depth, end)
}

func styleSheet(rules int) string {
	return "<style>" + times(rules, ".a>b{background:url(data:,"+fill(972, "QUJD")+")}") + `q:after{content:"<p>Gone</p>"}</style>`
}

func comment(length int) string {
	return "<!--" + fill(length, "<li>An old entry</li>") + "<p>Gone</p>-->"
}

// film is removed for its link, unless the attribute is read as far as the video host.
func film(quote string, length int) string {
	return `<div><p><a href="film">Film</a></p><embed data-state=` + quote + fill(length, "12,40,") + "&amp;&amp;//youtube.com/film" + quote + "></div>"
}

// script would show in the Markdown if the element ended early.
func script(length int) string {
	return "<script>" + fill(length/10, "if(a<b){c()};") + fill(length-length/10, "d.push(e);") + `;g("<p>Not for the reader.</p>")</script>`
}

func spaces(length int) string { return fill(length, " ") }

// points is a paragraph that scores a little more than n.
func points(n int) string { return "<p>" + fill(n, ",") + "</p>" }

// apart keeps the score of its content from reaching what is around it.
func apart(content string) string { return nest(5, "<div>", content, "<hr></div>") }

// amidRules puts the common rules on both sides of something, since some stages work backwards.
func amidRules(content string) string {
	return page(points(300) + "<section>" + times(1, everyRule) + "</section>" + content + times(1, everyRule))
}

// everyRule has something for each common rule to do, and each shows in the Markdown.
const everyRule = `
<p hidden>Gone</p><p style="top:№px;display:none !important">Gone</p><p class="menu">Gone</p><p role="dialog">Gone</p><p class="share">Gone</p>
<script>gone()</script><template>Gone</template><aside>Gone</aside><h2 class="promo">Gone</h2><h1>Top</h1>
<div><p><a href="a">Gone</a></p><hr></div><div><p>Advertisement</p><hr></div><div><hr></div><section><button>Gone</button><hr></section>
<div class="tags"><pre>Gone</pre></div><div class="tags"><p>Kept</p></div><div><p>Gone</p><img src="a"><img src="b"><img src="c"><img src="d"><img src="e"></div>
<div>Loose <a href="../b?p=№" title="A
 note">link</a> text <u>apart</u> again<span hidden>Gone</span></div>
<p> 1. a <img alt="Gone"> b<br>c<b><br></b><em>d&nbsp;</em>e &lt;b&gt; 2*3  Vie&#x302;&#x323;t <a href="//WWW№.example.org:443"></a><a href="javascript:a()">f</a></p>
<p><img src="data:image/gif;base64,R0lG" data-src="№.png"></p><blockquote>a<p></p>b<br><br><br>c</blockquote>
<ol start="3"><li><p>One</p><li>Two<ul><li>Inner</ul></ol>
<pre><!-- gone --><code class="language-js">` + "```" + `</code></pre><pre>a <b> b </b> c<i>` + "\n\n\n" + `</i>d</pre>
<table class="tags"><tr><th>High<td><p class="menu">Kept</p></table><p><b>a<i>b</b>c</p><p>d</i>e</p>
<p><svg><path hidden/><text>Label</text><g hidden><foreignObject><span>Gone</span></foreignObject></g></svg></p>
`
