// Package browser shows an HTML report in headless Chromium.
package browser

import (
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// Screen is what the reader has.
type Screen struct {
	Width int
	Dark  bool
}

// driver works the report in a frame, so that the report is served as it was written,
// under its own content security policy. A frame takes its parent's colour scheme.
const driver = `<!doctype html><pre id="log"></pre>
<iframe src="/report" width="%d" height="800" style="color-scheme: %s"></iframe><script>
onload = () => {
  const view = frames[0], page = view.document;
  const seen = (selector) => [...page.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const log = (...parts) => document.getElementById("log").append(parts.join(" ") + "\n");
  const red = Number(view.getComputedStyle(page.body).backgroundColor.match(/\d+/)[0]);
  log(red < 128 ? "dark" : "light", "fits:", page.documentElement.scrollWidth <= view.innerWidth,
    "loads:", view.performance.getEntriesByType("resource").length);
  %s
};
</script>`

// Log runs script on a page, and returns the lines that it logs. The script has the page's window
// and document as view and page, seen(selector) for what is visible, and log(...parts).
// The test fails if the page is wider than the screen, ignores its colours, or loads anything.
func Log(t *testing.T, page []byte, screen Screen, script string) []string {
	t.Helper()
	scheme := map[bool]string{false: "light", true: "dark"}[screen.Dark]
	pages := map[string][]byte{"/": fmt.Appendf(nil, driver, screen.Width, scheme, script), "/report": page}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		_, _ = w.Write(pages[request.URL.Path])
	}))
	defer server.Close()

	args := []string{
		"--headless", "--disable-gpu", "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
		"--user-data-dir=" + t.TempDir(), "--virtual-time-budget=5000", "--dump-dom", server.URL,
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // Chromium does not start as root without it
	}
	dom, err := exec.CommandContext(t.Context(), "chromium", args...).Output()
	log := regexp.MustCompile(`(?s)<pre id="log">(.*?)</pre>`).FindSubmatch(dom)
	if err != nil || log == nil {
		t.Fatalf("chromium: %v\n%s", err, dom)
	}
	lines := strings.Split(strings.TrimSpace(html.UnescapeString(string(log[1]))), "\n")
	if want := scheme + " fits: true loads: 0"; lines[0] != want {
		t.Errorf("%+v: got %q, want %q", screen, lines[0], want)
	}
	return lines[1:]
}
