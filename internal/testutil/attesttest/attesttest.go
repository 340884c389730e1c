// Package attesttest makes attestations for tests.
package attesttest

import (
	"fmt"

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
