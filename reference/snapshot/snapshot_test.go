package snapshot_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/reference/snapshot"
)

func response(sourceID, contentType string) snapshot.Response {
	return snapshot.Response{
		SourceID: sourceID, URL: "https://example.org/tides", Status: http.StatusOK,
		FetchedAt: time.Date(2026, 1, 1, 1, 0, 0, 0, time.FixedZone("", 3600)),
		Header:    http.Header{"Content-Type": {contentType}, "Etag": {`"<1>"`}},
	}
}

func everyByte() []byte {
	body := make([]byte, 256)
	for i := range body {
		body[i] = byte(i)
	}
	return body
}

// shapes holds a snapshot of each shape, and the empty ones.
func shapes() []snapshot.Snapshot {
	lossy, _ := snapshot.CaptureText(response("text without bytes", "text/html"), "<p>café \U0001F30A\u2028</p>\r\n")
	return []snapshot.Snapshot{
		snapshot.Capture(response("binary", "application/pdf"), everyByte()),
		snapshot.Capture(response("empty binary", "image/png"), nil),
		snapshot.Capture(response("text with bytes", "text/html; charset=iso-8859-1"), everyByte()),
		snapshot.Capture(response("empty text", ""), nil),
		lossy,
	}
}

func TestCaptureCopiesTheBody(t *testing.T) {
	body := everyByte()
	s := snapshot.Capture(response("tides", "application/pdf"), body)
	clear(body)
	if diff := cmp.Diff(everyByte(), s.BodyBytes); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestCaptureTextWarnsAndCanBeStored(t *testing.T) {
	s, warning := snapshot.CaptureText(response("tides", "application/pdf"), "%PDF\xff")
	if want := "lossy capture: the pdf response from https://example.org/tides offered only text, so the file cannot be recovered from it"; warning != want {
		t.Errorf("got %q, want %q", warning, want)
	}
	if _, err := s.Record(); err != nil {
		t.Error(err)
	}
}

func TestAnExtractorCannotHarmTheSnapshot(t *testing.T) {
	s := snapshot.Capture(response("tides", "application/pdf"), everyByte())
	failure := errors.New("encrypted")
	_, err := s.ExtractText(t.Context(), snapshot.Extractors{PDF: func(_ context.Context, file []byte) (string, error) {
		clear(file)
		return "", failure
	}})
	if !errors.Is(err, failure) || !strings.Contains(err.Error(), s.URL) {
		t.Errorf("got %v, want the extractor's error and the URL", err)
	}
	if diff := cmp.Diff(everyByte(), s.BodyBytes); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func Example() {
	store := &snapshot.MemoryStore{} // or snapshot.FileStore{Root: "snapshots"}
	err := store.Put(snapshot.Capture(snapshot.Response{
		SourceID: "leaflet", URL: "https://example.org/leaflet.pdf", FetchedAt: time.Now(),
		Status: http.StatusOK, Header: http.Header{"Content-Type": {"application/pdf"}},
	}, []byte("%PDF\xe2\xe3")))
	if err != nil {
		log.Fatal(err)
	}
	newestFirst, err := store.List("leaflet")
	if err != nil {
		log.Fatal(err)
	}
	s := newestFirst[0]
	fmt.Printf("%s %q %q\n", s.Kind, s.Body, s.BodyBytes)
	// Output: pdf "" "%PDF\xe2\xe3"
}
