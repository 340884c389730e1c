package main

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/canoncheck/canoncheck/adapter"
)

// The test binary stands in for canoncheck.
func TestMain(m *testing.M) {
	if len(os.Args) < 2 || os.Args[1] != "serve" {
		os.Exit(m.Run())
	}
	if adapter.Serve(context.Background(), adapter.Reference(), os.Stdin, os.Stdout) != nil {
		os.Exit(1)
	}
}

func TestMeasuresEachContenderAndCountsErrors(t *testing.T) {
	folder := t.TempDir()
	for name, body := range map[string]string{"a.html": "<p>text", "deep.html": strings.Repeat("<div>", 10_001), "own.html": "", "urls.tsv": "own.html\thttps://example.org/\n"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(body), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var out strings.Builder
	if err := (options{canoncheck: os.Args[0], rounds: 2}).run(t.Context(), &out, folder); err != nil {
		t.Fatal(err)
	}
	if rows := regexp.MustCompile("(?m)^\\| `.* 1 \\|$").FindAllString(out.String(), -1); len(rows) != 4 ||
		!regexp.MustCompile(`(?s)^\| 2 pages.*the peer.*\n\| 1 page,.*the peer`).MatchString(out.String()) {
		t.Errorf("want 2 pages, with 1 error in each of our 4 rows, and then 1 page:\n%s", &out)
	}
	if err := (options{canoncheck: filepath.Join(folder, "missing"), rounds: 1}).run(t.Context(), &out, folder); err == nil {
		t.Error("a verifier that does not start was measured")
	}
}

func TestTableGivesRatios(t *testing.T) {
	stock := &contender{name: "stock", best: timing{elapsed: 8 * time.Second, peakBytes: 90e6}}
	got := table([]*contender{stock}, 1, 2, []page{{body: make([]byte, 4e6)}})
	if want := "| stock | 8.00 | 0.50 | 8.00 | 4.00 | 90 MB | 0 |"; !strings.HasSuffix(strings.Join(strings.Fields(got), " "), want) {
		t.Errorf("want the row %s in:\n%s", want, got)
	}
}
