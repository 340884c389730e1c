// Package snapshotjson prepares a snapshot's record for encoding/json, which would
// take longer over the page's base64 than the whole procedure takes over the page.
package snapshotjson

import (
	"bytes"
	"encoding/base64"
	"regexp"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	endOfName    = []byte(`ytesBase64"`)
	startOfValue = regexp.MustCompile(`^\s*:\s*"`)
)

// UTF8 returns a record without its BOM, in UTF-8.
func UTF8(record []byte) ([]byte, error) {
	if bytes.HasPrefix(record, []byte("{")) {
		return record, nil
	}
	record, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), record)
	return record, err
}

// Lift returns a record with "" in the place of its bytes, and their base64.
// Where there may be more than one such field, or an escape in it, it lifts nothing.
func Lift(record []byte) (rest, encoded []byte) {
	_, after, _ := bytes.Cut(record, endOfName)
	opening := startOfValue.Find(after[:min(len(after), 16)])
	encoded, tail, closed := bytes.Cut(after[len(opening):], []byte(`"`))
	if opening == nil || !closed || bytes.Contains(tail, endOfName) || bytes.IndexByte(encoded, '\\') >= 0 {
		return record, nil
	}
	start := len(record) - len(after) + len(opening)
	return slices.Concat(record[:start], record[start+len(encoded):]), encoded
}

// Decode returns the bytes that Lift took out, or nil if JSON would not give them.
func Decode(encoded []byte) []byte {
	decoded, err := base64.StdEncoding.AppendDecode(nil, encoded)
	if err != nil || base64.StdEncoding.EncodedLen(len(decoded)) != len(encoded) { // base64 passes over line ends
		return nil
	}
	return decoded
}
