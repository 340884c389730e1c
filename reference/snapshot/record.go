package snapshot

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/canoncheck/canoncheck/internal/snapshotjson"
)

// formatVersion is the version of the fields that we add to Traverse's.
const formatVersion = 1

// The fields that tell the shapes apart, and the two that are ours.
const (
	fieldBody      = "body"
	fieldBodyBytes = "bodyBytesBase64"
	fieldTextBytes = "bytesBase64"
	fieldCharset   = "declaredCharset"
	fieldHeader    = "canoncheckContentType"
	fieldVersion   = "canoncheckVersion"
)

// field ties a name in a record to its place in a Snapshot.
type field struct {
	name    string
	place   any
	want    string // the type, in words
	present bool   // whether the snapshot's shape has it
}

func (s *Snapshot) fields(version *int) []field {
	return []field{
		{"sourceId", &s.SourceID, "a string", true},
		{"url", &s.URL, "a string", true},
		{"fetchedAt", &s.FetchedAt, "a string", true},
		{"status", &s.Status, "an integer", true},
		{"contentType", &s.Kind, "a string", true},
		{"bodyHash", &s.BodyHash, "a string", true},
		{fieldBody, &s.Body, "a string", s.TextBytes == nil},
		{fieldBodyBytes, &s.BodyBytes, "a base64 string", s.BodyBytes != nil},
		{fieldTextBytes, &s.TextBytes, "a base64 string", s.TextBytes != nil},
		{fieldCharset, &s.DeclaredCharset, "a string or null", s.TextBytes != nil},
		{fieldHeader, &s.ContentTypeHeader, "a string", s.ContentTypeHeader != nil},
		{fieldVersion, version, "an integer", s.ContentTypeHeader != nil},
	}
}

// Load reads the record in a file. An error names the file.
func Load(path string) (Snapshot, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return Snapshot{}, err
	}
	s, err := Parse(data)
	if err != nil {
		return Snapshot{}, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

// Parse reads a record, and checks its shape and its hash.
func Parse(data []byte) (Snapshot, error) {
	data, err := snapshotjson.UTF8(data)
	if err != nil {
		return Snapshot{}, malformed("it is not text (%v)", err)
	}
	rest, encoded := snapshotjson.Lift(data)
	if lifted := snapshotjson.Decode(encoded); lifted != nil {
		if s, err := parse(rest, lifted); err == nil {
			return s, nil
		}
	}
	return parse(data, nil)
}

// parse puts back the bytes that were lifted from the record, if any were.
func parse(data, lifted []byte) (Snapshot, error) {
	var record map[string]json.RawMessage
	if err := json.Unmarshal(data, &record); err != nil {
		return Snapshot{}, malformed("it is not a JSON object (%v)", err)
	}

	// The version comes first: a newer record may differ in any other way.
	var version int
	if json.Unmarshal(record[fieldVersion], &version) == nil && version > formatVersion {
		return Snapshot{}, fmt.Errorf("%w: its %s is %d, and this release reads %d; upgrade canoncheck",
			ErrNewerVersion, fieldVersion, version, formatVersion)
	}

	s := Snapshot{Extra: maps.Clone(record)}
	for _, f := range s.fields(&version) {
		if value, ok := record[f.name]; ok && !f.read(value) {
			return Snapshot{}, malformed("%q is not %s", f.name, f.want)
		}
		delete(s.Extra, f.name)
	}
	// Only now is the shape known.
	for _, f := range s.fields(&version) {
		switch _, ok := record[f.name]; {
		case f.present && !ok:
			return Snapshot{}, malformed("it has no %q", f.name)
		case !f.present && ok:
			return Snapshot{}, malformed("%q does not go with its other fields", f.name)
		}
	}
	switch {
	case lifted == nil:
	case string(record[fieldTextBytes]) == `""`:
		s.TextBytes = lifted
	case string(record[fieldBodyBytes]) == `""`:
		s.BodyBytes = lifted
	default:
		return Snapshot{}, malformed("the bytes are those of another field")
	}
	if s.TextBytes != nil {
		s.Body = decode(s.TextBytes, s.DeclaredCharset)
	}
	if err := s.check(); err != nil {
		return Snapshot{}, err
	}
	return s, nil
}

// read refuses what encoding/json would let by: null for anything, and an array for bytes.
func (f field) read(value json.RawMessage) bool {
	if value[0] == '[' || (string(value) == "null" && f.name != fieldCharset) {
		return false
	}
	return json.Unmarshal(value, f.place) == nil
}

// Record returns the snapshot as a store writes it. It refuses one that would not load again.
func (s Snapshot) Record() ([]byte, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	record := map[string]any{}
	known := s.fields(new(formatVersion))
	for _, f := range known {
		if f.present {
			record[f.name] = f.place
		}
	}
	for name, value := range s.Extra {
		if slices.ContainsFunc(known, func(f field) bool { return f.name == name }) {
			return nil, malformed("the extra field %q has a reserved name", name)
		}
		record[name] = value
	}

	data, err := marshal(record, "  ")
	if err != nil {
		return nil, malformed("%v", err)
	}
	return data, nil
}

// marshal spells JSON as Traverse does: "<" and "&" stay as they are, and no newline follows.
func marshal(value any, indent string) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	err := encoder.Encode(value)
	return bytes.TrimSuffix(out.Bytes(), []byte("\n")), err
}
