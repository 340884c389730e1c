package fetch

import (
	"bufio"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/textproto"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func asCrawler() Options {
	options := loopbackOnly
	options.AsCrawler = true
	return options
}

func TestTheTargetIsSpelledAsTheCrawlerSpellsIt(t *testing.T) {
	server := serveLine(t)
	for given, want := range map[string]string{
		"": "/", "/100%": "/100%", "/a%2Fb|c": "/a%2Fb|c", "/%7e%zz[1]": "/%7e%zz[1]", "/a b^é`#part": "/a%20b%5E%C3%A9%60",
		"/a?": "/a?", "/a?b=%&c='|^": "/a?b=%&c=%27|^", "//a/./b": "//a/b", "//a|b": server + "//a|b",
	} {
		s, err := Get(t.Context(), server+given, loopbackOnly)
		if want = "GET " + want + " HTTP/1.1\r\n"; err != nil || s.Body != want {
			t.Errorf("%s: sent %q, want %q; %v", given, s.Body, want, err)
		}
	}
}

func TestHeaders(t *testing.T) {
	echo := func(w http.ResponseWriter, r *http.Request) {
		for _, name := range []string{"User-Agent", "Accept", "Accept-Language", "X-Api-Key"} {
			_, _ = fmt.Fprint(w, r.Header.Get(name), "|")
		}
	}
	server := serve(t, echo)
	elsewhere := serve(t, http.RedirectHandler(server, http.StatusFound).ServeHTTP)
	own := []string{"user-agent: Tides/1.0", "Accept-Language:cy", "x-api-key: a=b"}
	const accept = "text/html,application/xhtml+xml,text/plain;q=0.9"
	for _, c := range []struct {
		url     string
		headers []string
		want    string
	}{
		{server, nil, "canoncheck|" + accept + "|||"},
		{server, own, "Tides/1.0|" + accept + "|cy|a=b|"},
		{elsewhere, own, "Tides/1.0|" + accept + "|cy||"},
	} {
		options := loopbackOnly
		options.Header, _ = ParseHeader(c.headers)
		options.Trusted = []Site{OriginOf(c.url)}
		if s, err := Get(t.Context(), c.url, options); err != nil || s.Body != c.want {
			t.Errorf("%q: sent %q, want %q; %v", c.headers, s.Body, c.want, err)
		}
	}
	for _, line := range []string{"secret", "A B: secret", "A: secret\r\nB: c", "Host: secret"} {
		if _, err := ParseHeader([]string{line}); err == nil || strings.Contains(err.Error(), "secret") {
			t.Errorf("%q: got %v, want an error without the value", line, err)
		}
	}
}

func TestWhichURLsASiteHas(t *testing.T) {
	for text, urls := range map[string]map[string]bool{
		"Tides.example": {
			"https://tides.example/a": true, "https://tides.example:8443/": true, "http://tides.example/": false,
			"https://a.tides.example/": false, "https://tides.example.other.example/": false,
		},
		"tides.example:443":     {"https://tides.example/": true, "https://tides.example:8443/": false},
		"http://tides.example/": {"http://tides.example:80/": true, "http://tides.example:81/": false},
		"127.0.0.1:81":          {"http://127.0.0.1:81/": true, "http://127.0.0.1:82/": false, "http://localhost:81/": false},
		"[::1]":                 {"http://[::1]:81/": true},
	} {
		site, err := ParseSite(text)
		for rawURL, want := range urls {
			if url, _ := parseURL(rawURL); err != nil || site.has(url) != want {
				t.Errorf("%s has %s: want %v; %v", text, rawURL, want, err)
			}
		}
	}
	for _, text := range []string{"", "*.example", "a.example,b.example", "tides.example/docs", "me@tides.example"} {
		if _, err := ParseSite(text); err == nil {
			t.Errorf("%q is taken for a host", text)
		}
	}
}

func TestWhichFailuresMayPass(t *testing.T) {
	for response, want := range map[string]bool{
		"200 OK\r\n\r\n": false, "404 Not Found\r\n\r\n": false, "403 Forbidden\r\n\r\n": false, "204 No Content\r\n\r\n": false,
		"302 Found\r\nLocation: /\r\n\r\n": false, "302 Found\r\nLocation: mailto:a\r\n\r\n": false, "200 OK\r\n\r\n" + strings.Repeat("a", 1001): false,
		"503 Down\r\n\r\n": true, "429 Slow\r\n\r\n": true, "408 Late\r\n\r\n": true, "304 Same\r\n\r\n": true, "206 Part\r\n\r\n": true,
		"200 OK\r\nContent-Length: 9\r\n\r\na": true, "": true,
	} {
		if s, err := Get(t.Context(), serveRaw(t, response), asCrawler()); MayDiffer(s, err) != want {
			t.Errorf("%.40q: want %v for %v", response, want, err)
		}
	}
}

func TestOnlyAsCrawlerIsEveryResponseOfTheCrawlersTaken(t *testing.T) {
	target := serveRaw(t, "200 OK\r\n\r\n"+page)
	for _, response := range []string{
		"206 Partial Content\r\n\r\n" + page,
		"302 Found\r\n\r\n" + page,
		"300 Multiple Choices\r\nLocation: " + target + "\r\n\r\n",
		encoded("gzip", compress("gzip", page[:9])+compress("gzip", page[9:])+"\x00\x00\x00"),
	} {
		server := serveRaw(t, response)
		if s, err := Get(t.Context(), server, asCrawler()); err != nil || string(s.TextBytes) != page {
			t.Errorf("%.40q: got %q, %v", response, s.TextBytes, err)
		}
		if _, err := Get(t.Context(), server, loopbackOnly); err == nil {
			t.Errorf("%.40q: a capture takes it", response)
		}
	}
	for _, response := range []string{"404 Not Found\r\n\r\n" + page, encoded("gzip", compress("gzip", page)+"\x00junk, and no gzip")} {
		if _, err := Get(t.Context(), serveRaw(t, response), asCrawler()); err == nil {
			t.Errorf("%.40q is taken", response)
		}
	}
}

// logged serves with handler, and keeps the path and the time of each request.
type logged struct {
	sync.Mutex
	url   string
	paths []string
	times []time.Time
}

func serveLogged(t *testing.T, robots string, handler func(w http.ResponseWriter, r *http.Request, count int)) *logged {
	l := &logged{}
	l.url = serve(t, func(w http.ResponseWriter, r *http.Request) {
		l.Lock()
		defer l.Unlock()
		l.paths, l.times = append(l.paths, r.URL.Path), append(l.times, time.Now())
		if r.URL.Path == "/robots.txt" && robots != "" {
			_, _ = fmt.Fprint(w, robots)
		} else {
			handler(w, r, len(l.paths))
		}
	})
	return l
}

func (l *logged) want(t *testing.T, paths ...string) {
	t.Helper()
	l.Lock()
	defer l.Unlock()
	if diff := cmp.Diff(paths, l.paths); diff != "" {
		t.Fatalf("requests (-want +got):\n%s", diff)
	}
}

func TestPoliteObeysRobotsAtEveryHopAndKeepsItsPace(t *testing.T) {
	site := serveLogged(t, "User-agent: *\nDisallow: /private\nCrawl-delay: 0.1", func(w http.ResponseWriter, r *http.Request, _ int) {
		if r.URL.Path == "/moved" {
			http.Redirect(w, r, "/private/b", http.StatusFound)
		}
	})
	polite, start := &Polite{Options: asCrawler()}, time.Now()
	for _, path := range []string{"/a", "/private/a", "/moved"} {
		if _, err := polite.Get(t.Context(), site.url+path); (err == nil) != (path == "/a") || err != nil && !strings.Contains(err.Error(), "robots.txt disallows") {
			t.Errorf("%s: got %v", path, err)
		}
	}
	site.want(t, "/robots.txt", "/a", "/moved")
	if took := time.Since(start); took < 200*time.Millisecond {
		t.Errorf("two pauses of 100ms took %v", took)
	}
}

func TestPoliteLimitsTheRateAcrossGoroutines(t *testing.T) {
	site := serveLogged(t, "", func(w http.ResponseWriter, r *http.Request, count int) {
		if count == 1 {
			http.NotFound(w, r)
		}
	})
	polite, start := &Polite{Options: asCrawler(), Interval: 50 * time.Millisecond}, time.Now()
	var fetches sync.WaitGroup
	for range 4 {
		fetches.Go(func() { _, _ = polite.Get(t.Context(), site.url+"/a") })
	}
	fetches.Wait()
	site.want(t, "/robots.txt", "/a", "/a", "/a", "/a")
	if took := time.Since(start); took < 200*time.Millisecond {
		t.Errorf("four pauses of 50ms took %v", took)
	}
}

func TestPoliteObeysRetryAfter(t *testing.T) {
	t.Parallel()
	site := serveLogged(t, "# all is allowed", func(w http.ResponseWriter, _ *http.Request, count int) {
		if wait := map[int]string{2: "1", 4: "86400"}[count]; wait != "" {
			w.Header().Set("Retry-After", wait)
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	})
	polite := &Polite{Options: asCrawler()}
	if _, err := polite.Get(t.Context(), site.url+"/a"); err != nil {
		t.Error(err)
	}
	for _, path := range []string{"/b", "/c"} {
		if _, err := polite.Get(t.Context(), site.url+path); err == nil || !strings.Contains(err.Error(), "for no request before") {
			t.Errorf("%s: got %v", path, err)
		}
	}
	site.want(t, "/robots.txt", "/a", "/a", "/b")
	if waited := site.times[2].Sub(site.times[1]); waited < time.Second {
		t.Errorf("asked again after %v", waited)
	}
}

func TestPoliteFetchesNothingWithoutAnAnswerOnRobots(t *testing.T) {
	site := serveLogged(t, "", func(w http.ResponseWriter, _ *http.Request, _ int) { w.WriteHeader(http.StatusInternalServerError) })
	polite := &Polite{Options: asCrawler()}
	if _, err := polite.Get(t.Context(), site.url+"/a"); err == nil || !strings.Contains(err.Error(), "robots.txt could not be read") {
		t.Errorf("got %v", err)
	}
	polite = &Polite{Options: asCrawler()}
	polite.Options.Allow = Public
	if _, err := polite.Get(t.Context(), site.url+"/a"); !errors.Is(err, ErrNotPublic) {
		t.Errorf("at a private address: got %v", err)
	}
	site.want(t, "/robots.txt")
}

const robotsFile = "Disallow: /before-any-agent\r\nUser-agent: other\r\nDisallow:\r\n\r\nUSER-AGENT: *\rDisallow: /\rAllow: /$ # home\n" +
	"User-agent: tides\nUser-agent: CanonCheck/2\nCrawl-delay: soon\nDisallow: /a\nAllow: /a/open\nDisallow: /*.pdf$\nDisallow: /é\nDisallow: /%7Eb\nAllow: /tie\nDisallow: /tie\n"

func TestRobots(t *testing.T) {
	for agent, paths := range map[string]map[string]bool{
		"canoncheck": {
			"/": true, "/before-any-agent": true, "/a": false, "/ab?c": false, "/b/a": true, "/a/open/b": true, "/tie": true,
			"/b.pdf": false, "/b.pdf.pdf": false, "/b.pdf?c": true, "/%c3%a9": false, "/~b": false,
		},
		"Other/1.0 (like canoncheck)": {"/a": true},
		"canon":                       {"/": true, "/b/": false},
	} {
		for path, want := range paths {
			if got := parseRobots(robotsFile, agent).allow(path); got != want {
				t.Errorf("%s, %s: allowed is %v", agent, path, got)
			}
		}
	}
}

func TestARuleMatchesEachSpellingOfItsOctets(t *testing.T) {
	for _, c := range []struct {
		rule, target string
		matches      bool
	}{
		{"/a-%2A.html", "/a-*.html", true}, {"/a-%2A.html", "/a-%2a.html", true}, {"/a-%2A.html", "/a-b.html", false},
		{"/b-%24", "/b-$", true}, {"/b-%24", "/b-", false}, {"/b$c", "/b%24c", true},
		{"/c{d}", "/c%7Bd%7D", true}, {"/e?q='f", "/e?q=%27f", true}, {"/g h", "/g%20h", true}, {"/%62%61", "/ba", true},
		{"/100%", "/100%25", true}, {"/%2541", "/A", false}, {"/\xe9", "/%E9", true},
		{"/i?u=https://j", "/i?u=https%3A%2F%2Fj", true}, {"/i?u=https%3A%2F%2Fj", "/i?u=https://j", true},
		{"/k/l", "/k%2Fl", false}, {"/k%2fl", "/k%2Fl", true}, {"/*?", "/m%3F", false}, {"/", "/robots.txt", false},
	} {
		if parseRobots("User-agent: *\nDisallow: "+c.rule, UserAgent).allow(c.target) == c.matches {
			t.Errorf("%s on %s: want %v", c.rule, c.target, c.matches)
		}
	}
}

func TestRobotsIsReadHoweverItIsServed(t *testing.T) {
	const forbids = "User-agent: *\nDisallow: /é\n"
	for name, c := range map[string][2]string{
		"a BOM":               {"text/plain", "\uFEFF" + forbids},
		"a binary type":       {"application/pdf", forbids},
		"another charset":     {"text/plain; charset=iso-8859-1", forbids},
		"a delay in the list": {"text/plain", "User-agent: canoncheck\nCrawl-delay: 0\nUser-agent: other\nCrawl-delay: 999\nDisallow: /é"},
		"a rule at the limit": {"text/plain", forbids + strings.Repeat("\n", maxRobotsBytes-len(forbids+"Allow: /é")) + "Allow: /é/open"},
	} {
		site := serve(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", c[0])
			_, _ = fmt.Fprint(w, c[1])
		})
		s, err := (&Polite{Options: asCrawler()}).Get(t.Context(), site+"/é")
		if !strings.Contains(fmt.Sprint(err), "robots.txt disallows") || MayDiffer(s, err) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func FuzzRobots(f *testing.F) {
	f.Add(robotsFile, "/a/b.pdf")
	f.Fuzz(func(t *testing.T, file, path string) {
		parsed := parseRobots(file, UserAgent)
		forbids := false
		for _, rule := range parsed.paths {
			forbids = forbids || !rule.allows
		}
		if !parsed.allow(path) && !forbids {
			t.Errorf("%q is disallowed by no rule", path)
		}
	})
}

// serveLine answers with the first line of the request, which net/http's server might refuse.
func serveLine(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for {
			connection, err := listener.Accept()
			if err != nil {
				return
			}
			request := bufio.NewReader(connection)
			line, _ := request.ReadString('\n')
			_, _ = textproto.NewReader(request).ReadMIMEHeader()
			_, _ = fmt.Fprint(connection, "HTTP/1.1 200 OK\r\n\r\n", line)
			_ = connection.Close()
		}
	}()
	return "http://" + listener.Addr().String()
}
