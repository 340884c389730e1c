//go:build browser

package main

import (
	"cmp"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestBrowser writes each HTML report, and has testdata/browser/reader.js work them all in one headless Chromium.
func TestBrowser(t *testing.T) {
	commands := maps.Clone(scriptCommands)
	commands["browse"] = browse
	testscript.Run(t, testscript.Params{
		Dir: "testdata/browser", Cmds: commands,
		Setup: func(env *testscript.Env) error {
			checkout, err := filepath.Abs("../..")
			env.Setenv("CHECKOUT", checkout)
			return cmp.Or(err, os.CopyFS(env.WorkDir, os.DirFS("testdata/browser")))
		},
	})
}

// browse serves the script's folder, opens a page of it, and prints what that page posts back.
func browse(script *testscript.TestScript, _ bool, args []string) {
	posted, routes := make(chan []byte, 1), http.NewServeMux()
	routes.Handle("GET /", http.FileServer(http.Dir(script.MkAbs("."))))
	routes.HandleFunc("POST /", func(_ http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body) // a part fails the script as surely
		posted <- body
	})
	server := httptest.NewServer(routes)
	defer server.Close()

	browser := exec.Command(cmp.Or(os.Getenv("CHROMIUM"), "chromium"),
		"--headless", "--disable-gpu", "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
		"--user-data-dir="+script.MkAbs("profile"), server.URL+"/"+args[0])
	if os.Geteuid() == 0 {
		browser.Args = append(browser.Args, "--no-sandbox") // Chromium does not start as root without it
	}
	browser.Stderr = script.Stderr()
	script.Check(browser.Start())
	ended := make(chan error, 1)
	go func() { ended <- browser.Wait() }()
	var body []byte
	select {
	case err := <-ended:
		script.Fatalf("the browser ended: %v", err)
	case body = <-posted:
	case <-time.After(5 * time.Minute):
	}
	script.Check(browser.Process.Signal(os.Interrupt))
	<-ended
	_, _ = script.Stdout().Write(body)
}
