package snapshot_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/reference/snapshot"
)

// emptyWith returns a record of an empty body, with more fields. A later field overrides an earlier one.
func emptyWith(fields string) []byte {
	return []byte(`{"sourceId":"s","url":"u","fetchedAt":"2026","status":200,"contentType":"pdf","body":"",
		"bodyHash":"e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855",` + fields + `}`)
}

func TestOnlyTheRecordsOwnFieldGivesItsBytes(t *testing.T) {
	const hashOfA = `"bodyHash":"ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb",`
	for fields, loads := range map[string]bool{
		`"bodyBytesBase64" : "YQ=="`:                          true,
		`"bodyBytesBase64":"YQ\u003d="`:                       true,
		`"bodyBytesBase64":"YQ==","x":{"bytesBase64":"Yg=="}`: true,
		`"x":{"bodyBytesBase64":"YQ=="},"bodyBytesBase64":""`: false,
		`"bodyBytesBase64":"YQ==","bodyBytesBase64":""`:       false,
		"\"bodyBytesBase64\":\"YQ\n==\"":                      false,
	} {
		if s, err := snapshot.Parse(emptyWith(hashOfA + fields)); (err == nil) != loads || loads && string(s.BodyBytes) != "a" {
			t.Errorf("%s: got %q, %v", fields, s.BodyBytes, err)
		}
	}
}

func TestParseNamesWhatIsWrong(t *testing.T) {
	for _, c := range []struct {
		record []byte
		kind   error
		want   string
	}{
		{[]byte(`{"sourceId":`), snapshot.ErrMalformed, "not a JSON object"},
		{[]byte(`null`), snapshot.ErrMalformed, `no "sourceId"`},
		{emptyWith(`"url":null`), snapshot.ErrMalformed, `"url" is not a string`},
		{emptyWith(`"bodyBytesBase64":null`), snapshot.ErrMalformed, "not a base64 string"},
		{emptyWith(`"bodyBytesBase64":[]`), snapshot.ErrMalformed, "not a base64 string"},
		{emptyWith(`"bytesBase64":"","declaredCharset":null`), snapshot.ErrMalformed, `"body" does not go with`},
		{emptyWith(`"canoncheckContentType":""`), snapshot.ErrMalformed, `no "canoncheckVersion"`},
		{emptyWith(`"bodyHash":""`), snapshot.ErrHashMismatch, "hashes to e3b0c442"},
		{emptyWith(`"canoncheckVersion":2,"url":{}`), snapshot.ErrNewerVersion, "canoncheckVersion is 2"},
	} {
		if _, err := snapshot.Parse(c.record); !errors.Is(err, c.kind) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %v with %q", c.record, err, c.kind, c.want)
		}
	}
}

func TestParseTakesABOM(t *testing.T) {
	if _, err := snapshot.Parse(append([]byte("\uFEFF\r\n"), emptyWith(`"etag":"1"`)...)); err != nil {
		t.Error(err)
	}
}

func TestUnknownFieldsKeepEveryDigit(t *testing.T) {
	const field = `"Body": 123456789012345678901234567890`
	s, err := snapshot.Parse(emptyWith(field))
	if err != nil {
		t.Fatal(err)
	}
	if record, err := s.Record(); err != nil || !strings.Contains(string(record), field) {
		t.Errorf("got %s, %v; want %s in it", record, err, field)
	}
}

func TestRecordRefusesWhatWouldNotLoadAgain(t *testing.T) {
	for want, spoil := range map[string]func(*snapshot.Snapshot){
		"binary bytes and a body":     func(s *snapshot.Snapshot) { s.Body = "x" },
		"binary bytes and text bytes": func(s *snapshot.Snapshot) { s.TextBytes = []byte{} },
		"html is never binary":        func(s *snapshot.Snapshot) { s.Kind = snapshot.HTML },
		"pdf is never text":           func(s *snapshot.Snapshot) { s.BodyBytes, s.TextBytes = nil, s.BodyBytes },
		"charset but no text bytes":   func(s *snapshot.Snapshot) { s.DeclaredCharset = new("utf-8") },
		"is not UTF-8":                func(s *snapshot.Snapshot) { s.SourceID = "\xff" },
		"corrupt":                     func(s *snapshot.Snapshot) { s.BodyBytes[0]++ },
		"reserved name":               func(s *snapshot.Snapshot) { s.Extra["bytesBase64"] = json.RawMessage(`""`) },
	} {
		s := shapes()[0]
		spoil(&s)
		if _, err := s.Record(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// FuzzParse checks that whatever loads can be saved, and then loads as the same.
func FuzzParse(f *testing.F) {
	f.Add(emptyWith(`"redirects":["a",{"b":1e400}]`))
	for _, s := range shapes() {
		record, err := s.Record()
		if err != nil {
			f.Fatal(err)
		}
		f.Add(record)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		first, err := snapshot.Parse(data)
		if err != nil {
			return
		}
		record, err := first.Record()
		if err != nil {
			t.Fatal(err)
		}
		second, err := snapshot.Parse(record)
		if err != nil {
			t.Fatal(err)
		}
		// Indentation within an unknown field is not kept, so compare them compacted.
		compact := cmp.Transformer("compact", func(value json.RawMessage) string {
			text, _ := json.Marshal(value)
			return string(text)
		})
		if diff := cmp.Diff(first, second, compact); diff != "" {
			t.Errorf("(-first +second):\n%s", diff)
		}
	})
}
