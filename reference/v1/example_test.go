package v1_test

import (
	"fmt"

	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

func ExampleCanonicalize() {
	page := `<title>Tide tables</title><h1>Tide tables</h1>
<p>High water at the bar comes <em>twelve minutes</em> after the times in the <a href="../almanac">almanac</a>.</p>`

	result, err := v1.Canonicalize([]byte(page), "https://example.org/docs/tides", v1.HTML)
	if err != nil {
		panic(err)
	}
	fmt.Print(result.Title, "\n", result.Markdown)
	// Output:
	// Tide tables
	// High water at the bar comes *twelve minutes* after the times in the [almanac](https://example.org/almanac).
}

func ExampleNormalize() {
	fmt.Printf("%+q", v1.Normalize("  Cafe\u0301 \r\n\r\n\r\nopen"))
	// Output: "Caf\u00e9\n\nopen\n"
}

func ExampleTrace() {
	stages, err := v1.Trace([]byte(`<p class="sidebar">Harbour dues</p>`), "https://example.org/", v1.HTML)
	if err != nil {
		panic(err)
	}
	fmt.Println(stages.Attempts[0].Removed[0], stages.Attempts[1].Chosen)
	// Output: {p.sidebar prune.unlikely Harbour dues} true
}

func ExampleConvert() {
	fmt.Println(v1.Convert("<h2>Dues</h2><p>Payable <b>daily </b>"))
	// Output:
	// ## Dues
	//
	// Payable **daily**
	//  <nil>
}
