package archive

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"
	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/internal/testutil/attesttest"
	"github.com/canoncheck/canoncheck/internal/testutil/warctest"
	"github.com/canoncheck/canoncheck/reference"
)

const site = "https://example.org/"

var limits = Limits{MaxBytes: 1000, MaxRedirects: 2}

func tryOpen(t testing.TB, files ...[]byte) (*Set, error) {
	var paths []string
	for i, file := range files {
		paths = append(paths, filepath.Join(t.TempDir(), fmt.Sprint(i, ".warc")))
		if err := os.WriteFile(paths[i], file, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	set, err := Open(t.Context(), paths, limits)
	if err == nil {
		t.Cleanup(set.Close)
	}
	return set, err
}

func open(t testing.TB, files ...[]byte) *Set {
	t.Helper()
	set, err := tryOpen(t, files...)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// loadAll returns the body of each capture, or "error: " and why it has none.
func loadAll(captures []pages.Capture) (bodies []string) {
	for _, capture := range captures {
		if page, err := capture.Load(); err != nil {
			bodies = append(bodies, "error: "+err.Error())
		} else {
			bodies = append(bodies, string(page.Body))
		}
	}
	return bodies
}

func page(name string) []byte { return warctest.Page(site+name, "text/html", []byte("<p>"+name)) }

func answer(name, text string, fields ...string) []byte {
	return warctest.Record("response", site+name, text, fields...)
}

// Wget 1.21.3 wrote these two from a server on loopback, the second with --warc-dedup.
func TestWhatWgetWrites(t *testing.T) {
	set, err := Open(t.Context(), []string{"testdata/wget-again.warc", "testdata/wget.warc.gz"}, limits)
	if err != nil || set.Damage != nil {
		t.Fatal(err, set)
	}
	defer set.Close()
	for path, subjects := range map[string][]string{
		"plain": {"plain", "plain"}, "both": {"both", "both"}, "gzip": {"gzip"}, "moved#part": {"chunked"},
		"100%-uptime": {"odd"}, "a%2Fb|c": {"odd"}, "a/b|c": nil, "a%252Fb|c": nil,
	} {
		var want []string
		for _, subject := range subjects {
			want = append(want, string(attesttest.Page(subject)))
		}
		if diff := cmp.Diff(want, loadAll(set.Captures("http://127.0.0.1:18417/"+path))); diff != "" {
			t.Errorf("%s (-want +got):\n%s", path, diff)
		}
	}
	if got := len(set.Pages()); got != 8 {
		t.Errorf("%d pages, want all 8 successful responses", got)
	}
}

// containers returns the records in each kind of file.
func containers(records ...[]byte) map[string][]byte {
	plain := slices.Concat(records...)
	return map[string][]byte{
		"plain":                  plain,
		"gzipped by record":      warctest.Gzip(records...),
		"gzipped whole":          warctest.Gzip(plain),
		"gzipped in pieces":      warctest.Gzip(slices.Collect(slices.Chunk(plain, 100))...),
		"WACZ":                   warctest.WACZ("data.warc.gz", warctest.Gzip(records...), zip.Store),
		"WACZ, plain":            warctest.WACZ("data.warc", plain, zip.Store),
		"WACZ, deflated":         warctest.WACZ("data.warc", plain, zip.Deflate),
		"WACZ, twice compressed": warctest.WACZ("data.warc.gz", warctest.Gzip(records...), zip.Deflate),
	}
}

func TestEachContainerGivesTheSamePages(t *testing.T) {
	large := warctest.Page(site+"film", "video/mp4", make([]byte, 5*maxHeader))
	for name, file := range containers(warctest.Record("request", site+"a", "GET /a HTTP/1.1\r\n\r\n"), page("a"), large, page("b"), page("c")) {
		set := open(t, file)
		if diff := cmp.Diff([]string{"<p>a", "<p>b", "<p>c"}, loadAll(set.Pages())); diff != "" || set.Damage != nil || !Is(file) {
			t.Errorf("%s: damage %v, is an archive: %v, pages (-want +got):\n%s", name, set.Damage, Is(file), diff)
		}
		if _, err := set.Captures(site + "film")[0].Load(); !errors.Is(err, reference.ErrLimit) {
			t.Errorf("%s: a body over the limit gave %v", name, err)
		}
	}
}

func TestResponses(t *testing.T) {
	const body = "<p>High water\r\nat the caf\xe9</p>"
	var br bytes.Buffer
	writer := brotli.NewWriter(&br)
	_, _ = writer.Write([]byte(body))
	_ = writer.Close()
	gzipped, ok := string(warctest.Gzip([]byte(body))), "HTTP/1.1 200 OK\r\n"
	redirect := func(from, to string) []byte { return answer(from, "HTTP/1.1 302 Found\r\nLocation: "+to+"\r\n\r\n") }
	revisit := func(fields ...string) []byte { return warctest.Record("revisit", site+"a", ok+"\r\n", fields...) }
	original := answer("b", ok+"Content-Encoding: gzip\r\n\r\n"+gzipped, "WARC-Payload-Digest: sha256:ab")

	for name, c := range map[string]struct {
		records [][]byte
		want    string
	}{
		"HTTP/2, bare line feeds": {[][]byte{answer("a", "HTTP/2 200\n:status: 200\nno colon\n\n"+body)}, body},
		"brotli":                  {[][]byte{answer("a", ok+"content-encoding: br\r\n\r\n"+br.String())}, body},
		"zeros after gzip":        {[][]byte{answer("a", ok+"Content-Encoding: gzip\r\n\r\n"+gzipped+"\x00\x00")}, body},
		"decoded, header renamed": {[][]byte{answer("a", ok+"x-orig-content-encoding: br\r\ncontent-length: 99\r\n\r\n"+body)}, body},
		"decoded, header kept":    {[][]byte{answer("a", ok+"Content-Encoding: gzip\r\nTransfer-Encoding: chunked\r\n\r\n"+body)}, body},
		"a resource":              {[][]byte{warctest.Record("resource", site+"a", body, "Content-Type: text/html")}, body},
		"two redirects":           {[][]byte{redirect("a", "c#part"), redirect("c", "/b"), original}, body},
		"a revisit by digest":     {[][]byte{revisit("WARC-Payload-Digest: sha256:ab"), original}, body},
		"a revisit by URL":        {[][]byte{original, revisit("WARC-Refers-To-Target-URI: "+site+"b", "WARC-Refers-To-Date: "+warctest.Date)}, body},

		"a revisit of nothing": {[][]byte{revisit("WARC-Payload-Digest: sha256:cd"), original}, "in none of the archives"},
		"three redirects":      {[][]byte{redirect("a", "c"), redirect("c", "d"), redirect("d", "b"), original}, "within 2 redirects"},
		"a loop":               {[][]byte{redirect("a", "c"), redirect("c", "a")}, "do not lead to a page"},
		"an error page":        {[][]byte{answer("a", "HTTP/1.1 404 Not Found\r\n\r\n"+body)}, "answered 404"},
		"a short body":         {[][]byte{answer("a", ok+"Content-Length: 99\r\n\r\n"+body)}, "truncated"},
		"short chunks":         {[][]byte{answer("a", ok+"Transfer-Encoding: chunked\r\n\r\n1\r\na\r\n")}, "truncated"},
		"short gzip":           {[][]byte{answer("a", ok+"Content-Encoding: gzip\r\n\r\n"+gzipped[:30])}, "truncated"},
		"cut by the archiver":  {[][]byte{answer("a", ok+"\r\n"+body, "WARC-Truncated: length")}, "only a part"},
		"a bomb in the body":   {[][]byte{answer("a", ok+"Content-Encoding: gzip\r\n\r\n"+string(warctest.Gzip(make([]byte, 1<<19))))}, "larger than 1000 bytes"},
		"no HTTP":              {[][]byte{answer("a", body)}, "no HTTP header"},
		"a changed byte":       {[][]byte{bytes.Replace(page("a"), []byte("<p>a"), []byte("<p>b"), 1)}, "does not match its WARC-Block-Digest"},
	} {
		got := loadAll(open(t, slices.Concat(c.records...)).Captures(site + "a"))
		if len(got) != 1 || got[0] != c.want && (c.want == body || !strings.HasPrefix(got[0], "error: ") || !strings.Contains(got[0], c.want)) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestACutIsNoticedWhereverItIs(t *testing.T) {
	first := map[string]int{"plain": len(page("a")), "gzipped by record": len(warctest.Gzip(page("a")))}
	for name, file := range containers(page("a"), page("b")) {
		for size := 1; size < len(file); size += 7 {
			set, err := tryOpen(t, file[:size])
			if err != nil || size == first[name] || name == "gzipped in pieces" && set.Damage == nil {
				continue // it is no archive, or a whole shorter one
			}
			got := loadAll(set.Pages())
			if len(set.Damage) != 1 || !errors.Is(set.Damage[0], errCut) || slices.Contains(got, "<p>b") {
				t.Fatalf("%s, cut at %d of %d: damage %v, pages %q", name, size, len(file), set.Damage, got)
			}
			if first[name] > 0 && size > first[name] && !slices.Equal(got, []string{"<p>a"}) {
				t.Fatalf("%s, cut at %d: the whole record before the cut gave %q", name, size, got)
			}
		}
	}
}

func TestDamageIsNamed(t *testing.T) {
	length := fmt.Sprint("Content-Length: ", bytes.Count(page("b")[headerEnd(page("b")):], nil)-5)
	withLength := func(line string) []byte { return bytes.Replace(page("b"), []byte(length), []byte(line), 1) }
	badChecksum := warctest.Gzip(page("b"))
	badChecksum[len(badChecksum)-6]++
	for want, file := range map[string][]byte{
		"no record starts here":       slices.Concat(page("a"), []byte("junk"), page("b")),
		"does not end where":          slices.Concat(page("a"), withLength("Content-Length: 60"), page("b")),
		"has no Content-Length":       slices.Concat(page("a"), withLength("Content-Length: -1")),
		"header is longer than":       slices.Concat(page("a"), []byte("WARC/1.1\r\nX: "), make([]byte, 2*maxHeader)),
		"corrupt: gzip: invalid chec": slices.Concat(warctest.Gzip(page("a")), badChecksum),
		"decompression bomb":          warctest.Gzip(page("a"), withLength("Content-Length: 9000000000")),
	} {
		set := open(t, file)
		if got := loadAll(set.Pages()); len(set.Damage) != 1 || !strings.Contains(set.Damage[0].Error(), want) || !slices.Equal(got, []string{"<p>a"}) {
			t.Errorf("%s: damage %v, pages %q", want, set.Damage, got)
		}
	}
	for want, file := range map[string][]byte{
		"is not a WARC":  attesttest.Page("tides"),
		"no WARC in it":  warctest.WACZ("notes.txt", nil, zip.Store),
		"cut off or cor": warctest.WACZ("data.warc", page("a"), zip.Store)[:200],
	} {
		if _, err := tryOpen(t, file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestManyRecordsAddUpToABomb(t *testing.T) {
	for name, record := range map[string][]byte{"tiny": page("a"), "large": warctest.Page(site, "text/html", make([]byte, 100_000))} {
		set := New(limits)
		reader := scanner{ctx: t.Context(), set: set, budget: 1 << 20}
		count := 1<<20/max(len(record), costOfRecord) + 1
		reader.readWARC(name, bytes.NewReader(warctest.Gzip(slices.Repeat([][]byte{record}, count)...)), nil)
		if set.Close(); len(set.Damage) != 1 || !errors.Is(set.Damage[0], errBomb) {
			t.Errorf("%d %s records: %v", count, name, set.Damage)
		}
	}
}

func TestAPageIsNotTakenForAnArchive(t *testing.T) {
	for _, body := range []string{"", "WARC/1.1 is a format", "# WARC/1.0\r\nWARC-Type: response", string(warctest.Gzip([]byte("<p>a")))} {
		if Is([]byte(body)) {
			t.Errorf("%q is taken for an archive", body)
		}
	}
}

func FuzzArchive(f *testing.F) {
	chunked := answer("b", "HTTP/1.1 301 Moved\r\nLocation: a\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n0\r\n\r\n")
	for _, file := range containers(page("a"), chunked, warctest.Record("revisit", site+"c", "", "WARC-Refers-To: <urn:a>")) {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		set, err := tryOpen(t, file)
		if err != nil {
			return
		}
		for _, capture := range slices.Concat(set.Pages(), set.Captures(site+"b"), set.Captures(site+"c")) {
			if page, err := capture.Load(); err == nil && int64(len(page.Body)) > limits.MaxBytes {
				t.Errorf("%s has %d bytes", capture.Where, len(page.Body))
			}
		}
	})
}
