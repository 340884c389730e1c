// Package attesttest makes attestations for tests.
package attesttest

import (
	"encoding/hex"
	"fmt"

	"golang.org/x/crypto/sha3"

	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/attestation"
)

// Data returns the ABI encoding of a record, as hex after 0x.
func Data(r attestation.Record) string {
	const urlOffset = 160
	padded := append([]byte(r.URL), make([]byte, -len(r.URL)&31)...)
	return fmt.Sprintf("0x%064x%064x%s%s%064x%064x%x",
		urlOffset, r.ProtocolVersion, r.ContentHash, r.RawHash, r.FetchedAt, len(r.URL), padded)
}

// Envelope returns a record as the EAS SDK saves one that is not revoked.
func Envelope(r attestation.Record) []byte {
	return fmt.Appendf(nil, `{"schema":%q,"revocationTime":0,"expirationTime":%d,"data":%q}`, r.SchemaUID, r.ExpirationTime, Data(r))
}

// Honest returns the record that the reference makes of a page.
func Honest(url string, body []byte, format reference.Format) attestation.Record {
	procedure, err := reference.ForVersion(reference.DefaultVersion)
	if err != nil {
		panic(err)
	}
	result, err := procedure.Run(body, url, format)
	if err != nil || result.Thin {
		panic(fmt.Sprintf("%s has no contentHash: %v", url, err))
	}
	return Of(url, result)
}

// Of returns the record of a result of the default procedure.
func Of(url string, result reference.Result) attestation.Record {
	return attestation.Record{
		SchemaUID: reference.SchemaUID, URL: url, ProtocolVersion: reference.DefaultVersion,
		ContentHash: result.ContentHash, RawHash: result.RawHash, FetchedAt: Time,
	}
}

// Time is when every record here was fetched and attested: the start of 2026.
const Time = 1767225600

// Attester is the address that makes every record here.
const Attester = "0x00000000000000000000000000000000000a11ce"

// OnChain returns the UID that EAS would give a record, and its result for that UID.
func OnChain(r attestation.Record, bump uint32) (uid, result string) {
	data := Data(r)[2:]
	packed, _ := hex.DecodeString(fmt.Sprintf("%s%040x%s%016x%016x01%064x%s%08x", r.SchemaUID[2:], 0, Attester[2:], Time, r.ExpirationTime, 0, data, bump))
	keccak := sha3.NewLegacyKeccak256()
	keccak.Write(packed)
	uid = fmt.Sprintf("%#x", keccak.Sum(nil))
	return uid, fmt.Sprintf("0x%064x%s%s%064x%064x%0192x%064s%064x%064x%064x%s",
		0x20, uid[2:], r.SchemaUID[2:], Time, r.ExpirationTime, 0, Attester[2:], 1, 0x140, len(data)/2, data)
}

// Page returns an HTML page that is long enough to be attested.
func Page(subject string) []byte {
	return fmt.Appendf(nil, "<!doctype html>\n<title>%s</title>\n<p>%[1]s: high water comes about fifty minutes later each day,\n"+
		"so read the <a href=\"dates\">date</a> before you read the time.</p>\n", subject)
}
