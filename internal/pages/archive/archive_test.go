package archive

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/zstd"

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
	return openPaths(t, paths...)
}

func openPaths(t testing.TB, paths ...string) (*Set, error) {
	set := New(limits)
	t.Cleanup(set.Close)
	for _, path := range paths {
		if err := set.Add(t.Context(), path); err != nil {
			return nil, err
		}
	}
	return set, nil
}

func pagesIn(set *Set) (captures []pages.Capture) {
	for path := range set.parts {
		for entry := range set.List(path) {
			if entry.NoPage == "" && entry.Format != "" {
				captures = append(captures, entry.Capture)
			}
		}
	}
	return captures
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
	set, err := openPaths(t, "testdata/wget-again.warc", "testdata/wget.warc.gz")
	if err != nil || set.Damage != nil {
		t.Fatal(err, set)
	}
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
	if got := len(pagesIn(set)); got != 8 {
		t.Errorf("%d pages, want all 8 successful responses", got)
	}
}

// containers returns the records in each kind of file.
func containers(records ...[]byte) map[string][]byte {
	plain := slices.Concat(records...)
	inner := string(warctest.WACZ("data.warc.gz", warctest.Gzip(records...), zip.Store))
	return map[string][]byte{
		"zstd by record":          warctest.Zstd(records...),
		"zstd whole":              warctest.Zstd(plain),
		"zstd, skippable frames":  slices.Concat(skippable(0x50, []byte("size")), warctest.Zstd(plain), skippable(0x5e, []byte("index"))),
		"WACZ, zstd":              warctest.WACZ("data.warc.zst", warctest.Zstd(records...), zip.Store),
		"WACZ of WACZs":           warctest.Zip(zip.Store, "a.wacz", inner, "__MACOSX/._a.wacz", "attributes"),
		"WACZ of WACZs, deflated": warctest.Zip(zip.Deflate, "a.wacz", inner),
		"plain":                   plain,
		"gzipped by record":       warctest.Gzip(records...),
		"gzipped whole":           warctest.Gzip(plain),
		"gzipped in pieces":       warctest.Gzip(slices.Collect(slices.Chunk(plain, 100))...),
		"WACZ":                    warctest.WACZ("data.warc.gz", warctest.Gzip(records...), zip.Store),
		"WACZ, plain":             warctest.WACZ("data.warc", plain, zip.Store),
		"WACZ, deflated":          warctest.WACZ("data.warc", plain, zip.Deflate),
		"WACZ, twice compressed":  warctest.WACZ("data.warc.gz", warctest.Gzip(records...), zip.Deflate),
	}
}

func skippable(kind byte, content []byte) []byte {
	return append(binary.LittleEndian.AppendUint32([]byte{kind, 0x2a, 0x4d, 0x18}, uint32(len(content))), content...)
}

func TestAZstdDictionary(t *testing.T) {
	dictionary, err := zstd.BuildDict(zstd.BuildDictOptions{
		ID: 40000, Contents: [][]byte{page("x"), page("y"), page("z")}, History: page("w"), Offsets: [3]int{1, 4, 8}, Level: zstd.SpeedFastest,
	})
	if err != nil {
		t.Fatal(err)
	}
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderDict(dictionary), zstd.WithEncoderLevel(zstd.SpeedFastest))
	if err != nil {
		t.Fatal(err)
	}
	frames := encoder.EncodeAll(page("b"), encoder.EncodeAll(page("a"), nil))
	for _, stored := range [][]byte{dictionary, warctest.Zstd(dictionary)} {
		set := open(t, append(skippable(0x5d, stored), frames...))
		if got := loadAll(pagesIn(set)); !slices.Equal(got, []string{"<p>a", "<p>b"}) || set.Damage != nil || set.spool.size > 0 {
			t.Errorf("pages %q, damage %v, %d bytes copied", got, set.Damage, set.spool.size)
		}
	}
	if set := open(t, frames); set.Damage == nil {
		t.Error("frames without their dictionary are not damage")
	}
}

func TestARecordMayEndWithAnyLineEnds(t *testing.T) {
	ending := func(record []byte, end string) []byte {
		return append(bytes.TrimSuffix(record, []byte(endOfRecord)), end...)
	}
	for _, end := range []string{"", "\n", "\r\n", "\n\n", "\r\n\r\n\r\n"} {
		empty := ending(warctest.Record("metadata", site, ""), end)
		for name, file := range containers(empty, ending(page("a"), end), page("b"), empty) {
			set := open(t, file)
			if got := loadAll(pagesIn(set)); !slices.Equal(got, []string{"<p>a", "<p>b"}) || set.Damage != nil {
				t.Errorf("%s, %q: pages %q, damage %v", name, end, got, set.Damage)
			}
		}
	}
}

// Only the record's own header has no digest. There, a change to the URL cannot be seen.
func TestAChangedByteIsNeverTakenForAbsence(t *testing.T) {
	record := page("a")
	url := bytes.Index(record, []byte(site))
	for name, file := range map[string][]byte{"plain": record, "gzip": warctest.Gzip(record), "zstd": warctest.Zstd(record)} {
		for at := range file {
			if name == "plain" && at >= url-1 && at < url+len(site)+3 {
				continue
			}
			changed := slices.Clone(file)
			changed[at] ^= 6
			set, err := tryOpen(t, changed)
			if err != nil || set.Damage != nil {
				continue
			}
			captures := set.Captures(site + "a")
			if len(captures) != 1 {
				t.Fatalf("%s, byte %d: %d captures, and no damage", name, at, len(captures))
			}
			if got, err := captures[0].Load(); string(got.Body) != "<p>a" && !errors.Is(err, pages.ErrCorrupt) {
				t.Errorf("%s, byte %d: %q, %v", name, at, got.Body, err)
			}
		}
	}
}

func TestEachContainerGivesTheSamePages(t *testing.T) {
	large := warctest.Page(site+"film", "video/mp4", make([]byte, 5*maxHeader))
	for name, file := range containers(warctest.Record("request", site+"a", "GET /a HTTP/1.1\r\n\r\n"), page("a"), large, page("b"), page("c")) {
		set := open(t, file)
		if diff := cmp.Diff([]string{"<p>a", "<p>b", "<p>c"}, loadAll(pagesIn(set))); diff != "" || set.Damage != nil || !Is(file) {
			t.Errorf("%s: damage %v, is an archive: %v, pages (-want +got):\n%s", name, set.Damage, Is(file), diff)
		}
		if _, err := set.Captures(site + "film")[0].Load(); !errors.Is(err, reference.ErrLimit) {
			t.Errorf("%s: a body over the limit gave %v", name, err)
		}
	}
}

func TestACutIsNoticedWhereverItIs(t *testing.T) {
	first := map[string]int{"plain": len(page("a")), "gzipped by record": len(warctest.Gzip(page("a"))), "zstd by record": len(warctest.Zstd(page("a")))}
	for name, file := range containers(page("a"), page("b")) {
		for size := 1; size < len(file); size += 7 {
			set, err := tryOpen(t, file[:size])
			if err != nil || size == first[name] || set.Damage == nil && (name == "gzipped in pieces" || len(pagesIn(set)) == 2) {
				continue // it is no archive, or a whole shorter one
			}
			got := loadAll(pagesIn(set))
			if len(set.Damage) != 1 || !errors.Is(set.Damage[0], errCut) || slices.Contains(got, "<p>b") && name != "zstd, skippable frames" {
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
	const arc = "filedesc://a.arc 0.0.0.0 20260101000000 text/plain 0\n"
	nested := warctest.WACZ("data.warc", page("b"), zip.Store)
	for range maxNesting {
		nested = warctest.Zip(zip.Store, "b.wacz", string(nested))
	}
	badChecksum := warctest.Gzip(page("b"))
	badChecksum[len(badChecksum)-6]++
	for want, file := range map[string][]byte{
		"no record starts here":        slices.Concat(page("a"), []byte("junk"), page("b")),
		"does not end where":           slices.Concat(page("a"), withLength("Content-Length: 60"), page("b")),
		"has no Content-Length":        slices.Concat(page("a"), withLength("Content-Length: -1")),
		"header is longer than":        slices.Concat(page("a"), []byte("WARC/1.1\r\nX: "), make([]byte, 2*maxHeader)),
		"corrupt: gzip: invalid chec":  slices.Concat(warctest.Gzip(page("a")), badChecksum),
		"its WARC-Type is":             slices.Concat(page("a"), warctest.Record("resqonse", site, "")),
		"lacks \"archive/lost.warc.gz": warctest.Zip(zip.Store, "datapackage.json", `{"resources":[{"path":"archive/a.warc"},{"path":"archive/lost.warc.gz"}]}`, "archive/a.warc", string(page("a"))),
		"b.wacz: the archive is cut":   warctest.Zip(zip.Store, "a.warc", string(page("a")), "b.wacz", "PK"),
		"b.arc is in the ARC":          warctest.Zip(zip.Store, "a.warc", string(page("a")), "b.arc", arc),
		"b.wacz: it is refused":        warctest.Zip(zip.Store, "a.warc", string(page("a")), "b.wacz", string(nested)),
		"decompression bomb":           warctest.Gzip(page("a"), withLength("Content-Length: 9000000000")),
	} {
		set := open(t, file)
		if got := loadAll(pagesIn(set)); len(set.Damage) != 1 || !strings.Contains(set.Damage[0].Error(), want) || !slices.Equal(got, []string{"<p>a"}) {
			t.Errorf("%s: damage %v, pages %q", want, set.Damage, got)
		}
	}
	for want, file := range map[string][]byte{
		"is not a WARC":  attesttest.Page("tides"),
		"is empty":       nil,
		"ARC format":     warctest.Gzip([]byte(arc)),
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
		reader := container{ctx: t.Context(), set: set, budget: 1 << 20}
		count := 1<<20/max(len(record), costOfRecord) + 1
		_ = reader.readWARC(name, bytes.NewReader(warctest.Gzip(slices.Repeat([][]byte{record}, count)...)), nil)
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
		for _, capture := range slices.Concat(pagesIn(set), set.Captures(site+"b"), set.Captures(site+"c")) {
			if page, err := capture.Load(); err == nil && int64(len(page.Body)) > limits.MaxBytes {
				t.Errorf("%s has %d bytes", capture.Where, len(page.Body))
			}
			if capture.Others != nil {
				capture.Others()
			}
		}
	})
}
