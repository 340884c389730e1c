package archive

import (
	"bytes"
	"crypto/sha1"
	"encoding/base32"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"

	"github.com/canoncheck/canoncheck/internal/pages"
	"github.com/canoncheck/canoncheck/internal/testutil/warctest"
)

const (
	body = "<html><p>High water\r\nat the caf\xe9</p></html>"
	ok   = "HTTP/1.1 200 OK\r\n"
)

var gzipped = string(warctest.Gzip([]byte(body)))

func sized(content string) string {
	return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(content), content)
}
func chunks(content string) string {
	return fmt.Sprintf("3;a=b\r\n%s\r\n%X \r\n%s\r\n0\r\nTrailer: c\r\n\r\n", content[:3], len(content)-3, content[3:])
}

func sha1Of(content string) string {
	sum := sha1.Sum([]byte(content))
	return "sha1:" + base32.StdEncoding.EncodeToString(sum[:])
}

// withBlockDigest puts another field, or none, in the place of the digest.
func withBlockDigest(record []byte, line string) []byte {
	return regexp.MustCompile(`WARC-Block-Digest: .*\n`).ReplaceAll(record, []byte(line))
}

// expect checks the last capture of page a. want is its body or a part of its error, and other a reading that it must offer.
func expect(t *testing.T, want, other string, files ...[]byte) error {
	t.Helper()
	set := open(t, files...)
	captures := set.Captures(site + "a")
	if len(captures) == 0 || set.Damage != nil {
		t.Fatalf("no capture, or damage: %v", set.Damage)
	}
	last := captures[len(captures)-1]
	page, err := last.Load()
	if err == nil && string(page.Body) != want || err != nil && (want == "" || !strings.Contains(err.Error(), want)) {
		t.Errorf("got %q, %v; want %q", page.Body, err, want)
	}
	var others []string
	if last.Others != nil {
		others = loadAll(last.Others())
	}
	if other != "" && !slices.Contains(others, other) || slices.Contains(others, want) {
		t.Errorf("the other readings are %q, want %q", others, other)
	}
	return err
}

func TestResponses(t *testing.T) {
	var br bytes.Buffer
	writer := brotli.NewWriter(&br)
	_, _ = writer.Write([]byte(body))
	_ = writer.Close()
	const gzip, chunked, partial = ok + "Content-Encoding: gzip\r\n", "Transfer-Encoding: chunked\r\n\r\n", "HTTP/1.1 206 Partial Content\r\n"

	for name, c := range map[string]struct{ response, want, other string }{
		"HTTP/2, bare line feeds":     {"HTTP/2 200\n:status: 200\nno colon\n\n" + body, body, ""},
		"a folded field":              {ok + "Content-Encoding:\r\n gzip\r\n\r\n" + gzipped, body, gzipped},
		"interim responses":           {"HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 103 Early Hints\r\nLink: </a>\r\n\r\n" + ok + sized(body), body, ""},
		"through a proxy":             {"HTTP/1.1 200 Connection established\r\n\r\n" + ok + sized(body), body, ""},
		"brotli":                      {ok + "content-encoding: br\r\n\r\n" + br.String(), body, ""},
		"zstd":                        {ok + "Content-Encoding: zstd\r\n" + sized(string(warctest.Zstd([]byte(body)))), body, ""},
		"no coding at all":            {ok + "Content-Encoding: none\r\n" + sized(body) + "\r\n", body, ""},
		"zeros after gzip":            {gzip + "\r\n" + gzipped + "\x00\x00", body, ""},
		"gzip in chunks":              {gzip + chunked + chunks(gzipped), body, gzipped},
		"gzip as a transfer coding":   {ok + "Transfer-Encoding: gzip, chunked\r\n\r\n" + chunks(gzipped), body, ""},
		"chunks with line feeds":      {ok + chunked + "3\nabc\n0\n\n", "abc", ""},
		"chunks outrank a length":     {ok + "Content-Length: 5\r\n" + chunked + chunks(body), body, chunks(body)},
		"chunks, field dropped":       {ok + "\r\n" + chunks(body), body, chunks(body)},
		"a page about chunks":         {ok + sized(chunks(body)), chunks(body), body},
		"bytes beyond the length":     {ok + sized(body) + "\r\n", body, body + "\r\n"},
		"bytes beyond gzip":           {gzip + sized(gzipped) + "\r\n", body, ""},
		"a second response":           {ok + sized(body) + ok + sized(body), body, ""},
		"two lengths":                 {ok + "Content-Length: 9\r\n" + sized(body), body, body[:9]},
		"decoded, field renamed":      {ok + "x-orig-content-encoding: br\r\ncontent-length: 99\r\n\r\n" + body, body, ""},
		"decoded, length of the gzip": {ok + "X-Crawler-Content-Encoding: gzip\r\nContent-Length: 30\r\n\r\n" + body, body, body[:30]},
		"decoded, fields kept":        {gzip + chunked + body, body, ""},
		"decoded, length kept":        {gzip + "Content-Length: 30\r\n\r\n" + body, body, body[:30]},
		"decoded, field dropped":      {ok + "Content-Length: 9\r\n\r\n" + body, body, body[:9]},
		"coded, field renamed":        {ok + "X-Archive-Orig-Content-Encoding: gzip\r\n" + sized(gzipped), body, gzipped},
		"coded, field dropped":        {ok + sized(gzipped), gzipped, body},
		"the whole range":             {partial + fmt.Sprintf("Content-Range: bytes 0-%d/%d\r\n\r\n", len(body)-1, len(body)) + body, body, ""},
		"an empty page":               {ok + sized(""), "", ""},
		"a choice":                    {"HTTP/1.1 300 Multiple Choices\r\n" + sized(body), body, ""},

		"a part":                    {partial + "Content-Range: bytes 0-8/99\r\n" + sized(body[:9]), "answered 206", body[:9]},
		"the whole range, cut":      {partial + "Content-Range: bytes 0-98/99\r\n\r\n" + body, "truncated", body},
		"not modified":              {"HTTP/1.1 304 Not Modified\r\n\r\n", "answered 304", ""},
		"no content":                {"HTTP/1.1 204 No Content\r\n" + sized(""), "answered 204", ""},
		"only an interim":           {"HTTP/1.1 100 Continue\r\n\r\n", "answered 100", ""},
		"another protocol":          {"HTTP/1.1 101 Switching Protocols\r\n\r\n" + body, "answered 101", ""},
		"a redirect to nowhere":     {"HTTP/1.1 302 Found\r\n" + sized(body), "answered 302", body},
		"an error page":             {"HTTP/1.1 404 Not Found\r\n\r\n" + body, "answered 404", ""},
		"HEAD, with a length":       {ok + "Content-Length: 99\r\n\r\n", "no body", ""},
		"HEAD, with chunks":         {ok + chunked, "no body", ""},
		"only a header":             {ok + "Content-Type: text/html", "no body", ""},
		"a short body":              {ok + "Content-Length: 99\r\n\r\n" + body, "truncated", body},
		"short chunks":              {ok + chunked + "1\r\na\r\n", "truncated", "a"},
		"a page that looks chunked": {ok + chunked + "2026\r\n" + body, "truncated", "2026\r\n" + body},
		"short gzip":                {gzip + "\r\n" + gzipped[:30], "truncated", ""},
		"an unknown coding":         {ok + "Content-Encoding: compress\r\n\r\n\x1f\x9d\x00", "not supported", ""},
		"a bomb in the body":        {gzip + "\r\n" + string(warctest.Gzip(make([]byte, 1<<19))), "larger than 1000 bytes", ""},
		"a zstd bomb in the body":   {ok + "Content-Encoding: zstd\r\n\r\n" + string(warctest.Zstd(make([]byte, 1<<19))), "larger than 1000 bytes", ""},
		"no HTTP":                   {body, "no HTTP header", body},
	} {
		t.Run(name, func(t *testing.T) {
			if err := expect(t, c.want, c.other, answer("a", c.response)); errors.Is(err, pages.ErrCorrupt) {
				t.Errorf("a sound record counts as damage: %v", err)
			}
		})
	}
}

func TestRecords(t *testing.T) {
	const earlier, later, unmodified = "2025-01-01T00:00:00Z", "2027-01-01T00:00:00Z", "WARC-Profile: http://netpreserve.org/warc/1.1/revisit/server-not-modified"
	const missing = "in none of the archives"
	redirect := func(from, to string) []byte { return answer(from, "HTTP/1.1 302 Found\r\nLocation: "+to+"\r\n\r\n") }
	revisit := func(block string, fields ...string) []byte {
		return warctest.Record("revisit", site+"a", block, fields...)
	}
	request := func(method string, fields ...string) []byte {
		return warctest.Record("request", site+"a", method+" /a HTTP/1.1\r\n\r\n", fields...)
	}
	continuation := func(block string, fields ...string) []byte {
		return warctest.Record("continuation", site+"a", block, append(fields, "WARC-Segment-Origin-ID: <urn:1>")...)
	}
	whole, toB := ok+sized(body), "WARC-Refers-To-Target-URI: "+site+"b"
	original := answer("b", ok+"Content-Encoding: gzip\r\n\r\n"+gzipped, "WARC-Payload-Digest: "+sha1Of(gzipped), "WARC-Record-ID: <urn:b>")
	old, first := answer("b", ok+sized("old"), "WARC-Date: "+earlier), answer("a", whole[:50], "WARC-Record-ID: <urn:1>", "WARC-Segment-Number: 1")
	last := continuation(whole[60:], "WARC-Segment-Number: 3", fmt.Sprint("WARC-Segment-Total-Length: ", len(whole)))

	for name, c := range map[string]struct {
		records [][]byte
		want    string
	}{
		"a resource":              {[][]byte{warctest.Record("resource", site+"a", body, "Content-Type: text/html")}, body},
		"a response without HTTP": {[][]byte{answer("a", body, "Content-Type: text/html")}, body},
		"cut by the archiver":     {[][]byte{answer("a", ok+"\r\n"+body, "WARC-Truncated: length")}, "only a part"},
		"segments":                {[][]byte{last, first, continuation(whole[50:60], "WARC-Segment-Number: 2")}, body},
		"segments that split the header": {[][]byte{
			answer("a", whole[:5], "WARC-Record-ID: <urn:1>", "WARC-Segment-Number: 1"), continuation(whole[5:60], "WARC-Segment-Number: 2"), last,
		}, body},
		"a segment is missing": {[][]byte{first, last}, "lack some of them"},
		"two redirects":        {[][]byte{redirect("a", "c#part"), redirect("c", "/b"), original}, body},
		"three redirects":      {[][]byte{redirect("a", "c"), redirect("c", "d"), redirect("d", "b"), original}, "within 2 redirects"},
		"a loop":               {[][]byte{redirect("a", "c"), redirect("c", "a")}, "do not lead to a page"},

		"HEAD before":            {[][]byte{slices.Concat(request("HEAD"), answer("a", ok+sized("")))}, "was HEAD"},
		"POST after":             {[][]byte{slices.Concat(answer("a", whole), request("POST"))}, "was POST"},
		"POST, named from afar":  {[][]byte{slices.Concat(request("POST", "WARC-Record-ID: <urn:q>"), original, answer("a", whole, "WARC-Concurrent-To: <urn:q>"))}, "was POST"},
		"POST, naming from afar": {[][]byte{slices.Concat(answer("a", whole, "WARC-Record-ID: <urn:r>"), original, request("POST", "WARC-Concurrent-To: <urn:r>"))}, "was POST"},
		"GET after HEAD":         {[][]byte{slices.Concat(answer("a", ok+"\r\n"), request("HEAD"), answer("a", whole), request("GET"))}, body},

		"a revisit by ID":                 {[][]byte{revisit("", "WARC-Refers-To: <urn:b>"), original}, body},
		"a revisit by digest":             {[][]byte{revisit(ok+"\r\n", "WARC-Payload-Digest: "+sha1Of(gzipped), "WARC-Truncated: length"), original}, body},
		"a revisit by digest in hex":      {[][]byte{revisit("", fmt.Sprintf("WARC-Payload-Digest: SHA-1:%x", sha1.Sum([]byte(gzipped)))), original}, body},
		"a revisit by an unstated digest": {[][]byte{old, revisit("", toB, "WARC-Payload-Digest: "+sha1Of("old"))}, "old"},
		"a revisit by URL and date":       {[][]byte{original, old, revisit("", toB, "WARC-Refers-To-Date: 2025-01-01T00:00:00.250Z")}, "old"},
		"a revisit by URL":                {[][]byte{original, old, answer("b", ok+sized("new"), "WARC-Date: "+later), revisit("", toB)}, body},
		"a revisit by nothing, as a 304":  {[][]byte{answer("a", whole), revisit("HTTP/1.1 304 Not Modified\r\n\r\n", "WARC-Payload-Digest: "+sha1Of(""))}, body},
		"a revisit of a revisit": {[][]byte{
			revisit("", unmodified, "WARC-Refers-To: <urn:c>", "WARC-Date: "+later), warctest.Record("revisit", site+"c", "", toB, "WARC-Record-ID: <urn:c>"), original,
		}, body},
		"a revisit of a redirect":        {[][]byte{answer("c", "HTTP/1.1 301 Moved\r\nLocation: b\r\n\r\n", "WARC-Record-ID: <urn:c>"), revisit("", "WARC-Refers-To: <urn:c>"), original}, body},
		"a revisit by ETag":              {[][]byte{answer("a", ok+"ETag: \"1\"\r\n"+sized(body)), revisit("", unmodified, `WARC-Etag: "1"`)}, body},
		"a revisit of another ETag":      {[][]byte{answer("a", whole), revisit("", unmodified, `WARC-Etag: "1"`)}, missing},
		"a revisit by URL, with an ETag": {[][]byte{original, revisit("", toB, `WARC-Etag: "1"`)}, body},
		"a revisit of itself":            {[][]byte{revisit("", "WARC-Refers-To: <urn:c>", "WARC-Record-ID: <urn:c>")}, missing},
		"a revisit of another digest":    {[][]byte{original, revisit("", toB, "WARC-Payload-Digest: "+sha1Of("lost"))}, missing},
		"a revisit of another date":      {[][]byte{original, revisit("", toB, "WARC-Refers-To-Date: "+earlier)}, missing},
		"a revisit of another record":    {[][]byte{answer("a", whole), revisit("", unmodified, "WARC-Refers-To: <urn:lost>")}, missing},
	} {
		t.Run(name, func(t *testing.T) { _ = expect(t, c.want, "", c.records...) }) // each in an archive of its own
	}
}

func TestDigests(t *testing.T) {
	record, inChunks := answer("a", ok+sized(body)), answer("a", ok+"Transfer-Encoding: chunked\r\n\r\n"+chunks(body))
	changed := func(record []byte, from, to string) []byte { return bytes.Replace(record, []byte(from), []byte(to), 1) }
	asBlock, asPayload := "WARC-Block-Digest: "+sha1Of(body)+"\r\n", "WARC-Payload-Digest: "+sha1Of(body)+"\r\n"
	for name, c := range map[string]struct {
		record []byte
		want   string
	}{
		"the payload's, as the block's": {withBlockDigest(record, asBlock), body},
		"the payload's, without chunks": {withBlockDigest(inChunks, asPayload), body},
		"a changed body":                {changed(record, "High", "Low "), "WARC-Block-Digest"},
		"a changed status":              {changed(record, "200 OK", "404 OK"), "WARC-Block-Digest"},
		"a changed payload":             {changed(withBlockDigest(record, asBlock), "High", "Low "), "WARC-Block-Digest"},
		"only the payload's":            {changed(withBlockDigest(record, asPayload), "High", "Low "), "WARC-Payload-Digest"},
		"only the coding's checksum":    {withBlockDigest(answer("a", ok+"Content-Encoding: gzip\r\n\r\n"+gzipped[:len(gzipped)-8]+"12345678"), ""), "checksum"},
	} {
		t.Run(name, func(t *testing.T) {
			if err := expect(t, c.want, "", c.record); c.want != body && !errors.Is(err, pages.ErrCorrupt) {
				t.Errorf("%v does not count as damage", err)
			}
		})
	}
}
