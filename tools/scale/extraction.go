package main

const line = "<p>A line that is just long enough.</p>"

func extractions() map[string]string {
	// contest has two candidates that are alike but for the end of the second, which therefore wins.
	contest := func(common, extra string) string {
		return document(title, apart("<div><p>The first.</p>"+prose+common+"</div>")+apart("<div><p>The second.</p>"+prose+common+extra+"</div>"))
	}
	return map[string]string{
		"many-candidates.html": manyCandidates(),
		"many-paragraphs.html": contest(times(1200, line), times(3, line)),
		"many-commas.html":     contest("<p>"+times(6000, "a,")+"</p>", "<p>"+times(20, "a,")+"</p>"),
		"many-siblings.html":   document(title, "<div>"+story(points(300))+times(1100, "<p>Note №.</p>")+"</div>"),
		"high-rivals.html":     highRivals(),
		"high-ancestors.html":  document(title, "<main><h2>Outer</h2>"+points(2000)+"<article>"+points(700)+"<article>"+story(points(3300))+"<p>Inner</p></article><p>Middle</p></article></main>"),
		"high-siblings.html":   highSiblings(),
		"long-text.html":       longText(),
		"long-link-text.html": page(`<div><p>` + words(40_000) + `</p><p><a href="all">` + words(1<<16+100) + "</a></p></div>" +
			"<div><ul>" + times(70, `<li><a href="№">`+words(300)+"</a>") + "</ul><hr></div>"),
		"many-links.html": amidRules(times(28, "<p>"+times(126, `<a href="/./a№">a</a> `)+`<a href="b" title="№">b</a></p>`) +
			inParagraphs(300, `<a href="//A№.example:443" title="a">c</a><a href="javascript:">d</a>`) + inParagraphs(70, `<a href="file:///№ a">e</a>`)),
		// The first block has just too many links, and the second would have if they did not lead within the page.
		"many-weighed-links.html": page(points(2000) + "<div><p>" + words(24_000) + "</p>" + times(280, "<p>"+times(17, `<a href=a>a</a>`)+"</p>") + times(1100, `<p><a href=a>a</a></p>`) + `<p><a href="#top">` + words(1700) + "</a></p></div>" +
			"<div><p>" + words(640) + "</p><p>" + times(1100, `<a href=#a>a</a>`) + "</p></div>"),
		"many-images.html": amidRules(inParagraphs(1100, `<img src="/" data-src="№.png" class="lazy">`) +
			times(260, `<p><img src="blank.gif"><noscript><img src="№.png"></noscript></p>`) +
			`<p><img src="blank.gif"><noscript><img alt="` + words(4200) + `" src="last.png"></noscript></p>`),
		"many-removals.html": amidRules(inParagraphs(7300, `<i class=menu№>x</i>`) + `<p class="byline">Gone</p>` +
			times(31, "<p>"+times(100, "<button>x</button>")+"№</p>")),
		"many-judged-blocks.html": amidRules("<section>" + times(48, "<section>"+times(50, "<div><div><div>a</div><div>b</div></div></div>")+"</section>") + times(520, `<ul class="tags"><li>x</ul>`) + times(310, `<form class="tags">x</form>`) + "<p>Kept</p></section>"),
		// A form may have one input for three paragraphs, and the second has one more.
		"many-counted-parts.html": page("<form><section>" + times(1110, "<p>a</p>") + times(370, "<input>") + "</section></form>" +
			"<form><section>" + times(1110, "<p>b</p>") + times(371, "<input>") + "</section></form>"),
		"many-headings.html": page(times(1100, "<h1>№</h1>") + "<h1>" + heading + "</h1>"),
		"many-rows-and-cells.html": page(`<table class="tags">` + times(1024, "<tr><td>№") + "<tr><td>High<td>Low</table>" +
			`<table class="tags"><tr><td>Day<tr>` + times(257, "<td>№") + "</table>" +
			times(260, `<table class="tags"><caption>Day <b>№</b></caption><colgroup><col><col></colgroup><tr><td>High<td>Low</table>`)),
		// It has so little text that all four attempts are made, and the last keeps the most.
		"large-retry.html": document(title, "<article>"+quotes(50_000)+
			times(48, "<section>"+times(50, "<div><ins><b>&nbsp; &nbsp; &nbsp; &nbsp;</b></ins></div> ")+"</section>")+inParagraphs(1700, "<wbr> ")+"<p>"+times(550, "<wbr> ")+"End</p>"+
			nest(70, "<section>", times(1, everyRule), "</section>")+`<p class="share">Kept`+spaces(600)+"</p>"+times(2, ending)+points(30)+"</article>"),
		"large-fallback.html": document(title, "<div hidden>"+quotes(115_000)+prose+ending+"</div>"),
	}
}

// manyCandidates ends in three with high scores. The first loses by its links, and the last wins by its name and tag.
func manyCandidates() string {
	return document(title, apart(times(60, "<div>"+times(40, "<div>"+line+"<hr></div>")+"</div>"))+
		apart("<article>"+points(1500)+`<p><a href="more">`+words(3000)+"</a></p></article>")+
		apart("<article>"+prose+points(1027)+"</article>")+apart(`<div class="post">`+prose+points(1000)+ending+"</div>"))
}

// highRivals has four candidates far below one element, and one more that scores too little to be a rival.
func highRivals() string {
	candidate := func(score int) string { return nest(70, "<article>", points(score), "</article>") + "<hr>" }
	return document(title, "<p>Outside</p><main><div>"+candidate(3300)+candidate(2600)+candidate(2600)+candidate(2000)+"</div>"+candidate(2600)+"</main>")
}

// highSiblings has siblings on both sides of each threshold, and a parent whose links end the climb.
func highSiblings() string {
	class := times(300, "col-№ ")
	sibling := func(name string, score int) string {
		return `<article class="` + name + `">` + points(score) + "</article>"
	}
	return document(title, "<main>"+points(5000)+"<article>"+sibling(class+"a", 6000)+sibling("", 1250)+sibling("", 1150)+sibling(class+"a", 40)+sibling(class+"b", 50)+
		`<p><a href="more">`+words(16_000)+"</a></p></article></main>")
}

// quotes is markup that is six times as long once it is serialized, and gives no Markdown.
func quotes(n int) string { return times(n/1000, "<span data-state='"+fill(1000, `"`)+"'></span>") }

// longText has a block that would seem full of links if its length were capped. In 16 bits the article would seem too short.
func longText() string {
	const blankLines = "<p>a<br><wbr><br><wbr><br>b</p>"
	return amidRules(blankLines + "<div>\n<p>\n  " + words(200_000) + "</p>\n<p><a href=\"all\">" + words(60_000) + "</a></p>\n<p>" + words(132_112) + "</p>\n<p>The ê\u0323nd.</p></div>" + blankLines)
}
