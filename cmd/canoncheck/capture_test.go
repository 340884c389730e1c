package main

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/canoncheck/canoncheck/internal/pages/pagefile"
	"github.com/canoncheck/canoncheck/internal/testutil/attesttest"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/attestation"
	"github.com/canoncheck/canoncheck/reference/snapshot"
	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

func init() {
	scriptCommands["site"] = scriptSite
	scriptCommands["attest"] = scriptAttest
	scriptCommands["substitute"] = scriptSubstitute
	scriptCommands["setenv-stdout"] = func(script *testscript.TestScript, _ bool, args []string) {
		script.Setenv(args[0], strings.TrimSpace(script.ReadFile("stdout")))
	}
}

// scriptSite is "site": it serves the script's files gzipped on loopback, at $SITE/pages/FILE?type=TYPE.
// $SITE/moved/FILE redirects there, and $SITE/cut breaks off.
func scriptSite(script *testscript.TestScript, _ bool, _ []string) {
	folder := script.MkAbs(".")
	mux := http.NewServeMux()
	mux.HandleFunc("/moved/{file}", func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, "/pages/"+r.PathValue("file")+"?"+r.URL.RawQuery, http.StatusFound)
	})
	mux.HandleFunc("/pages/{file}", func(w http.ResponseWriter, r *http.Request) {
		body, err := os.ReadFile(filepath.Join(folder, r.PathValue("file")))
		if err != nil {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", r.FormValue("type"))
		w.Header().Set("Content-Encoding", "gzip")
		writer := gzip.NewWriter(w)
		_, _ = writer.Write(body)
		_ = writer.Close()
	})
	mux.HandleFunc("/cut", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", "100")
		_, _ = io.WriteString(w, "High water")
	})
	server := httptest.NewServer(mux)
	script.Defer(server.Close)
	script.Setenv("SITE", server.URL)
}

// scriptAttest is "attest PAGE URL OUT": it writes an honest attestation of a page.
func scriptAttest(script *testscript.TestScript, _ bool, args []string) {
	format, _ := pagefile.FormatByExtension(args[0])
	result, err := v1.Canonicalize([]byte(script.ReadFile(args[0])), args[1], v1.Format(format))
	script.Check(err)
	script.Check(os.WriteFile(script.MkAbs(args[2]), attesttest.Envelope(attestation.Record{
		SchemaUID: reference.SchemaUID, URL: args[1], ProtocolVersion: 1,
		ContentHash: result.ContentHash, RawHash: result.RawHash, FetchedAt: 1767225600,
	}), 0o666))
}

// scriptSubstitute is "substitute IN OLD NEW OUT". \r and \n in OLD and NEW are those characters.
func scriptSubstitute(script *testscript.TestScript, _ bool, args []string) {
	unescape := strings.NewReplacer(`\r`, "\r", `\n`, "\n").Replace
	text := script.ReadFile(args[0])
	if !strings.Contains(text, unescape(args[1])) {
		script.Fatalf("%s has no %q", args[0], args[1])
	}
	script.Check(os.WriteFile(script.MkAbs(args[3]), []byte(strings.ReplaceAll(text, unescape(args[1]), unescape(args[2]))), 0o666))
}

func TestCaptureKilledWhileWritingLeavesNoPartialRecord(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/pdf")
		_, _ = w.Write(make([]byte, 16<<20))
	}))
	defer server.Close()
	store := t.TempDir()
	find := func(pattern string) []string {
		paths, _ := filepath.Glob(filepath.Join(store, "*", pattern))
		return paths
	}

	capture := exec.Command("canoncheck", "capture", server.URL, "--store", store)
	if err := capture.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan error, 1)
	go func() { ended <- capture.Wait() }()
	for len(find("*")) == 0 && len(ended) == 0 {
		continue // a pause could miss the write
	}
	_ = capture.Process.Kill() // it may have just ended
	if err := <-ended; len(find("*")) == 0 {
		t.Fatalf("capture ended before it wrote anything: %v", err)
	}
	for _, path := range find("*.json") {
		if _, err := snapshot.Load(path); err != nil {
			t.Error(err)
		}
	}
}
