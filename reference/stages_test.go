package reference_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/reference"
)

// TestStagesMatchJavaScript names the stage at which a page starts to differ. `make test-parsers PAGES=DIR` runs it.
func TestStagesMatchJavaScript(t *testing.T) {
	all := pages(t)
	procedure := defaultProcedure(t)
	stack := &adapter.Process{Command: []string{"javascript/run"}, Timeout: 5 * time.Minute}
	defer func() { _ = stack.Close() }()
	for _, page := range all {
		t.Run(page.name, func(t *testing.T) {
			request := adapter.PageRequest(procedure, page.body, page.url, reference.HTML)
			request.Op = "stages" // an op of the JavaScript verifier's own
			reply, err := stack.Do(t.Context(), request)
			if err != nil {
				t.Fatal(err)
			}
			if reply.Status == adapter.StatusError {
				t.Skip("the JavaScript stack throws")
			}
			var want struct{ Title, Article, Converted, Markdown string }
			if err := json.Unmarshal(reply.Result, &want); err != nil {
				t.Fatalf("the status is %s: %v", reply.Status, err)
			}
			got, err := procedure.Trace(page.body, page.url, reference.HTML)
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

func defaultProcedure(t testing.TB) reference.Procedure {
	procedure, err := reference.ForVersion(reference.DefaultVersion)
	if err != nil {
		t.Fatal(err)
	}
	return procedure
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

func BenchmarkPages(b *testing.B) {
	all, size, procedure := pages(b), 0, defaultProcedure(b)
	for _, page := range all {
		size += len(page.body)
	}
	b.SetBytes(int64(size))
	for b.Loop() {
		for _, page := range all {
			if _, err := procedure.Run(page.body, page.url, reference.HTML); err != nil {
				b.Fatal(err)
			}
		}
	}
}
