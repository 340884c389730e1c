package stored

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/internal/testutil/warctest"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/snapshot"
)

const site = "https://example.org/"

func must(t testing.TB, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func write(t testing.TB, path string, content []byte) string {
	must(t, os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, content, 0o666))
	return path
}

// put stores a snapshot whose body is its name, and returns its path.
func put(t *testing.T, root, name string, status int, contentType string) string {
	store := snapshot.FileStore{Root: root}
	s := snapshot.Capture(snapshot.Response{
		SourceID: site + name, URL: site + name, FetchedAt: time.Unix(0, 0), Status: status, Header: http.Header{"Content-Type": {contentType}},
	}, []byte(name))
	path, err := store.Path(s)
	must(t, err, store.Put(s))
	return path
}

func open(t *testing.T, root string, archives ...string) *Source {
	source, err := Open(t.Context(), archives, root, Limits{MaxBytes: 1000, MaxRedirects: 5})
	must(t, err)
	t.Cleanup(source.Close)
	return source
}

// listed returns the body of each page, or "damage".
func listed(t *testing.T, listing *Listing, source *Source, path string) (bodies []string) {
	for entry := range listing.Pages(source, path) {
		if page, err := entry.Load(); errors.Is(err, pages.ErrCorrupt) {
			bodies = append(bodies, "damage")
		} else {
			must(t, err)
			bodies = append(bodies, string(page.Body))
		}
	}
	return bodies
}

func TestAnArchiveAndAStoreGiveTheSame(t *testing.T) {
	root, records := t.TempDir(), []byte{}
	for _, c := range []struct {
		name, contentType string
		status            int
	}{{"a", "text/html", 200}, {"b", "text/html", 206}, {"c", "text/html", 404}, {"d", "application/pdf", 200}, {"e", "text/markdown", 200}} {
		put(t, root, c.name, c.status, c.contentType)
		records = append(records, warctest.Record("response", site+c.name, fmt.Sprintf("HTTP/1.1 %d\r\nContent-Type: %s\r\n\r\n%s", c.status, c.contentType, c.name))...)
	}
	archive := write(t, filepath.Join(t.TempDir(), "a.warc"), records)
	for _, c := range []struct {
		path, noun string
		source     *Source
	}{{root, "snapshot", open(t, root)}, {archive, "capture", open(t, "", archive)}} {
		var listing Listing
		got := slices.Concat(listed(t, &listing, c.source, c.path), listing.PassedOver())
		want := []string{
			"a", "e",
			"1 " + c.noun + " where the server answered 206, which does not hold the page: " + site + "b",
			"1 " + c.noun + " where the server answered 404: " + site + "c",
			"1 " + c.noun + " of a kind that is never attested: " + site + "d",
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", c.noun, diff)
		}
		if got := listed(t, &Listing{URL: site + "d", Format: reference.HTML}, c.source, c.path); !slices.Equal(got, []string{"d"}) {
			t.Errorf("%s: with a URL and a format, got %q", c.noun, got)
		}
		if page, err := c.source.Captures(site + "d")[0].Load(); err != nil || string(page.Body) != "d" {
			t.Errorf("%s: another type gave %q, %v", c.noun, page.Body, err)
		}
		part := c.source.Captures(site + "b")[0]
		_, err := part.Load()
		if other, _ := part.Others()[0].Load(); err == nil || string(other.Body) != "b" {
			t.Errorf("%s: a 206 gave %v, and the other reading %q", c.noun, err, other.Body)
		}
	}
}

func TestURLsThatRedirectToOnePageShareAPlace(t *testing.T) {
	moved := func(from, to string) []byte {
		return warctest.Record("response", site+from, "HTTP/1.1 301 Moved\r\nLocation: "+to+"\r\n\r\n")
	}
	source := open(t, "", write(t, filepath.Join(t.TempDir(), "a.warc"), slices.Concat(
		moved("a", "/"), moved("b", "/"), moved("c", "/lost"), warctest.Page(site, "text/html", []byte("home")))))
	home := source.Places(site)
	if len(home) != 1 || !slices.Equal(source.Places(site+"a"), home) || !slices.Equal(source.Places(site+"b#part"), home) || source.Places(site+"d") != nil {
		t.Errorf("the places are %v, %v and %v", home, source.Places(site+"a"), source.Places(site+"b"))
	}
	if _, err := source.At(source.Places(site + "c")[0])[0].Load(); err == nil || !strings.Contains(err.Error(), "/lost") {
		t.Errorf("a redirect to nowhere gave %v", err)
	}
}

func TestADamagedStoreIsNeverTakenForAbsence(t *testing.T) {
	rewrite := func(from, to string) func(string, []byte) {
		return func(path string, record []byte) { write(t, path, bytes.Replace(record, []byte(from), []byte(to), 1)) }
	}
	for name, damage := range map[string]func(path string, record []byte){
		"cut":            func(path string, record []byte) { write(t, path, record[:len(record)/2]) },
		"emptied":        func(path string, _ []byte) { write(t, path, nil) },
		"under a report": func(path string, _ []byte) { write(t, path, []byte(`{"formatVersion":1}`)) },
		"other bytes":    rewrite(`"YQ=="`, `"Yg=="`),
		"newer":          rewrite(`"canoncheckVersion": 1`, `"canoncheckVersion": 2`),
		"a folder":       func(path string, _ []byte) { must(t, os.Remove(path), os.Mkdir(path, 0o777)) },
		"its folder is a file": func(path string, _ []byte) {
			must(t, os.RemoveAll(filepath.Dir(path)), os.WriteFile(filepath.Dir(path), nil, 0o666))
		},
	} {
		for _, contentType := range []string{"text/html", "text/plain"} {
			root := t.TempDir()
			path := put(t, root, "a", 200, contentType)
			record, err := os.ReadFile(path)
			must(t, err)
			damage(path, record)
			source := open(t, root)
			err = errors.Join(source.Damage()...)
			for _, capture := range source.Captures(site + "a") {
				_, err = capture.Load()
			}
			if got := listed(t, &Listing{URL: site + "a"}, source, root); !errors.Is(err, pages.ErrCorrupt) || !slices.Equal(got, []string{"damage"}) {
				t.Errorf("%s, %s: a look-up gave %v, and a listing %q", name, contentType, err, got)
			}
		}
	}
}

func TestAStoreMayHoldReportsAndOtherFiles(t *testing.T) {
	root := t.TempDir()
	record := put(t, root, "a", 200, "text/html")
	paths := []string{record, filepath.Join(root, "new.json")}
	for name, content := range map[string]string{
		"audit.json": "", "reports/audit.json": `{"formatVersion":1,"results":[]}`, "reports/audit.html": "<p>", ".vscode/settings.json": "{}", "b/._1.json": "",
	} {
		if path := write(t, filepath.Join(root, name), []byte(content)); strings.Contains(name, "audit") {
			paths = append(paths, path)
		}
	}
	for _, folder := range []string{root, filepath.Dir(record)} {
		source := open(t, folder)
		if got := listed(t, &Listing{}, source, folder); source.Damage() != nil || !slices.Equal(got, []string{"a"}) {
			t.Errorf("%s: damage %v, pages %q", folder, source.Damage(), got)
		}
	}
	torn := write(t, filepath.Join(root, "b", "torn.json"), []byte("{"))
	if diff := cmp.Diff([]string{record, torn}, InStore(root, append(paths, torn))); diff != "" {
		t.Errorf("what no report may replace (-want +got):\n%s", diff)
	}
}

// BenchmarkPages opens a source of 100 pages of 100 KB, and loads each.
func BenchmarkPages(b *testing.B) {
	body, root := bytes.Repeat([]byte("<p>High water at the café, 04:10</p>\n"), 2700), b.TempDir()
	var records [][]byte
	for i := range 100 {
		url := fmt.Sprint(site, i)
		records = append(records, warctest.Page(url, "text/html", body))
		must(b, snapshot.FileStore{Root: root}.Put(snapshot.Capture(snapshot.Response{SourceID: url, URL: url, Header: http.Header{"Content-Type": {"text/html"}}}, body)))
	}
	for name, path := range map[string]string{"store": root, "archive": write(b, filepath.Join(b.TempDir(), "a.warc.gz"), warctest.Gzip(records...))} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(100 * len(body)))
			for b.Loop() {
				source := New(Limits{MaxBytes: reference.MaxBody})
				must(b, source.Add(b.Context(), path))
				for entry := range new(Listing).Pages(source, path) {
					_, err := entry.Load()
					must(b, err)
				}
				source.Close()
			}
		})
	}
}
