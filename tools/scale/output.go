package main

func outputs() map[string]string {
	long := words(11_000)
	return map[string]string{
		"large-article.html": page(quotes(180_000)),
		"many-list-items.html": amidRules("<ol>" + times(2000, "<li>a") + "<li><p>The last</p><p>item</p></ol>" +
			"<ul>" + times(520, "<li>a<ul><li>b</ul>") + "</ul>" + times(260, `<ol start="№"><li>c</ol>`)),
		"large-list-number.html": page(`<ol start="65534">` + times(3, "<li><p>Entry</p><p>№</p>") + `</ol><ol start="2147483647"><li>High<li>Low</ol>`),
		"deep-markup.html": page(nest(20, "<ul><li>a<ol><li>b", "<p>One</p><p>Two</p>", "</ol></ul>") + nest(70, "<blockquote>", "<p>One</p><p>Two</p>", "</blockquote>№") +
			"<p>" + nest(35, `<b id="b№">b <i id="i№">i `, "<code>end</code>", "</i></b>") + "</p>"),
		"long-margins.html": page("<ul><li>" + times(300, "<p>"+words(60)+"</p>") + "<pre>" + long + times(4200, "№\n") + "end</pre></ul>" +
			"<blockquote>" + times(300, "<p>"+words(20)+"</p>") + "</blockquote>"),
		"long-preformatted.html": page("<pre><code>" + times(4200, "call(№)  \n") + "\n\n\n````\n</code></pre>" +
			"<pre>\n" + long + " <b> a</b><i>" + words(4200) + " </i><b> b </b><i> " + words(4200) + "</i>\n\n\n" + words(1221) + "</span>" + words(4200) + "</span>" +
			times(2400, "<span>c</span> ") + "end</pre>"),
		"many-fences.html": page(times(260, "<pre><code>a№\n```</code></pre>") + "<pre><code>" + times(1200, "<span>a</span> ") + "end</code></pre>"),
		"long-inline-marks.html": page("<p>A<em> " + words(17_000) + " </em>and<strong> " + words(2100) + ` </strong>and<a href="more"> ` + words(2100) + " </a>end.</p>" +
			"<p><code>" + words(4200) + " `a`</code></p>"),
		"many-escapes.html": page("<p>" + times(1100, `a_b*[c]\ `) + "</p><p>- " + words(4200) + "</p><p># " + words(4200) + "</p><p>1. " + words(4200) + "</p>"),
		"many-breaks.html": page("<p>Above" + times(300, "<br><wbr>") + times(1100, "a<br><wbr><br><wbr><br>") + "below</p>" +
			"<blockquote>" + times(550, "Line №<br><br><br>") + times(300, "<b>a</b> ") + "</blockquote>"),
		"many-accents.html": page("<p>" + times(2200, "Vie\u0302\u0323t ") + words(40_136) + "ê\u0323 " + words(1224) + "</p>"),
		// In 16 bits its length would make it thin. Each rule of normalization has work in its last lines.
		"long-markdown.md": times(1<<15+5, "a \r\n") + "Cafe\u0301" + fill(1100, " \t") + times(1100, "\n") + "The end.\r",
	}
}
