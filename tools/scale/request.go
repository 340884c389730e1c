package main

import "strings"

func requests() map[string]string {
	return map[string]string{
		"largest-page.html":       largestPage(),
		"split-tokens.html":       splitTokens(),
		"split-characters.html":   splitCharacters(),
		"many-source-lines.html":  page(times(9, "<!--"+times(4700, "\r\n\n")+"-->") + "<pre>one\r\ntwo\rthree\r\n</pre>"),
		"many-invalid-bytes.html": page("<p>" + times(4400, "caf\xe9 ") + "</p>" + comment(90_000) + "<p>Caf\xe9</p>"),
		"long-page-url.html": document(title+`<base href="">`,
			story(`<p>See <a href="next">the next page</a>, <a href="#end">the end</a> or <a href="?day=2">the second day</a> of the book.</p>`)),
		// The body is the article here, so that whatever slips from the head into it shows.
		"long-surroundings.html": spaces(40_136) + "<!doctype html>" + times(300, "<!-- a -->\n") + "<html>" + times(300, "<!-- b -->\n") + "<head>" + spaces(40_136) +
			times(1100, "<link>\n") + "<noscript>" + times(300, "<link>\n") + "</noscript>" + title + "</head><body>" + prose + "</body>" +
			times(300, "<!-- c -->\n") + "<p>After the body.</p></html>" + words(1224),
	}
}

// largestPage is one line of over 8 MiB, of which a script is the most. Its article is found in the second attempt.
func largestPage() string {
	head, state := `<link ="">`+script(1_600_000)+title, times(54, `<span data-state="`+fill(29_900, "tide:1;")+`"></span>`)+quotes(110_000)
	body := `<div class="sidebar">` + state + story(script(5_100_000)+"<h1>"+heading+"</h1><p>Café</p>") + "</div>"
	return strings.ReplaceAll(document(head, body), "\n", "")
}

// splitTokens ends each 16 KiB within a token, and so some piece of each smaller power of two.
func splitTokens() string {
	cuts := [][2]string{
		{"<p>Cafe", "\u0301</p>"}, {"<!-- note -", "->"}, {"<pre>one\r", "\ntwo</pre>"}, {"<p>Fish &am", "p; chips</p>"},
		{"<block", "quote>Quoted</blockquote>"}, {`<p>An <img src="tide`, `.png"></p>`}, {"<p>Two ", " spaces</p>"}, {"<script>a()</scr", "ipt>"},
		{"<p>A <em>word<", "/em> ends</p>"}, {"<!", "-- note -->"}, {"<p>Dash &#82", "12; dash</p>"}, {"<p>Caf\xc3", "\xa9</p>"},
	}
	text, piece := opening+title+"</head>\n<body><article>"+prose, script(900)
	for i, cut := range cuts {
		room := (i+1)<<14 - len(text) - len(cut[0])
		text += times(room/len(piece), piece) + spaces(room%len(piece)) + cut[0] + cut[1]
	}
	return text + ending + "</article></body></html>\n"
}

// splitCharacters has a character across every offset in its text that is a multiple of four bytes.
func splitCharacters() string {
	before, after, _ := strings.Cut(page("<p>№</p>"), "№")
	return before + fill(4+(5-len(before)%4)%4, "x") + times(1700, "𠀀𠀁𠀂𠀃𠀄𠀅𠀆𠀇𠀈𠀉") + after
}
