//go:build slow

package main

import (
	"strings"
	"testing"

	v1 "github.com/canoncheck/canoncheck/reference/v1"
	"github.com/canoncheck/canoncheck/tools/mutate/trial"
	"github.com/canoncheck/canoncheck/vectors"
)

// The mutants of one file really run here.
func TestTheCoreMustKillWhatChangesAPage(t *testing.T) {
	t.Chdir("../..")
	files, err := selectFiles([]string{"convert/escape.go"})
	if err != nil {
		t.Fatal(err)
	}
	vector := func(id string, words int) vectors.Vector {
		body := []byte("<p>" + strings.Repeat("word ", words))
		result, err := v1.Canonicalize(body, vectors.DefaultBaseURL, v1.HTML)
		if err != nil {
			t.Fatal(err)
		}
		return vectors.Vector{ID: id, Tags: []string{"@core"}, URL: vectors.DefaultBaseURL, Format: "html", Input: body, Markdown: result.Markdown, ContentHash: result.ContentHash}
	}
	page := vector("", 100)
	pages := []trial.Case{{Name: "page.html", URL: page.URL, Format: page.Format, Body: page.Input}}
	o := options{jobs: 2, batch: 4, only: sizeFamily, cache: t.TempDir()}
	for long, passes := range map[string]bool{"web/long": false, "scale/long": true} {
		var out strings.Builder
		err := checkCore(t.Context(), &out, &vectors.Suite{Vectors: []vectors.Vector{vector("gaps/short", 20), vector(long, 150)}}, files, pages, o)
		if (err == nil) != passes || strings.Contains(out.String(), " at 256\tpage.html") == passes || strings.Contains(out.String(), " at 64\t") {
			t.Errorf("with %s: error %v, and:\n%s", long, err, &out)
		}
	}
}
