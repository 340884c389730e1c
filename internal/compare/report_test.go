package compare

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/outputs"
	"github.com/canoncheck/canoncheck/reference/snapshot"
)

func rendered(t *testing.T, report Report) map[string]string {
	t.Helper()
	all := map[string]string{}
	for _, format := range Formats {
		var out strings.Builder
		if err := format.Write(&out, report, outputs.Medium{}); err != nil {
			t.Fatal(err)
		}
		all[format.Name] = out.String()
	}
	return all
}

// mixedRun has a page that agrees, one that moves, and one on which the verifier says message.
func mixedRun(t *testing.T, replacement, message string) Report {
	options := optionsFor(pages(paragraph, paragraph+"<p>tide</p>", "boom"), altered(func(request adapter.Request, reply *adapter.Reply) error {
		if string(request.Body) == "boom" {
			*reply = adapter.Reply{Status: adapter.StatusError, Message: message}
		}
		return replacing("tide", replacement)(request, reply)
	}))
	options.Store = Store{Folder: "out", Program: "canoncheck", Command: []string{"verifier", replacement}}
	t.Chdir(t.TempDir())
	return mustRun(t, t.Context(), options).Report()
}

// Fields may be added to the JSON report, and those of version 1 keep their meaning.
func TestTheJSONReportKeepsItsVersion1Fields(t *testing.T) {
	want := mustRead(t, filepath.Join(testdata, "report-v1.json"))
	var got map[string]any
	if err := json.Unmarshal([]byte(rendered(t, mixedRun(t, "wave", "no"))["json"]), &got); err != nil {
		t.Fatal(err)
	}
	added := cmp.FilterPath(func(path cmp.Path) bool {
		old, _ := path.Last().Values()
		_, isField := path.Last().(cmp.MapIndex)
		return isField && !old.IsValid()
	}, cmp.Ignore())
	if diff := cmp.Diff(want, got, added); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestEveryFormatOpensWithWhatMovesAndKeepsTextInert(t *testing.T) {
	const markup = "<script>\x1b[2J\u202e```\n# |"
	for name, text := range rendered(t, mixedRun(t, markup, markup)) {
		if at := strings.Index(text, "Hashes would move on 1 of 2 pages; 1 more went uncompared."); at < 0 || at > 300 {
			t.Errorf("%s does not open with the count:\n%s", name, text)
		}
		if strings.ContainsAny(text, "\x1b\u202e") || strings.Contains(text, "\n# |") || name == "html" && strings.Count(text, "<script>") > 1 {
			t.Errorf("%s lets a verifier's text act:\n%s", name, text)
		}
	}
}

func TestAPageThatLosesAParagraphIsNotPutUnderASmallerBug(t *testing.T) {
	const lost = "The lighthouse keeper rows out at dawn."
	slips := "<p>a &lt; b, at low tide</p>"
	options := optionsFor(
		pages(paragraph+slips+"<p>"+lost+"</p>", paragraph+"<p>a &lt; b</p>", paragraph+slips, paragraph+"<p>c &lt; d</p>"),
		replacing(lost, "", "<", "&lt;", "tide", "wave"))
	report := mustRun(t, t.Context(), options).Report()
	var got []string
	for _, moved := range report.Moved {
		got = append(got, fmt.Sprint(moved.Difference, ": ", report.Groups[moved.Group-1].Headline))
	}
	want := []string{"text: 1 × The verifier loses text", "markup: 2 × Escaping differs", "text: 1 × The text differs", "markup: 2 × Escaping differs"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestAGroupShowsTextAroundADifferenceAtTheEnd(t *testing.T) {
	group := mustRun(t, t.Context(), optionsFor(pages(paragraph+"<hr>"), replacing("\n\n* * *", ""))).Report().Groups[0]
	if text := strings.TrimSuffix(group.Verifier, "<LF><END>"); len(text) < 20 || group.Reference != text+"<LF><LF>* * *<LF><END>" {
		t.Errorf("got %q against %q", group.Reference, group.Verifier)
	}
}

func TestAMovedPageHasTheHashOfTheWholePage(t *testing.T) {
	page := paragraph + paragraph + "<p>tide</p>"
	options := optionsFor(pages(page), replacing("tide", "wave"))
	whole, err := options.Procedure.Run([]byte(page), "https://example.org/", "html")
	report := mustRun(t, t.Context(), options).Report()
	if err != nil || report.Groups[0].Bytes >= len(page) || report.Moved[0].Reference.ContentHash != whole.ContentHash {
		t.Errorf("want %s for a page that was shrunk, got %+v, %v", whole.ContentHash, report, err)
	}
}

// failsToRestart answers hello once.
type failsToRestart struct {
	adapter.Verifier
	started bool
}

func (f *failsToRestart) Hello(context.Context) (hello adapter.Hello, err error) {
	if f.started {
		err = errors.New("gone")
	}
	f.started = true
	return hello, err
}

func TestARunThatIsCutShortDoesNotAgree(t *testing.T) {
	summary, _ := Run(t.Context(), optionsFor(pages(paragraph, paragraph), &failsToRestart{Verifier: adapter.Reference()}))
	report := summary.Report()
	if report.ExitCode != 2 || report.Totals != (totals{Inputs: 2, Agreed: 1, NotReached: 1}) {
		t.Errorf("got %+v", report)
	}
	for name, text := range rendered(t, report) {
		if !strings.Contains(text, "gone") {
			t.Errorf("%s lacks the error:\n%s", name, text)
		}
	}
}

func TestAStoreGivesEachCaptureOfAPageOnce(t *testing.T) {
	store := snapshot.FileStore{Root: t.TempDir()}
	for i, capture := range []struct{ url, contentType, body string }{
		{"https://a.example/", "text/html", "one \xff"},
		{"https://a.example/", "text/html", "one \xff"},
		{"https://a.example/", "text/html", "two"},
		{"https://b.example/", "text/markdown", "three"},
		{"https://c.example/", "application/pdf", "%PDF"},
		{"https://d.example/", "text/plain", "four"},
	} {
		response := snapshot.Response{
			SourceID: capture.url, URL: capture.url, FetchedAt: time.Unix(int64(i), 0), Status: 200, Header: http.Header{"Content-Type": {capture.contentType}},
		}
		if err := store.Put(snapshot.Capture(response, []byte(capture.body))); err != nil {
			t.Fatal(err)
		}
	}
	if err := errors.Join(os.Mkdir(filepath.Join(store.Root, "z"), 0o777), os.WriteFile(filepath.Join(store.Root, "z", "cut.json"), []byte("{"), 0o666)); err != nil {
		t.Fatal(err)
	}
	source, err := Stored(t.Context(), nil, store.Root)
	if err != nil {
		t.Fatal(err)
	}
	var sent []string
	options := optionsFor(source, altered(func(request adapter.Request, _ *adapter.Reply) error {
		sent = append(sent, request.URL+" "+request.Format+" "+string(request.Body))
		return nil
	}))
	report := mustRun(t, t.Context(), options).Report()
	if diff := cmp.Diff([]string{"https://a.example/ html one \xff", "https://a.example/ html two", "https://b.example/ markdown three"}, sent); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	for _, want := range []string{"3 of 4 pages agree; 1 unreadable", "z/cut.json", "2 snapshots of a kind that is never attested", "1 snapshot with the URL and bytes of another"} {
		if !strings.Contains(report.Text(), want) {
			t.Errorf("want %q in:\n%s", want, report.Text())
		}
	}
}
