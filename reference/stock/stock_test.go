package stock_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/reference/stock"
	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

const sentence = "The ferry leaves the north quay on the hour, and waits for nobody who is on the steps."

func ExampleCanonicalize() {
	page := []byte("<ul><li>" + sentence + "</ul>")
	wrong, _ := stock.Canonicalize(page, "https://example.org/", v1.HTML)
	right, _ := v1.Canonicalize(page, "https://example.org/", v1.HTML)
	fmt.Printf("%.13s\n%.13s\n", wrong.Markdown, right.Markdown)
	// Output:
	// - The ferry l
	// -   The ferry
}

func TestAgreesOnPlainPages(t *testing.T) {
	for body, format := range map[string]v1.Format{
		"<title>Crossing times</title><p>" + sentence + ` <a href="café">é</a></p>`: v1.HTML,
		"<div hidden>" + sentence + "</div>":                                        v1.HTML,
		"<p>thin</p>":                                                               v1.HTML,
		sentence + "  \r\n":                                                         v1.Markdown,
	} {
		want, _ := v1.Canonicalize([]byte(body), "https://example.org/a/", format)
		got, err := stock.Canonicalize([]byte(body), "https://example.org/a/", format)
		got.Article = want.Article // which is not attested
		if diff := cmp.Diff(want, got); diff != "" || err != nil {
			t.Errorf("%q: %v (-reference +stock):\n%s", body, err, diff)
		}
	}
}
