package fetch

import (
	"bytes"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/andybalholm/brotli"
)

const page = "\xef\xbb\xbf<p>High water\r\nat the caf\xe9</p>"

var loopbackOnly = Options{Timeout: time.Minute, MaxBytes: 1000, MaxRedirects: 2, Allow: netip.Addr.IsLoopback}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// serveRaw answers with exactly these bytes, and hangs up.
func serveRaw(t *testing.T, response string) string {
	return serve(t, func(w http.ResponseWriter, _ *http.Request) {
		connection, _, err := http.NewResponseController(w).Hijack()
		if err != nil {
			t.Error(err)
			return
		}
		_, _ = io.WriteString(connection, "HTTP/1.1 "+response)
		_ = connection.Close()
	})
}

func compress(coding, text string) string {
	var out bytes.Buffer
	var writer io.WriteCloser
	switch coding {
	case "gzip":
		writer = gzip.NewWriter(&out)
	case "zlib":
		writer = zlib.NewWriter(&out)
	case "br":
		writer = brotli.NewWriter(&out)
	case "flate":
		writer, _ = flate.NewWriter(&out, flate.BestSpeed)
	}
	_, _ = io.WriteString(writer, text)
	_ = writer.Close()
	return out.String()
}

func encoded(coding, body string) string {
	return "200 OK\r\nContent-Encoding: " + coding + "\r\n\r\n" + body
}

func TestContentEncodingIsUndone(t *testing.T) {
	for _, c := range [][2]string{
		{"identity", page},
		{"GZIP", compress("gzip", page)},
		{"x-gzip", compress("gzip", page[:9]) + compress("gzip", page[9:])},
		{"deflate", compress("zlib", page)},
		{"deflate", compress("flate", page)},
		{"br", compress("br", page)},
		{"gzip, br", compress("br", compress("gzip", page))},
		{"gzip\r\nContent-Encoding: br", compress("br", compress("gzip", page))},
	} {
		s, err := Get(t.Context(), serveRaw(t, encoded(c[0], c[1])), loopbackOnly)
		if err != nil || string(s.TextBytes) != page {
			t.Errorf("%s: got %q, %v", c[0], s.TextBytes, err)
		}
	}
}

func TestOnlyAWholeSuccessfulResponseIsTaken(t *testing.T) {
	cut := func(s string) string { return s[:len(s)-3] }
	for _, c := range [][2]string{
		{"200 OK\r\nContent-Length: 99\r\n\r\n" + page, "truncated"},
		{"200 OK\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n", "truncated"},
		{encoded("gzip", cut(compress("gzip", page))), "truncated"},
		{encoded("deflate", cut(compress("zlib", page))), "truncated"},
		{encoded("br", cut(compress("br", page))), "truncated"},
		{encoded("gzip", ""), "truncated"},
		{encoded("br", ""), "truncated"},
		{encoded("gzip", page), "invalid header"},
		{encoded("compress", page), `"compress": it was not asked for`},
		{encoded("gzip,gzip,gzip,gzip", page), "more than 3 layers"},
		{"200 OK\r\n\r\n" + strings.Repeat("a", 1001), "larger than 1000 bytes"},
		{encoded("gzip", compress("gzip", strings.Repeat("a", 100_000))), `"gzip": the body is larger than 1000 bytes`},
		{"206 Partial Content\r\n\r\n" + page, "206 Partial Content"},
		{"304 Not Modified\r\nLocation: /\r\n\r\n", "304 Not Modified"},
		{"302 Found\r\n\r\n", "302 Found"},
		{"404 Not Found\r\n\r\n" + page, "404 Not Found"},
		{"302 Found\r\nLocation: file:///page.html\r\n\r\n", "only http and https"},
		{"302 Found\r\nLocation: http://[\r\n\r\n", "not a valid URL"},
	} {
		if _, err := Get(t.Context(), serveRaw(t, c[0]), loopbackOnly); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.60q: got %v, want %q", c[0], err, c[1])
		}
	}
	if _, err := Get(t.Context(), serveRaw(t, "200 OK\r\n\r\n"+strings.Repeat("a", 1000)), loopbackOnly); err != nil {
		t.Errorf("a body of exactly the limit: %v", err)
	}
}

func TestRedirects(t *testing.T) {
	server := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if left, _ := strconv.Atoi(r.URL.Query().Get("left")); left > 0 {
			w.Header().Set("Location", fmt.Sprintf(`\a\..\b c?left=%d#part`, left-1))
			w.WriteHeader(http.StatusPermanentRedirect)
		}
	})
	s, err := Get(t.Context(), server+"?left=2", loopbackOnly)
	if err != nil {
		t.Fatal(err)
	}
	if want := server + "/b%20c?left=0"; s.URL != want {
		t.Errorf("the URL is %s, want %s", s.URL, want)
	}
	if want := fmt.Sprintf(`["%s/?left=2","%[1]s/b%%20c?left=1"]`, server); string(s.Extra["redirects"]) != want {
		t.Errorf("the redirects are %s, want %s", s.Extra["redirects"], want)
	}
	if _, err := Get(t.Context(), server+"?left=3", loopbackOnly); err == nil || !strings.Contains(err.Error(), "more than 2 redirects") {
		t.Errorf("three redirects: got %v", err)
	}
}

func TestTheTimeLimitCoversTheBody(t *testing.T) {
	server := serve(t, func(w http.ResponseWriter, r *http.Request) {
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	})
	options := loopbackOnly
	options.Timeout = 100 * time.Millisecond
	if _, err := Get(t.Context(), server, options); err == nil || !strings.Contains(err.Error(), "no complete response within 100ms") {
		t.Errorf("got %v", err)
	}
}

func TestARefusedURLGetsNoRequest(t *testing.T) {
	guarded := serve(t, func(_ http.ResponseWriter, r *http.Request) { t.Errorf("a request came for %s", r.Host) })
	options := loopbackOnly
	options.Allow = Public
	for _, host := range []string{"127.0.0.1", "localhost", "0x7f.1", "[::ffff:127.0.0.1]"} {
		if _, err := Get(t.Context(), strings.Replace(guarded, "127.0.0.1", host, 1), options); !errors.Is(err, ErrNotPublic) {
			t.Errorf("%s: got %v", host, err)
		}
	}

	connects := 0
	options.Allow = func(netip.Addr) bool { connects++; return connects == 1 }
	if _, err := Get(t.Context(), serveRaw(t, "302 Found\r\nLocation: "+guarded+"\r\n\r\n"), options); !errors.Is(err, ErrNotPublic) || connects != 2 {
		t.Errorf("by a redirect: got %v after %d connects", err, connects)
	}

	for start, want := range map[string]string{"ftp://": "only http and https", "http://me:secret@": "user name or password", "": "not a valid URL"} {
		if _, err := Get(t.Context(), strings.Replace(guarded, "http://", start, 1), loopbackOnly); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", start, err, want)
		}
	}
}

// net/http never proxies a request to loopback, so no fetch here could show this.
func TestNoProxyIsUsed(t *testing.T) {
	if newTransport(Public).Proxy != nil {
		t.Error("the transport has a proxy, whose connections the address rule cannot see")
	}
}
