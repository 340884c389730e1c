package adapter

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// These lines are version 1 of the protocol, and may never change.
func TestEncodeRequest(t *testing.T) {
	for want, request := range map[string]Request{
		`{"id":7,"op":"hello","adapterVersion":1}`: {Op: opHello},
		`{"id":7,"op":"x.y","params":{"a":1}}`:     {Op: "x.y", Params: []byte("{\n  \"a\": 1\n}\n")},
		`{"id":7,"op":"canonicalize","schemaUid":"0x1","protocolVersion":1,"format":"html","url":"https://a/?b&c","body":""}`: {
			Op: OpCanonicalize, SchemaUID: "0x1", ProtocolVersion: 1, Format: "html", URL: "https://a/?b&c",
		},
	} {
		if got, err := encodeRequest(7, request); err != nil || string(got) != want+"\n" {
			t.Errorf("got %s, %v; want %s", got, err, want)
		}
	}
}

func TestDecodeReply(t *testing.T) {
	for line, want := range map[string]Reply{
		`{"id":2,"status":"ok","markdown":" a\n","contentHash":"AB "}` + "\r": {Status: StatusOK, Markdown: " a\n", ContentHash: "AB "},
		`{"id":2,"status":"ok","markdown":"\uD83D\ude00\\ud800\ufffd"}`:       {Status: StatusOK, Markdown: "\U0001F600\\ud800\uFFFD"},
		`{"id":2.0,"status":"thin","rawHash":null,"name":5}`:                  {Status: StatusThin},
		`{"id":2,"status":"ok","title":5,"Status":"error","RawHash":"ab"}`:    {Status: StatusOK, Title: "5"},
	} {
		got, _, err := decodeReply([]byte(line), 2)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v (-want +got):\n%s", line, err, diff)
		}
	}
	for line, want := range map[string]string{
		``: "a blank line",
		`{"id":2,"status":"ok","markdown":"\ud83d\ude00\\\uDC00"}`: `the lone surrogate \uDC00`,
		`{"id":2,"status":"ok","markdown":"\ud800\ud83d\ude00"}`:   `the lone surrogate \ud800`,
		`null`:                                "not a JSON object",
		"\uFEFF{}":                            "`<U+FEFF>{}`",
		`{"level":"info"}`:                    `no "id"`,
		`{"id":"2","status":"ok"}`:            `wrong id: got "2", want 2`,
		`{"id":2,"status":"OK"}`:              `"status" is not one of`,
		`{"id":2,"op":"hello"}`:               "sent the request back",
		`{"id":2,"status":"ok","markdown":1}`: `"markdown" has the wrong type`,
		"{\"id\":2,\"markdown\":\"\xff\"}":    "not UTF-8",
	} {
		if _, _, err := decodeReply([]byte(line), 2); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
	}
}

func TestDecodeHello(t *testing.T) {
	for rest, want := range map[string]string{
		`"status":"error","message":"no"`:                                    "`no`",
		`"status":"ok","ops":[]`:                                             `without "adapterVersion"`,
		`"status":"ok","adapterVersion":2,"ops":[]`:                          "speaks adapterVersion 2",
		`"status":"ok","adapterVersion":1`:                                   `without "ops"`,
		`"status":"ok","adapterVersion":1,"formats":"html"`:                  `"formats" has the wrong type`,
		`"status":"ok","adapterVersion":1,"ops":[],"protocolVersions":["1"]`: `"protocolVersions" has the wrong type`,
		`"status":"ok","adapterVersion":1,"ops":[],"protocolVersions":[1.5]`: `not whole numbers`,
	} {
		reply, object, err := decodeReply([]byte(`{"id":1,`+rest+`}`), 1)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := decodeHello(reply, object); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", rest, err, want)
		}
	}
}

// The library reads and writes long bodies in strides, so each length and each place of a bad byte is tried.
func TestBodiesOfEveryLength(t *testing.T) {
	var body []byte
	for length := range 200 {
		line, err := encodeRequest(1, Request{Op: OpCanonicalize, Body: body})
		var plain wireRequest
		if err != nil || json.Unmarshal(line, &plain) != nil || !bytes.Equal(plain.Body, body) {
			t.Fatalf("%x was sent as %s: %v", body, line, err)
		}
		if got, err := decodeRequest(line, nil); err != nil || !bytes.Equal(got.Body, body) {
			t.Fatalf("%s was read as %x: %v", line, got.Body, err)
		}
		for i := range len(body) {
			bad := bytes.Clone(line)
			bad[bytes.LastIndex(line, []byte(`:"`))+2+i] = "-_ .=*@[`{\x80"[(i+length)%11]
			if _, err := decodeRequest(bad, nil); (err == nil) != (json.Unmarshal(bad, &plain) == nil) {
				t.Fatalf("%s: got the error %v, unlike encoding/json", bad, err)
			}
		}
		body = append(body, byte(251*length))
	}
}

// FuzzDecodeRequest holds the fast path to what encoding/json alone makes of a line.
func FuzzDecodeRequest(f *testing.F) {
	f.Add(`{"id":1,"op":"canonicalize","body":"YQ=="}`)
	f.Add(`{"params":{"body":"YQ=="},"op":"x","body":"Yg==","BODY":""}`)
	f.Add(`{"op":"x","a\"body":"YQ==","body":"Y\u0051=="}`)
	f.Add(`{"op":"x","body":"` + strings.Repeat("+/09azAZ", 20) + `YQ=="}`)
	f.Add(`{"op":"x","body":"` + strings.Repeat("+\\/09azAZ", 20) + `"}`)
	f.Fuzz(func(t *testing.T, line string) {
		var want wireRequest
		if json.Unmarshal([]byte(line), &want) != nil || want.Op == "" || want.Body == nil {
			_, _ = decodeRequest([]byte(line), nil)
			return
		}
		got, err := decodeRequest([]byte(line), nil)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%v (-want +got):\n%s", err, diff)
		}
	})
}

func FuzzDecodeReply(f *testing.F) {
	f.Add(`{"id":1,"status":"ok","adapterVersion":1,"ops":["canonicalize"],"markdown":"\u001b"}`)
	f.Add("{\"id\":[\n],\"status\":\"\x1b[0m\"}")
	f.Fuzz(func(t *testing.T, line string) {
		reply, object, err := decodeReply([]byte(line), 1)
		if err == nil {
			_, err = decodeHello(reply, object)
		}
		if err != nil && strings.ContainsAny(err.Error(), "\x00\x1b\r\n") {
			t.Errorf("the error is not safe to print: %q", err)
		}
	})
}
