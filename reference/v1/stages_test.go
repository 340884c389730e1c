package v1_test

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

// TestStagesMatchJavaScript names the stage at which a page starts to differ. It needs `make javascript`.
func TestStagesMatchJavaScript(t *testing.T) {
	all := pages(t)
	ask := startJavaScript(t)
	for _, page := range all {
		t.Run(page.name, func(t *testing.T) {
			want, ok := ask(t, page)
			if !ok {
				t.Skip("the JavaScript stack throws")
			}
			got, err := v1.Trace(page.body, page.url, v1.HTML)
			if err != nil {
				t.Fatal(err)
			}
			for _, stage := range []struct{ name, want, got string }{
				{"article", want.Article, got.Article},
				{"converted", want.Converted, got.Converted},
				{"canonical Markdown", want.Markdown, got.Result.Markdown},
				{"title", want.Title, got.Result.Title},
			} {
				if diff := cmp.Diff(stage.want, stage.got); diff != "" {
					t.Fatalf("%s (-JavaScript +Go):\n%s", stage.name, diff)
				}
			}
		})
	}
}

type page struct {
	name, url string
	body      []byte
}

// pages reads the HTML files of the folder that CANONCHECK_PAGES names.
func pages(t testing.TB) []page {
	folder := os.Getenv("CANONCHECK_PAGES")
	if folder == "" {
		t.Skip("set CANONCHECK_PAGES to a folder of HTML files")
	}
	paths, err := filepath.Glob(filepath.Join(folder, "*.html"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no HTML files in %s", folder)
	}
	var all []page
	for _, path := range paths {
		body, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, page{filepath.Base(path), "https://example.org/docs/" + filepath.Base(path), body})
	}
	return all
}

type javaScriptStages struct{ Title, Article, Converted, Markdown string }

// startJavaScript speaks the wire format itself, as this folder imports nothing from the rest of the module.
func startJavaScript(t *testing.T) func(*testing.T, page) (javaScriptStages, bool) {
	verifier := exec.CommandContext(t.Context(), "../javascript/run")
	verifier.Stderr = os.Stderr
	stdin, err := verifier.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	stdout, err := verifier.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := verifier.Start(); err != nil {
		t.Fatal(err)
	}
	requests, replies := json.NewEncoder(stdin), json.NewDecoder(bufio.NewReader(stdout))
	return func(t *testing.T, page page) (javaScriptStages, bool) {
		var reply struct {
			Status string
			Result javaScriptStages
		}
		err := requests.Encode(map[string]any{
			"id": 1, "op": "stages", "format": "html", "url": page.url, "body": page.body, "protocolVersion": 1,
			"schemaUid": "0x15616641fbb8e7ee6a63f4904a622a154972e47453062c845845e1f2387f9f1a",
		})
		if err == nil {
			err = replies.Decode(&reply)
		}
		if err != nil {
			t.Fatal(err)
		}
		return reply.Result, reply.Status == "ok"
	}
}

func BenchmarkPages(b *testing.B) {
	all, size := pages(b), 0
	for _, page := range all {
		size += len(page.body)
	}
	b.SetBytes(int64(size))
	for b.Loop() {
		for _, page := range all {
			if _, err := v1.Canonicalize(page.body, page.url, v1.HTML); err != nil {
				b.Fatal(err)
			}
		}
	}
}
