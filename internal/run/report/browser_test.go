//go:build browser

package report

import (
	"net/http"
	"net/http/httptest"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// driver works the report in a frame, so that the report is served as it was
// written, under its own content security policy. It logs what a reader sees.
const driver = `<!doctype html><pre id="log"></pre><iframe src="/report" width="1200" height="800"></iframe><script>
onload = () => {
  const frame = frames[0], page = frame.document;
  const seen = (selector) => [...page.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const log = (...parts) => document.getElementById("log").append(parts.join(" ") + "\n");
  const filter = (id, value, event) => {
    page.getElementById(id).value = value;
    page.getElementById(id).dispatchEvent(new Event(event));
    log(id + "=" + value, "shows", seen("article").map((a) => a.id), "in", seen("#matrix .cell").length, "cells:", page.getElementById("shown").value);
  };
  log(page.getElementById("verdict").textContent, "scripts:", page.scripts.length, "loads:", frame.performance.getEntriesByType("resource").length);
  log("name as text:", page.querySelector("h1").textContent.includes("alert(1)"));
  const [want, got] = seen(".diff th").map((cell) => cell.getBoundingClientRect());
  log("side by side:", want.top === got.top && want.right <= got.left + 1);
  filter("filter", "CLAUSE-1", "input");
  filter("filter", "", "input");
  filter("state", "failed", "change");
  frame.addEventListener("hashchange", () => log("opened:", seen("details[open]").map((d) => d.parentNode.id)));
  page.querySelector('[data-for="c/1"]').click();
};
</script>`

func TestBrowser(t *testing.T) {
	pages := map[string]string{"/": driver, "/report": render(t, hostileReport(t), "html")}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		_, _ = w.Write([]byte(pages[request.URL.Path]))
	}))
	defer server.Close()

	dom, err := exec.CommandContext(t.Context(), "chromium", "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
		"--user-data-dir="+t.TempDir(), "--virtual-time-budget=5000", "--dump-dom", server.URL).Output()
	log := regexp.MustCompile(`(?s)<pre id="log">(.*?)</pre>`).FindSubmatch(dom)
	if err != nil || log == nil {
		t.Fatalf("chromium: %v\n%s", err, dom)
	}
	want := []string{
		"not conformant scripts: 1 loads: 0",
		"name as text: true",
		"side by side: true",
		"filter=CLAUSE-1 shows c/2 in 1 cells: 1 of 4 vectors",
		"filter= shows c/0,c/1,s/0,c/2 in 4 cells: 4 of 4 vectors",
		"state=failed shows c/0,c/1 in 2 cells: 2 of 4 vectors",
		"opened: c/0,c/1",
	}
	if diff := cmp.Diff(want, strings.Split(strings.TrimSpace(string(log[1])), "\n")); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
