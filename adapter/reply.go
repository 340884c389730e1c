package adapter

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/canoncheck/canoncheck/internal/safetext"
)

// fields is a reply's JSON object. Decoding into a struct would match names in
// any letter case, which other implementations of the protocol do not.
type fields map[string]json.RawMessage

var statuses = []Status{StatusOK, StatusThin, StatusUnknownProcedure, StatusUnsupported, StatusError}

// decodeReply reads the line that should answer request id. Its errors, like
// decodeHello's, complete the sentence "The verifier …".
func decodeReply(line []byte, id int) (Reply, fields, error) {
	var object fields
	if json.Unmarshal(line, &object) != nil || object == nil {
		return Reply{}, nil, notAReply(line)
	}
	if !utf8.Valid(line) {
		return Reply{}, nil, fmt.Errorf("sent a reply that is not UTF-8: %s", quote(line))
	}
	var gotID float64 // some JSON libraries write 2 as 2.0
	if object["id"] == nil {
		return Reply{}, nil, fmt.Errorf(`printed a line with no "id" (logs belong on stderr): %s`, quote(line))
	}
	if object.get("id", &gotID) != nil || gotID != float64(id) {
		return Reply{}, nil, fmt.Errorf("answered with the wrong id: got %s, want %d", clip(object["id"]), id)
	}

	reply := Reply{Result: object["result"]}
	if object["status"] == nil && object["op"] != nil {
		return Reply{}, nil, fmt.Errorf("sent the request back, with no \"status\": %s", quote(line))
	}
	if object.get("status", &reply.Status) != nil || !slices.Contains(statuses, reply.Status) {
		return Reply{}, nil, fmt.Errorf(`sent a reply whose "status" is not one of %v: %s`, statuses, quote(line))
	}
	for name, text := range map[string]*string{"title": &reply.Title, "message": &reply.Message} {
		if object.get(name, text) != nil {
			*text = string(object[name]) // never judged, so any JSON will do
		}
	}
	_ = object.get("article", &reply.Article) // never judged, and of use only as a string
	if err := cmp.Or(
		object.get("rawHash", &reply.RawHash),
		object.get("contentHash", &reply.ContentHash),
		object.get("markdown", &reply.Markdown),
	); err != nil {
		return Reply{}, nil, err
	}
	if escape := loneSurrogate(object["markdown"]); escape != "" {
		return Reply{}, nil, fmt.Errorf(`sent a reply whose "markdown" has the lone surrogate %s, which is no character: send the text that was hashed`, escape)
	}
	return reply, object, nil
}

// scriptBanner is how npm, pnpm and Yarn begin the output of a script.
var scriptBanner = regexp.MustCompile(`^(> |\$ |yarn run v)`)

func notAReply(line []byte) error {
	switch {
	case isBlank(line):
		return errors.New("printed a blank line (stdout is for replies alone, each ended by one line feed)")
	case scriptBanner.Match(line):
		return fmt.Errorf("printed a line that is not a JSON object: %s. A package manager prints that: give it --silent, as in `npm --silent start`", quote(line))
	}
	return fmt.Errorf("printed a line that is not a JSON object (logs belong on stderr): %s", quote(line))
}

func isBlank(line []byte) bool { return len(bytes.TrimSpace(line)) == 0 }

// jsonEscape matches a surrogate pair, a lone surrogate as its group, or the start of any other escape.
var jsonEscape = regexp.MustCompile(`(?i)\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)|\\.`)

// loneSurrogate returns the first escape in a JSON string that encoding/json would turn into U+FFFD.
func loneSurrogate(text []byte) string {
	if !bytes.Contains(text, []byte(`\ud`)) && !bytes.Contains(text, []byte(`\uD`)) {
		return ""
	}
	for _, match := range jsonEscape.FindAllSubmatch(text, -1) {
		if match[1] != nil {
			return string(match[1])
		}
	}
	return ""
}

func decodeHello(reply Reply, object fields) (Hello, error) {
	if reply.Status != StatusOK {
		return Hello{}, fmt.Errorf("answered hello with the status %q and the message %s", reply.Status, quote([]byte(reply.Message)))
	}
	var hello Hello
	var adapterVersion float64
	var protocolVersions []float64
	if err := cmp.Or(
		object.get("adapterVersion", &adapterVersion),
		object.get("name", &hello.Name),
		object.get("version", &hello.Version),
		object.get("ops", &hello.Ops),
		object.get("formats", &hello.Formats),
		object.get("protocolVersions", &protocolVersions),
	); err != nil {
		return Hello{}, err
	}
	switch {
	case object["adapterVersion"] == nil:
		return Hello{}, fmt.Errorf(`answered hello without "adapterVersion": %d`, Version)
	case adapterVersion != Version:
		return Hello{}, fmt.Errorf("speaks adapterVersion %s, and this canoncheck speaks %d", clip(object["adapterVersion"]), Version)
	case hello.Ops == nil:
		return Hello{}, errors.New(`answered hello without "ops", such as ["canonicalize"]`)
	}
	for _, version := range protocolVersions {
		if version != math.Trunc(version) || version < 1 || version > math.MaxUint8 {
			return Hello{}, fmt.Errorf(`answered hello with "protocolVersions" that are not whole numbers from 1 to 255: %s`, clip(object["protocolVersions"]))
		}
		hello.ProtocolVersions = append(hello.ProtocolVersions, int(version))
	}
	return hello, nil
}

// get decodes a field, and leaves into alone if the field is absent or null.
func (f fields) get(name string, into any) error {
	if raw, ok := f[name]; ok && json.Unmarshal(raw, into) != nil {
		return fmt.Errorf("sent a reply whose %q has the wrong type: %s", name, clip(raw))
	}
	return nil
}

const quotedLength = 120

func clip(text []byte) string {
	text = text[:min(len(text), (quotedLength+1)*utf8.UTFMax)]
	return safetext.Line(safetext.Clip(string(text), quotedLength))
}

func quote(text []byte) string { return "`" + clip(text) + "`" }
