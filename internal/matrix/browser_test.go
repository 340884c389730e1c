//go:build browser

package matrix

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/internal/testutil/browser"
)

func TestBrowser(t *testing.T) {
	m, err := Read(strings.Fields(strings.Repeat("../run/report/testdata/version-1.json ", 6)))
	if err != nil {
		t.Fatal(err)
	}
	m.Stages[0].Clauses = append(m.Stages[0].Clauses, &Row{Name: "stage.clean", Cells: make([]Cell, len(m.Verifiers))})
	page, err := m.html()
	if err != nil {
		t.Fatal(err)
	}
	const script = `
const clauses = () => seen(".clause").length;
const before = clauses();
page.getElementById("all").click();
log("more clauses:", before > 0 && clauses() > before);
const frame = page.querySelector(".frame");
frame.scrollLeft = 500;
log("scrolls, with the names in view:", frame.scrollLeft > 0 && page.querySelector("tbody th").getBoundingClientRect().left >= 0);`
	for _, dark := range []bool{false, true} {
		got := browser.Log(t, page, browser.Screen{Width: 360, Dark: dark}, script)
		if diff := cmp.Diff([]string{"more clauses: true", "scrolls, with the names in view: true"}, got); diff != "" {
			t.Errorf("dark %v (-want +got):\n%s", dark, diff)
		}
	}
}
