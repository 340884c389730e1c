//go:build slow

package webpage

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/net/html"

	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

const sampleSize = 150

var sample = sync.OnceValue(func() []Page {
	pages := make([]Page, sampleSize)
	for i := range pages {
		pages[i] = New(1, uint64(i))
	}
	return pages
})

// The digest holds on every platform. It changes with the generator, or if the reference tips elsewhere.
func TestSeedGivesTheSamePagesEverywhere(t *testing.T) {
	digest := sha256.New()
	for _, page := range sample() {
		digest.Write(append([]byte(page.Name), page.Body...))
	}
	const want = "44f5665f98737fb4"
	if got := fmt.Sprintf("%x", digest.Sum(nil)[:8]); got != want {
		t.Errorf("digest of %d pages = %s, want %s", sampleSize, got, want)
	}
	if diff := cmp.Diff(sample()[42], New(1, 42)); diff != "" {
		t.Errorf("a page alone differs (-in order +alone):\n%s", diff)
	}
}

// asWritten lists the path of each element, taking the tags at their word.
func asWritten(body []byte) []string {
	var paths, open []string
	for tokens := html.NewTokenizer(bytes.NewReader(body)); tokens.Next() != html.ErrorToken; {
		switch token := tokens.Token(); token.Type {
		case html.StartTagToken, html.SelfClosingTagToken:
			if token.Data == "noscript" {
				tokens.NextIsNotRawText()
			}
			if token.Data == "tr" && open[len(open)-1] == "table" {
				open = append(open, "tbody") // the one tag that pages leave out
				paths = append(paths, strings.Join(open, " "))
			}
			paths = append(paths, strings.Join(append(open, token.Data), " "))
			if !voidTags[token.Data] {
				open = append(open, token.Data)
			}
		case html.EndTagToken:
			for open[len(open)-1] != token.Data {
				open = open[:len(open)-1]
			}
			open = open[:len(open)-1]
		}
	}
	return paths
}

func asParsed(parent *html.Node, path string) []string {
	var paths []string
	for child := range parent.ChildNodes() {
		if child.Type == html.ElementNode {
			paths = append(append(paths, path+child.Data), asParsed(child, path+child.Data+" ")...)
		}
	}
	return paths
}

func TestParserHasNothingToRepair(t *testing.T) {
	for _, page := range sample() {
		body := bytes.TrimPrefix(page.Body, []byte("\ufeff"))
		if !utf8.Valid(body) || !bytes.EqualFold(body[:14], []byte("<!doctype html")) {
			t.Errorf("%s is not UTF-8 with a doctype", page.Name)
		}
		root, err := html.ParseWithOptions(bytes.NewReader(body), html.ParseOptionEnableScripting(false))
		if err != nil {
			t.Fatal(err)
		}
		if written, parsed := asWritten(body), asParsed(root, ""); !slices.Equal(written, parsed) {
			t.Errorf("%s (-written +parsed):\n%s", page.Name, cmp.Diff(written, parsed))
		}
	}
}

func TestPagesAreMixed(t *testing.T) {
	kinds, size := map[string]int{}, 0
	for _, page := range sample() {
		stages, err := v1.Trace(page.Body, page.URL(), v1.HTML)
		if err != nil {
			t.Fatalf("%s: %v", page.Name, err)
		}
		size += len(page.Body)
		for _, word := range strings.Split(page.Name, "-")[:2] {
			kinds[word]++
		}
		for kind, is := range map[string]bool{
			"thin": stages.Result.Thin, "fallback": stages.Fallback, "retried": len(stages.Attempts) > 1,
			"crlf": bytes.Contains(page.Body, []byte("\r\n")), "tabs": bytes.Contains(page.Body, []byte("\n\t\t<")),
			"spaces": bytes.Contains(page.Body, []byte("\n    <")), "minified": bytes.Contains(page.Body, []byte("</head><body")),
		} {
			if is {
				kinds[kind]++
			}
		}
	}
	for kind := range strings.FieldsSeq(`news blog docs reference forum shop legacy landing latin accented cyrillic arabic cjk
		fallback retried crlf tabs spaces minified`) {
		if kinds[kind] < 3 {
			t.Errorf("%d pages of %d are of the kind %q", kinds[kind], sampleSize, kind)
		}
	}
	if mean := size / sampleSize; kinds["thin"] > sampleSize/50 || mean < 10_000 || mean > 18_000 {
		t.Errorf("%d of %d pages are thin, and the mean size is %d bytes", kinds["thin"], sampleSize, mean)
	}
}
