package main

func trees() map[string]string {
	return map[string]string{
		"many-elements-in-page.html": amidRules("<section>" + times(110, "<ul>"+times(100, "<li><b>a</b> <span></span> </li>")+"</ul>") + "</section>"),
		"many-children.html": amidRules("<p>" + times(5700, "a<wbr>") + "<em>end</em></p>" +
			"<p>" + times(1200, "<b>a </b><i>b </i><code>c</code> ") + "</p>"),
		"deep-blocks.html": document(title, nest(260, "<div>", story(""), "</div>")),
		"deep-article.html": amidRules("<div><p>" + sentence + "</p>" +
			nest(100, "<section>№", times(1, everyRule)+"<p hidden>Gone</p>", "</section>") + "</div><div><p>" + sentence + "</p>" +
			nest(70, "<section>№", `<aside><a href="more">`+words(900)+"</a></aside><div><span hidden><section></span>Gone</section></div>", "</section>") + "</div>"),
		"many-stripped-nodes.html": page("<p>" + times(1100, "<script>a('<p>№')</script>") + times(520, "<style>a{}</style>") + times(260, "<template>№</template>") +
			"</p><script>a('<!--')</script>" +
			times(72, "<p>"+times(100, "<!--№-->")+"</p>") + "<pre><!-- last --><code>fenced()</code></pre>"),
		"many-metas.html": document("<title>Home</title>"+times(1100, `<meta name="key№" content="№">`)+
			`<meta name="weibo:article:title" content="`+heading+`"><meta name="author" content="The clerk">`,
			story("<h1>"+heading+`</h1><p class="byline">By the clerk</p>`)),
		"many-style-attributes.html": amidRules("<p>" + times(1100, `<i style="top:№px;display:none">x</i>`) + "</p>"),
		"many-svg-elements.html":     amidRules("<svg>" + times(120, "<g>"+times(100, "<path/>")+"</g>") + "<text>" + words(1100) + "</text></svg>"),
		"many-options.html": page(times(110, "<select>"+times(15, "<option>№")+"</select><p>Menu №</p>") +
			"<table><tr><td><select>" + times(1100, "<option>№") + "</select>One<td>Two</table>"),
		"many-rules.html": page(points(300) + times(70, everyRule+"<b>a<p>b</b>c</p>")),
	}
}
