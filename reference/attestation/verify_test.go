package attestation_test

import (
	"errors"
	"fmt"
	"log"
	"net/http"
	"testing"
	"time"

	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/attestation"
	"github.com/canoncheck/canoncheck/reference/snapshot"
	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

func TestPageOfGoesByTheHeaderAndNotTheKind(t *testing.T) {
	for header, want := range map[string]v1.Format{
		"text/markdown; charset=utf-8": v1.Markdown,
		"TEXT/HTML":                    v1.HTML,
		"text/plain":                   "",
		"application/vnd.ms-htmlhelp":  "",
		"":                             "",
	} {
		s := snapshot.Capture(snapshot.Response{Header: http.Header{"Content-Type": {header}}}, []byte("page"))
		if got := attestation.PageOf(s).Format; got != want {
			t.Errorf("%q: got %q, want %q", header, got, want)
		}
	}
}

func TestPageOfTakesAKindInAnyCase(t *testing.T) {
	if got := attestation.PageOf(snapshot.Snapshot{Kind: "HTML"}).Format; got != v1.HTML {
		t.Errorf("got %q", got)
	}
}

func TestVerifyFailsWhereItCannotTell(t *testing.T) {
	unknown := sample()
	unknown.ProtocolVersion = 255
	if _, err := unknown.Verify(attestation.Page{}, time.Now()); !errors.Is(err, reference.ErrUnknownProcedure) {
		t.Errorf("an unknown version: got %v", err)
	}
	huge := attestation.Page{Body: make([]byte, v1.MaxBody+1), Format: v1.Markdown, Lossy: true}
	if _, err := sample().Verify(huge, time.Now()); !errors.Is(err, v1.ErrLimit) {
		t.Errorf("a page over the limit: got %v", err)
	}
}

func Example() {
	record, err := attestation.Parse([]byte(`{
		"schema": "0x15616641fbb8e7ee6a63f4904a622a154972e47453062c845845e1f2387f9f1a",
		"revocationTime": 0,
		"data": "0x` +
		"00000000000000000000000000000000000000000000000000000000000000a0" +
		"0000000000000000000000000000000000000000000000000000000000000001" +
		"14067fc49885764cfabf28534ee1904effdc77fa4b7f69d66a4ec31a5b865e79" +
		"14067fc49885764cfabf28534ee1904effdc77fa4b7f69d66a4ec31a5b865e79" +
		"000000000000000000000000000000000000000000000000000000006955b900" +
		"000000000000000000000000000000000000000000000000000000000000001e" +
		"68747470733a2f2f6578616d706c652e6f72672f646f63732f74696465730000" +
		`"}`))
	if err != nil {
		log.Fatal(err)
	}
	// The page was attested with LF line endings.
	body := "# Tide tables\r\n\r\nHigh water comes about fifty minutes later each day, so read the date before you read the time.\r\n"
	result, err := record.Verify(attestation.Page{Body: []byte(body), Format: v1.Markdown}, time.Now())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(record.URL, result.Verified, result.Content, result.Raw)
	// Output: https://example.org/docs/tides true match differs
}
