package adapter_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/reference"
	v1 "github.com/canoncheck/canoncheck/reference/v1"
)

func hash(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

const (
	fields = `"op":"canonicalize","schemaUid":"` + reference.SchemaUID + `","protocolVersion":1,"format":"markdown","url":"https://example.org/"`
	hello  = `{"id":9,"op":"hello"}`
)

// echo gives the body back as the Markdown, unless the body tells it to fail.
var echo = adapter.Func("echo", "1", func(body []byte, _ string, _ v1.Format) (v1.Result, error) {
	switch string(body) {
	case "panic":
		panic("on cue")
	case "error":
		return v1.Result{}, errors.New("on cue")
	}
	return v1.Result{Markdown: string(body)}, nil
})

func serve(t testing.TB, requests io.Reader) []string {
	var out strings.Builder
	if err := adapter.Serve(context.Background(), echo, requests, &out); err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")
}

func wantReplyThenHello(t *testing.T, replies []string, want string) {
	t.Helper()
	if len(replies) != 2 || !strings.HasPrefix(replies[0], want) || !strings.HasPrefix(replies[1], `{"id":9,"status":"ok","adapterVersion":1,"name":"echo"`) {
		t.Errorf("got %q, want %s and then the reply to hello", replies, want)
	}
}

func TestServeAnswersAndGoesOn(t *testing.T) {
	for request, want := range map[string]string{
		`{"id":2,` + fields + `,"body":"PGE+"}`:                     `{"id":2,"status":"ok","markdown":"<a>"}`,
		"\uFEFF" + `{"body" : "PGE+", "id":2,` + fields + "}\r\n\n": `{"id":2,"status":"ok","markdown":"<a>"}`,
		`{"id":2,` + fields + `,"body":"Pz8\/"}`:                    `{"id":2,"status":"ok","markdown":"???"}`,
		`{"id":2,"x":{"body":"eA=="},` + fields + `,"body":"YQ=="}`: `{"id":2,"status":"ok","markdown":"a"}`,
		`{"id":2,` + fields + `,"body":"eA==","body":"YQ=="}`:       `{"id":2,"status":"ok","markdown":"a"}`,
		`{"id":9007199254740993,"op":"dance"}`:                      `{"id":9007199254740993,"status":"unsupported"}`,
		`{"id":2,` + fields + `,"body":"cGFuaWM="}`:                 `{"id":2,"status":"error","message":"panic: on cue"}`,
		`{"id":2,` + fields + `,"body":"ZXJyb3I="}`:                 `{"id":2,"status":"error","message":"on cue"}`,
		`{"id":2,` + fields + `}`:                                   `{"id":2,"status":"error","message":"malformed request: it has no \"body\""}`,
		`{"body":"!",` + fields + `,"id":2}`:                        `{"id":2,"status":"error","message":"malformed request: `,
		`{"id":2,"op":"canon`:                                       `{"id":2,"status":"error","message":"malformed request: `,
		`[]`:                                                        `{"id":null,"status":"error","message":"malformed request: `,
	} {
		wantReplyThenHello(t, serve(t, strings.NewReader(request+"\n"+hello)), want)
	}
}

func TestServeRefusesAHugeRequestByItsID(t *testing.T) {
	body := strings.Repeat("AAAA", 12<<20)
	for _, ends := range [][2]string{{`{"id":2,"body":"`, `"}`}, {`{"body":"`, `","id":2}`}} {
		replies := serve(t, io.MultiReader(strings.NewReader(ends[0]), strings.NewReader(body), strings.NewReader(ends[1]+"\n"+hello)))
		wantReplyThenHello(t, replies, `{"id":2,"status":"error","message":"the request is over 43 MiB; the limit for a body is 32 MiB"}`)
	}
}

func FuzzServe(f *testing.F) {
	f.Add([]byte(hello + "\n" + `{"id":2,` + fields + `,"body":"PGE+"}`))
	f.Add([]byte(`{"id":-01,"body":"` + "\n\n{"))
	f.Fuzz(func(t *testing.T, input []byte) {
		requests := 1
		for line := range bytes.Lines(input) {
			if len(bytes.TrimSpace(line)) > 0 {
				requests++
			}
		}
		replies := serve(t, strings.NewReader(string(input)+"\n"+hello))
		if len(replies) != requests {
			t.Fatalf("%d replies to %d requests", len(replies), requests)
		}
		for _, reply := range replies {
			if !json.Valid([]byte(reply)) {
				t.Errorf("not JSON: %q", reply)
			}
		}
	})
}

func BenchmarkServe(b *testing.B) {
	request := page("a", strings.Repeat("<p>words</p>", 1<<14))
	line, _ := json.Marshal(request)
	idle := adapter.Func("idle", "1", func([]byte, string, v1.Format) (v1.Result, error) { return v1.Result{}, nil })
	b.SetBytes(int64(len(request.Body)))
	for b.Loop() {
		if err := adapter.Serve(b.Context(), idle, bytes.NewReader(line), io.Discard); err != nil {
			b.Fatal(err)
		}
	}
}

// A Go function becomes a verifier that "canoncheck run" can start.
func ExampleServe() {
	verifier := adapter.Func("mine", "0.3", v1.Canonicalize)
	requests := strings.NewReader(`{"id":1,"op":"hello","adapterVersion":1}`) // os.Stdin, in a real program
	if err := adapter.Serve(context.Background(), verifier, requests, os.Stdout); err != nil {
		fmt.Println(err)
	}
	// Output: {"id":1,"status":"ok","adapterVersion":1,"name":"mine","version":"0.3","ops":["canonicalize"],"formats":["html","markdown"]}
}
