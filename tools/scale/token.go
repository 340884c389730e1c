package main

const gone, stays = "A reader never sees this paragraph.", "A reader sees this paragraph."

// A length such as 1224 or 40,136 is negative in 8 or 16 bits. One just over a multiple of 65,536 is small in both.
func tokens() map[string]string {
	name, element, classes := "data-"+fill(2100, "tide-"), fill(300, "tide-"), times(1400, "col-№ ")
	topics := times(250, "topic№ ") + fill(300, "w") + " " + heading
	return map[string]string{
		"long-script.html": page(script(70_000) + "<script><!--\n" + fill(4300, "a(); ") + `write("<script>` + fill(4300, "b(); ") + `</script>");` +
			fill(66_000, "c(); ") + `--> write("<script>")</script>` + lastScript()),
		"long-style-and-textarea.html": page(styleSheet(930) +
			"<textarea>" + words(33_000) + "<p>" + gone + "</p></textarea>"),
		"long-comment.html":         page(comment(620_000)),
		"long-attribute-value.html": page(film(`"`, 470_000) + film("'", 70_000) + film("", 70_000) + `<p><img data-map="` + fill(1224, "tile/") + fill(1224, "1.5/") + `map.png"></p>`),
		"long-names.html": page(`<p>A chart: <img ` + name + `a="none" ` + name + `b="chart.png"></p>` + endingInHidden(16, 17, 64, 65, 256, 257, 1000, 1001) +
			"<" + element + "a hidden><" + element + "b>" + gone + "</" + element + "a><p>" + stays + "</p>"),
		"many-attributes.html": page(`<p>A chart: <img class="wide" style="top:0"` + times(1100, ` data-a№="№"`) + ` data-src="chart.png" alt="Chart"></p>` +
			"<p" + times(300, " data-b№") + " hidden>" + gone + "</p>" +
			"<p>" + times(2600, "<i a№ b№ c№ d№ e f g h i j k l m n o p q r s t u v w x y z></i>") + `A chart: <img src="chart.png" alt="Chart"></p><p hidden>Gone</p>`),
		"long-whitespace.html": longWhitespace(),
		"many-references.html": page("<p>" + times(22_000, "&lt;&gt;&#38;") + words(1224) + "&copy; &" + fill(300, "tide") + " " + "— " + words(40_136) + "&lt;b&gt; &amp;copy;</p>"),
		"long-class-and-id.html": page(`<p class="` + classes + `sidebar">` + gone + `</p><p class="sidebar ` + classes + `column">` + stays + "</p>" +
			`<h2 class="` + classes + `promo">An offer</h2><p class="` + fill(12_488, "x") + ` share">` + gone + `</p><p class="sidebar ` + fill(1017, "x") + `">` + gone + "</p>" +
			`<p><img class="` + classes + `lazy" src="blank.gif" data-src="chart.png"></p>` +
			`<p id="` + fill(5200, "part-") + `sidebar">` + gone + `</p><h2 id="` + fill(5200, "part-") + `promo">An offer</h2>`),
		"long-style-attribute.html": page(`<p style="` + times(1100, "--shade-№:#123;") + `display:none">` + gone + "</p>" +
			`<p style="display:none;--logo:url(data:image/png;base64,` + fill(33_000, "QUJD") + `);display:block">` + stays + "</p>" +
			`<p style="top:0;display:none;` + times(1100, "--shade-№:#123;") + `">` + gone + "</p>"),
		"long-href.html": page(`<p>` + sentence + `<a href="//` + fill(60, "tide") + `.example.org:8080/../` + times(1400, "Bay №/") + "../" + fill(4200, "day") + "é?" +
			times(3600, "day№=low tide&amp;") + "é#" + fill(4200, "part ") + `(end)">All days</a> <a href="tel:` + fill(4200, "12 ") + `0">Call</a> ` +
			`<a href="file:///C:/` + fill(1100, "tides/") + `a b">File</a> <a href="?` + fill(4200, "day=1+") + `é">Query</a> <a href="mailto:clerk@example.org?body=` + fill(4200, "low tide ") + `é">Write</a></p>`),
		"long-image-sources.html": page(`<p>A chart: <img alt="Chart" data-full="full.png" src="data:image/png;base64,` + fill(2<<16+100, "QUJD") + `">` +
			`<img data-full="full.png" src="data:image/` + fill(100, "x") + `;base64,QUJD"></p>` +
			`<p>A chart: <img srcset="` + times(400, "charts/tide-№.png №w, ") + fill(1224, "a") + " 1x, " + fill(1224, "b") + ",c d, " + fill(1024, "e") + " 2x, " +
			fill(1224, "f") + `" src="chart.png" data-other="other.png"></p>`),
		"long-alt-and-title.html": page(`<p>A chart: <img src="chart.png" alt="` + words(5200) + "\n  [end]\"></p>" +
			`<p>` + sentence + `<a href="more" title="` + times(300, "A line of the note, which is number №.\n  ") + `&quot;End&quot;">More</a>` +
			`<img src="chart.png" title="` + words(4200) + `"></p>`),
		"long-title.html":        document("<title>"+topics+" | The Harbour Post</title>", story("<h2>The Harbour Post</h2><h2>"+fill(300, "w")+" "+heading+" "+fill(300, "w")+"</h2>")),
		"long-meta-content.html": document(`<title>Home</title><meta property="og:title" content="`+fill(90_000, "news ")+heading+`">`, story("<h1>"+heading+"</h1>")),
		// Two headings have too much of their own, at one end, to repeat the title. The third does not.
		"long-heading.html": page("<h1>" + fill(400, "w") + times(32, " "+heading) + "</h1><h1>" + times(32, heading+" ") + times(2, "topic№ ") + fill(400, "w") + "</h1><h1>" + times(50, "topic№ ") + times(47, heading+" ") + "</h1>"),
	}
}

// endingInHidden has paragraphs that would be hidden if an attribute's name were split after so many characters.
func endingInHidden(lengths ...int) (paragraphs string) {
	for _, length := range lengths {
		paragraphs += "<p " + fill(length, "x") + "hidden>" + stays + "</p>"
	}
	return paragraphs
}

// lastScript has its end tag 64 KiB before the end of the page.
func lastScript() string {
	const rest = "script>\n" + ending + "</article></body></html>\n"
	return "<script>a()</script>" + spaces(1<<16+3-len(rest))
}

func longWhitespace() string {
	gap := spaces(1224)
	return page(`<p class="author share">` + spaces(17_000) + "Far" + fill(3<<16+40, "  \t \n") + `<i><u>apart</u></i></p><p class="share">Long enough` + spaces(1024) + "</p>" +
		`<p class="author share">` + words(1030) + `,</p><p class="byline">` + gap + "<i>" + gap + "By the clerk" + gap + "</i>" + gap + "</p>" +
		"<div>A <b>bold</b>" + gap + "word<p>Between <em>and" + times(1100, "&nbsp;") + "</em>again <img" + gap + `src="chart.png"></p></div>` +
		"<div><p>" + gap + "Advertisement</p><hr></div><div><p>Twelve units</p>" + spaces(1024) + `<p>and then on<a href="more">!</a></p></div>`)
}
