//go:build browser

package report

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/internal/testutil/browser"
	"github.com/canoncheck/canoncheck/internal/verify"
)

const reader = `
const filter = (id, value, event) => {
  page.getElementById(id).value = value;
  page.getElementById(id).dispatchEvent(new Event(event));
  log(id + "=" + value, "shows", seen("main details").map((row) => row.className), page.getElementById("shown").value);
};
log("scripts:", page.scripts.length, "URL as text:", page.querySelector("summary").textContent.includes("<img src=x"));
filter("filter", "HOST-1 example", "input");
filter("filter", "", "input");
filter("finding", "verified", "change");`

func TestBrowser(t *testing.T) {
	want := []string{
		"scripts: 1 URL as text: true",
		"filter=HOST-1 example shows changed 1 of 3 records",
		"filter= shows contradicted,changed,verified 3 of 3 records",
		"finding=verified shows verified 1 of 3 records",
	}
	page := render(t, New(Audit{Outcome: of(append(results(verify.Verified, verify.Changed), result(hostile, verify.Contradicted)))}), "html")
	for _, screen := range []browser.Screen{{Width: 1200}, {Width: 360, Dark: true}} {
		if diff := cmp.Diff(want, browser.Log(t, page, screen, reader)); diff != "" {
			t.Errorf("%+v (-want +got):\n%s", screen, diff)
		}
	}
}
