package attestation_test

import (
	"encoding/hex"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/crypto/sha3"
	"golang.org/x/text/encoding/unicode"

	"github.com/canoncheck/canoncheck/internal/testutil/attesttest"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/attestation"
)

func sample() attestation.Record {
	return attestation.Record{
		SchemaUID: reference.SchemaUID, URL: "https://example.org/tides", ProtocolVersion: 1,
		ContentHash: strings.Repeat("ab", 32), RawHash: strings.Repeat("cd", 32), FetchedAt: 1767225600,
		Revoked: new(false),
	}
}

// fill puts the sample's schema UID and data in place of UID and DATA.
func fill(template string) []byte {
	return []byte(strings.NewReplacer("UID", `"`+reference.SchemaUID+`"`, "DATA", `"`+attesttest.Data(sample())+`"`).Replace(template))
}

func TestSchemaUIDDerivesFromTheSchema(t *testing.T) {
	const resolverSize, revocable = 20, 1
	keccak := sha3.NewLegacyKeccak256()
	keccak.Write([]byte(attestation.Schema))
	keccak.Write(make([]byte, resolverSize))
	keccak.Write([]byte{revocable})
	if got := fmt.Sprintf("%#x", keccak.Sum(nil)); got != reference.SchemaUID {
		t.Errorf("the schema gives %s, want %s", got, reference.SchemaUID)
	}
}

func TestParseTakesEnvelopesAsToolsSaveThem(t *testing.T) {
	const fields = `"revocationTime":7,"expirationTime":18446744073709551615,"data":DATA`
	want := sample()
	want.Revoked, want.ExpirationTime = new(true), 1<<64-1

	plain := fill(`{"schema":UID,` + fields + `}`)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(plain)
	if err != nil {
		t.Fatal(err)
	}
	for name, file := range map[string][]byte{
		"plain":           plain,
		"UTF-16":          utf16,
		"BOM and CRLF":    fill("\uFEFF\r\n{\r\n\"schema\":UID,\r\n" + fields + "}\r\n\r\n"),
		"letter case":     []byte(strings.ToUpper(string(plain))),
		"floats":          fill(`{"schema":UID,"data":DATA,"revocationTime":7.0,"expirationTime":"18446744073709551615"}`),
		"GraphQL":         fill(`{"data":{"attestation":{"schemaId":UID,"revoked":true,` + fields + `}}}`),
		"GraphQL list":    fill(`{"data":{"attestations":[{"schema":{"id":UID},"revoked":false,` + fields + `}]}}`),
		"off-chain":       fill(`{"signer":"0x01","sig":{"domain":{},"message":{"schema":UID,` + fields + `}}}`),
		"revoked outside": fill(`{"revoked":true,"sig":{"message":{"schema":UID,"data":DATA,"revocationTime":0,"expirationTime":"0xffffffffffffffff"}}}`),
		"expiry outside":  fill(`{"expirationTime":"0xffffffffffffffff","sig":{"revocationTime":7,"message":{"schema":UID,"data":DATA,"expirationTime":0}}}`),
		"other fields":    fill(`{"message":{"text":"ok"},"error":null,"attestation":{"id":7,"id":7,"schema":UID,` + fields + `}}`),
		"ethers 6 tuple":  fill(`["0x01",UID,"1","18446744073709551615","7","0x00","0x00","0x00",true,DATA]`),
		"ethers 5 numbers": fill(`{"schema":UID,"data":DATA,"revocationTime":{"type":"BigNumber","hex":"0x07"},
			"expirationTime":{"type":"BigNumber","hex":"0xffffffffffffffff"}}`),
	} {
		got, err := attestation.Parse(file)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: error %v, diff (-want +got):\n%s", name, err, diff)
		}
	}
}

func TestParseNamesWhatIsMalformed(t *testing.T) {
	for file, want := range map[string]string{
		``:                              "not JSON",
		`{"schema":UID,"data":DATA} {}`: "not JSON",
		`7`:                             "not a JSON object",
		`{"schema":UID,"data":DATA,"revoked":true,"revoked":false}`:                  `"revoked" twice`,
		`{"revoked":true,"revoked":false,"attestation":{"schema":UID,"data":DATA}}`:  `"revoked" twice`,
		`{"schema":UID,"data":DATA,"revocationTime":{"hex":"0x7","hex":"0x0"}}`:      `"hex" twice`,
		`{"revoked":"yes","attestation":{"schema":UID,"data":DATA}}`:                 "revoked is neither",
		`{"attestation":{"schema":UID,"data":DATA},"attestations":[{"schema":UID}]}`: "a list of 2 entries",
		`{"data":{"attestation":{}}}`:                                                "neither schema nor schemaId",
		`{"data":{"attestation":null}}`:                                              "it is null",
		`{"attestations":[{},{}]}`:                                                   "a list of 2 entries",
		`[{},{},{},{},{},{},{},{},{},{}]`:                                            "a list of 10 entries",
		`{"schema":"string url","data":DATA}`:                                        "schema is not a string of hex digits",
		`{"schema":UID,"data":{"url":"x"}}`:                                          "data is not a string of hex digits",
		`{"schema":UID,"data":"0x"}`:                                                 "data: it has 0 bytes",
		`{"schema":UID,"data":DATA,"Data":DATA}`:                                     `"data" in two ways`,
		`{"schema":UID,"data":DATA,"revoked":"no"}`:                                  "revoked is neither",
		`{"schema":UID,"data":DATA,"revocationTime":true}`:                           "revocationTime",
		`{"schema":UID,"data":DATA,"revocationTime":""}`:                             "revocationTime",
		`{"schema":UID,"data":DATA,"revocationTime":0.5}`:                            `revocationTime "0.5"`,
		`{"schema":UID,"data":DATA,"expirationTime":"2026-01-01"}`:                   `expirationTime "2026-01-01"`,
		`{"schema":UID,"data":DATA,"expirationTime":18446744073709551616}`:           "fits in a uint64",
	} {
		_, err := attestation.Parse(fill(file))
		if !errors.Is(err, attestation.ErrMalformed) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want ErrMalformed with %q", file, err, want)
		}
	}
}

func TestParseInvertsTheEncoding(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for length := range 130 {
		want := sample()
		want.URL = strings.Repeat("u", length%2) + strings.Repeat("é", length/2)
		want.ContentHash = fmt.Sprintf("%064x", random.Uint64())
		want.FetchedAt, want.ExpirationTime = random.Uint64(), random.Uint64()
		got, err := attestation.Parse(attesttest.Envelope(want))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Fatalf("a URL of %d bytes: error %v, diff (-want +got):\n%s", length, err, diff)
		}
	}
}

// FuzzABI checks that the decoder is strict: whatever it accepts is the one encoding of what it read.
func FuzzABI(f *testing.F) {
	seed, err := hex.DecodeString(attesttest.Data(sample())[2:])
	if err != nil {
		f.Fatal(err)
	}
	for _, data := range [][]byte{seed, seed[:191], seed[:192], append(seed, 0), slices.Concat(seed[:len(seed)-1], []byte{1})} {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		given := "0x" + hex.EncodeToString(data)
		record, err := attestation.Parse(fill(`{"schema":UID,"data":"` + given + `"}`))
		if err == nil && attesttest.Data(record) != given {
			t.Errorf("accepted %s, whose fields encode to %s", given, attesttest.Data(record))
		}
	})
}

func FuzzEnvelope(f *testing.F) {
	f.Add(attesttest.Envelope(sample()))
	f.Add(fill(`{"data":{"attestations":[{"schema":{"id":UID},"revoked":true,"expirationTime":{"hex":"0x1"},"data":DATA}]}}`))
	f.Fuzz(func(t *testing.T, file []byte) {
		_, err := attestation.Parse(file)
		if err != nil && !errors.Is(err, attestation.ErrMalformed) && !errors.Is(err, reference.ErrUnknownProcedure) {
			t.Errorf("an error of no documented kind: %v", err)
		}
	})
}
