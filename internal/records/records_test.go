package records

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/canoncheck/canoncheck/internal/testutil/attesttest"
	"github.com/canoncheck/canoncheck/internal/testutil/warctest"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/attestation"
)

// The files in testdata are what the real contract, the SDK and cast gave on a local node.
// Those of GraphQL and of Wuzzy's API were built from their documented shapes.
const (
	savedUID = "0x6d6b332e091fcb8b59d297afe2417bfa7bacea943323c3358f6eed5ca912cc8c"
	savedURL = "https://docs.base.org/fixtures/docs-page.html"
)

func saved(t testing.TB, name string) string {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// summary gives the start of the UID and of the attester, the basis, and the problem or whether it is revoked.
func summary(r Record) string {
	switch {
	case errors.Is(r.Problem, ErrOnlyUID):
		return fmt.Sprintf("%.6s alone", r.UID)
	case r.Problem != nil:
		return "problem: " + r.Problem.Error()
	case r.URL != savedURL || !strings.HasPrefix(r.ContentHash, "f58538e3"):
		return fmt.Sprintf("wrong data: %+v", r)
	}
	return fmt.Sprintf("%.6s by %.6s, %s, revoked %v", r.UID, r.Attester, r.Basis, r.Revoked != nil && *r.Revoked)
}

func parse(file string) (List, error) { return ReadFiles([]string{"-"}, strings.NewReader(file)) }

// wantRecords takes each of want as a part of a summary.
func wantRecords(t *testing.T, name, file string, want ...string) List {
	t.Helper()
	list, err := parse(file)
	var got []string
	for i, record := range list.Records {
		if got = append(got, summary(record)); i < len(want) && strings.Contains(got[i], want[i]) {
			got[i] = want[i]
		}
	}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%s: error %v, records (-want +got):\n%s", name, err, diff)
	}
	return list
}

const (
	active  = "0x6d6b by 0xf39f, uid, revoked false"
	revoked = "0xe14e by 0xf39f, uid, revoked true"
	alone   = "0x6d6b alone"
)

func TestFilesAsToolsSaveThem(t *testing.T) {
	for name, want := range map[string][]string{
		"call-active.reply.json": {active}, "returndata.hex": {active}, "cast.json": {active}, "sdk.json": {active},
		"ethers-object.json": {active}, "graphql-findFirst.json": {active}, "graphql-list.json": {active, active},
		"call-revoked.reply.json": {revoked}, "sdk-revoked.json": {revoked},
		"sdk-other-attester.json":     {"0xf737 by 0x7099, uid"},
		"offchain-package.json":       {"0x08a4 by 0x929b, off-chain"},
		"wuzzy-search-result.json":    {"0x6d6b by , search-result"},
		"logs-Attested.reply.json":    {alone, "0xe14e alone", "0x46a2 alone", "0xf737 alone"},
		"call-missing.reply.json":     {"a UID which is not on the chain"},
		"sdk-missing.json":            {"a UID which is not on the chain"},
		"call-no-contract.reply.json": {"there is no EAS contract"},
		"graphql-null.json":           {"it is null"},
		"graphql-errors.json":         {`it is an error reply: "Cannot query field`},
	} {
		file := saved(t, name)
		utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(file)
		for form, file := range map[string]string{"as it is": file, "UTF-16": utf16, "BOM and CRLF": "\uFEFF\r\n" + strings.ReplaceAll(file, "\n", "\r\n") + "\r\n\r\n"} {
			wantRecords(t, name+", "+form, file, want...)
		}
	}
}

func TestLists(t *testing.T) {
	object, tuple := saved(t, "ethers-object.json"), saved(t, "sdk-revoked.json")
	line, search := strings.ReplaceAll(object, "\n", ""), saved(t, "wuzzy-search-result.json")
	tenUIDs := "[" + strings.Repeat(`"`+savedUID+`",`, 9) + `"` + savedUID + `"]`
	for name, c := range map[string][]string{
		"an array":            {"[" + object + "," + tuple + ",null,7]", active, revoked, "it is null", "not a JSON object"},
		"one after the other": {object + tuple, active, revoked},
		"a broken line":       {line + "\n" + line[:99] + "\n\n" + line, active, "the line is not JSON", active},
		"pasted lines":        {"```json\r// two\r" + line + ",\r" + line + "\r```", active, active},
		"a float version":     {strings.Replace(search, `"protocolVersion": 1`, `"protocolVersion": 1.0`, 1), "search-result"},
		"a broken first line": {line[:99] + "\n" + line, "the line is not JSON", active},
		"UIDs": {
			"UID\n# today's\n" + strings.ToUpper(savedUID) + "\n \"" + savedUID[2:] + "\",\nhttps://base.easscan.org/attestation/view/" + savedUID + "\n" + savedUID[:64] + "\ntides",
			alone, alone, alone, "it has 31 bytes of hex", "it is not JSON, a UID",
		},
		"ten UIDs":        append([]string{tenUIDs}, strings.Split(strings.Repeat(alone+"|", 9)+alone, "|")...),
		"GraphQL ids":     {`{"data":{"attestations":[{"id":"` + savedUID + `"}]}}`, alone},
		"GraphQL aliases": {`{"data":{"a":` + object + `,"b":[` + object + `]}}`, active, active},
		"a batch":         {"[" + saved(t, "call-revoked.reply.json") + `,{"id":2,"error":{"code":-32016,"message":"over rate limit"}},{"id":3,"result":null}]`, revoked, `error reply: "over rate limit"`, "it is null"},
		"a search": {
			`{"query":"tides","results":[` + search + "," + strings.Replace(search, `"`+savedUID+`"`, "null", 1) + "," +
				strings.Replace(search, "crawl-experimental", "other", 1) + "," + strings.Replace(search, `"f585`, `"`, 1) + `,{"url":"x"}]}`,
			"0x6d6b by , search-result", " by , search-result", `unknown procedure: protocol "wuzzy/other"`, "a search result needs", "neither schema",
		},
	} {
		wantRecords(t, name, c[0], c[1:]...)
	}
	if list := wantRecords(t, "places", "\n"+line+"\n["+line+",\n"+line+"]", active, active, active); list.Records[2].Origin != "-:3, entry 2" {
		t.Errorf("the last record is at %s", list.Records[2].Origin)
	}
}

func TestALongListIsReadLikeAShortOne(t *testing.T) {
	object := saved(t, "ethers-object.json")
	for form, want := range map[string]string{
		`[%s]`: active, `[[%s]]`: active, `{"data":{"any":[%s]}}`: active, `{"results":[%s],"other":[%[1]s]}`: active,
		`{"results":[%s],"revoked":true}`:                           "uid, revoked true",
		`{"results":[%s],"attester":"` + attesttest.Attester + `"}`: "two attesters",
	} {
		for _, n := range []int{2, 10, 11, 30} {
			wantRecords(t, fmt.Sprint(form, n), fmt.Sprintf(form, strings.Repeat(object+",", n-1)+object), slices.Repeat([]string{want}, n)...)
		}
	}
}

func TestASearchResultsRawHash(t *testing.T) {
	hash := strings.Repeat("ab", 32)
	for value, want := range map[string]string{`"` + hash + `"`: hash + "<nil>", `"0x` + strings.ToUpper(hash) + `"`: hash + "<nil>", "null": "<nil>", `"abab"`: "malformed"} {
		list, err := parse(strings.Replace(saved(t, "wuzzy-search-result.json"), `"contentHash"`, `"rawHash":`+value+`,"contentHash"`, 1))
		if err != nil || !strings.HasPrefix(list.Records[0].RawHash+fmt.Sprint(list.Records[0].Problem), want) {
			t.Errorf("%s: got %+v, %v", value, list.Records, err)
		}
	}
}

// endless repeats a text, and counts the bytes.
type endless struct {
	text string
	read int
}

func (e *endless) Read(buffer []byte) (int, error) {
	n := copy(buffer, e.text[e.read%len(e.text):])
	e.read += n
	return n, nil
}

func TestAFileWithoutRecordsIsRefusedEarly(t *testing.T) {
	for _, c := range [][2]string{{"[", "0,"}, {`{"results":[`, `{"a":"b"},`}, {"{", `"a":[],`}, {"", "{}\n"}, {"", "tides\n"}, {"", "x"}} {
		rest := &endless{text: strings.Repeat(c[1], 1000)}
		if _, err := ReadFiles([]string{"-"}, io.MultiReader(strings.NewReader(c[0]), rest)); err == nil || rest.read > 2*maxWindow || len(c[1]) > 1 && rest.read > 2<<20 {
			t.Errorf("%q: %v, after %d bytes", c, err, rest.read)
		}
	}
}

func TestAnAlteredRecordFailsItsUID(t *testing.T) {
	object := saved(t, "ethers-object.json")
	for _, edit := range [][2]string{
		{"0xf39Fd6", "0xf39Fd7"}, {"1798349761", "1798349762"}, {`"expirationTime": "0"`, `"expirationTime": "9999999999"`},
		{"true", "false"}, {"f58538e3", "f58538e4"}, {"0x6d6b", "0x6d6c"},
	} {
		wantRecords(t, edit[1], strings.Replace(object, edit[0], edit[1], 1), "do not hash to its UID")
	}
	wantRecords(t, "hex", strings.Replace(saved(t, "returndata.hex"), "f39fd6", "f39fd7", 1), "do not hash to its UID")
	wantRecords(t, "two attesters", `{"attester":"`+attesttest.Attester+`","attestation":`+object+"}", "two attesters")
}

func TestWarnings(t *testing.T) {
	list := func(n int) string {
		return `{"data":{"attestations":[` + strings.TrimSuffix(strings.Repeat(`{"id":"`+savedUID+`"},`, n), ",") + "]}}"
	}
	for file, want := range map[string]string{
		list(99): "", list(101): "", list(100): "exactly 100", list(0): "holds no record",
		list(1) + "\n" + list(1)[:40]: "-:2: malformed attestation: the line is not JSON", `{"error":"busy"}`: "it is an error reply",
		`{"errors":[{"message":"timed out"}],` + list(1)[1:]: `may lack records: "timed out"`,
	} {
		got, err := parse(file)
		if warnings := fmt.Sprint(got.Warnings, got.Damage); err != nil || !strings.Contains(warnings, want) || want == "" && warnings != "[] []" {
			t.Errorf("%.60s: got %q, %v; want %q", file, warnings, err, want)
		}
	}
}

func TestAFileWithNoEntriesIsRefused(t *testing.T) {
	list := saved(t, "graphql-list.json")
	for file, want := range map[string]string{
		" \r\n":                      "the file is empty",
		list[:len(list)/2]:           "it is not JSON (line ",
		saved(t, "sdk.json")[:200]:   "it is not JSON",
		string(attesttest.Page("a")): "it is not JSON",
		strings.Repeat("[", 1<<20):   "nested more than",
		string(warctest.Page(savedURL, "text/html", nil)): "give it to --warc",
	} {
		if _, err := parse(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", file, err, want)
		}
	}
}

func TestAResultGivesBackItsRecordWhateverTheBump(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for length := range 70 {
		want := attestation.Record{
			SchemaUID: reference.SchemaUID, URL: strings.Repeat("u", length), ProtocolVersion: 1, Revoked: new(false),
			ContentHash: fmt.Sprintf("%064x", random.Uint64()), RawHash: fmt.Sprintf("%064x", random.Uint64()),
			FetchedAt: random.Uint64(), ExpirationTime: random.Uint64(),
		}
		uid, result := attesttest.OnChain(want, random.Uint32N(200))
		if diff := cmp.Diff(Record{Record: want, UID: uid, Attester: attesttest.Attester, Basis: OwnUID}, ofText(result)); diff != "" {
			t.Fatalf("(-want +got):\n%s", diff)
		}
		if cut := ofText(result[:len(result)-64]); cut.Problem == nil {
			t.Fatalf("a result without its last word is read as %+v", cut)
		}
	}
}

// FuzzParse checks that a record without a problem can be judged.
func FuzzParse(f *testing.F) {
	names, _ := filepath.Glob("testdata/*.*")
	for _, name := range names {
		f.Add([]byte(saved(f, filepath.Base(name))))
	}
	f.Add([]byte("uid\n" + savedUID + "\n[]\n{"))
	f.Fuzz(func(t *testing.T, file []byte) {
		list, _ := parse(string(file))
		for _, record := range list.Records {
			if _, err := reference.Lookup(record.SchemaUID, record.ProtocolVersion); record.Problem == nil && (err != nil || len(record.ContentHash) != 64) {
				t.Errorf("%+v has no problem: %v", record, err)
			}
		}
	})
}
