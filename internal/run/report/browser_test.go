//go:build browser

package report

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/internal/testutil/browser"
)

const reader = `
const filter = (id, value, event) => {
  page.getElementById(id).value = value;
  page.getElementById(id).dispatchEvent(new Event(event));
  log(id + "=" + value, "shows", seen("article").map((a) => a.id), "in", seen("#matrix .cell").length, "cells:", page.getElementById("shown").value);
};
log(page.getElementById("verdict").textContent, "scripts:", page.scripts.length);
log("name as text:", page.querySelector("h1").textContent.includes("alert(1)"));
const [want, got] = seen(".diff th").map((cell) => cell.getBoundingClientRect());
log("side by side:", want.top === got.top && want.right <= got.left + 1);
filter("filter", "CLAUSE-1", "input");
filter("filter", "", "input");
filter("state", "failed", "change");
view.addEventListener("hashchange", () => log("opened:", seen("article details[open]").map((d) => d.parentNode.id)));
page.querySelector('[data-for="c/1"]').click();`

func TestBrowser(t *testing.T) {
	want := []string{
		"not conformant scripts: 1",
		"name as text: true",
		"side by side: true",
		"filter=CLAUSE-1 shows c/2 in 1 cells: 1 of 4 vectors",
		"filter= shows c/0,c/1,s/0,c/2 in 4 cells: 4 of 4 vectors",
		"state=failed shows c/0,c/1 in 2 cells: 2 of 4 vectors",
		"opened: c/0,c/1",
	}
	page := []byte(render(t, hostileReport(t), "html"))
	for _, screen := range []browser.Screen{{Width: 1200}, {Width: 360, Dark: true}} {
		if diff := cmp.Diff(want, browser.Log(t, page, screen, reader)); diff != "" {
			t.Errorf("%+v (-want +got):\n%s", screen, diff)
		}
	}
}
