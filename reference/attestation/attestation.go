// Package attestation decodes one of Wuzzy's EAS attestations and checks a page
// against it. It never contacts a chain, so it cannot tell whether the record is
// on one. docs/attestations.md describes the formats and the findings.
//
// The names that .ci/api.txt lists keep their meaning in every later release.
package attestation

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/canoncheck/canoncheck/internal/eas"
	"github.com/canoncheck/canoncheck/reference"
)

// Schema is the EAS schema from which reference.SchemaUID derives.
const Schema = "string url,uint8 protocolVersion,bytes32 contentHash,bytes32 rawHash,uint64 fetchedAt"

// ErrMalformed is wrapped by the error for a record that cannot be decoded.
var ErrMalformed = errors.New("malformed attestation")

// Record is a decoded attestation. Hex is lowercase, and times are Unix seconds.
type Record struct {
	SchemaUID       string `json:"schemaUid"` // with 0x
	URL             string `json:"url"`
	ProtocolVersion int    `json:"protocolVersion"`
	ContentHash     string `json:"contentHash"` // without 0x, like rawHash
	RawHash         string `json:"rawHash"`
	FetchedAt       uint64 `json:"fetchedAt,string"`

	// Revoked is nil if the envelope does not say.
	Revoked *bool `json:"revoked"`
	// ExpirationTime is zero for a record that never expires.
	ExpirationTime uint64 `json:"expirationTime,string"`
}

// Parse decodes an envelope, as explorers and the EAS SDK save it. The error
// wraps ErrMalformed, or reference.ErrUnknownProcedure if the pair of schema UID
// and protocolVersion names no procedure.
func Parse(file []byte) (Record, error) {
	envelope, err := readEnvelope(file)
	if err != nil {
		return Record{}, fmt.Errorf("%w: %w", ErrMalformed, err)
	}
	record, err := Decode(envelope.Schema, envelope.Data)
	if err != nil {
		return Record{}, err
	}
	record.Revoked, record.ExpirationTime = envelope.Revoked, envelope.ExpirationTime
	return record, nil
}

// Decode is like Parse, for the ABI data alone. A record of an unknown version
// is returned with its error, so that the caller can say which page it is about.
func Decode(schemaUID string, data []byte) (Record, error) {
	record := Record{SchemaUID: strings.ToLower(schemaUID)}
	if err := record.decodeABI(data); err != nil {
		if record.SchemaUID != reference.SchemaUID {
			// The data of another schema has other fields, and may well be sound.
			return Record{}, fmt.Errorf("%w: schema %q is not Wuzzy's", reference.ErrUnknownProcedure, record.SchemaUID)
		}
		return Record{}, fmt.Errorf("%w: data: %w", ErrMalformed, err)
	}
	_, err := reference.Lookup(record.SchemaUID, record.ProtocolVersion)
	return record, err
}

func readEnvelope(file []byte) (eas.Attestation, error) {
	found, err := eas.NewDecoder(eas.Text(bytes.NewReader(file)), nil).Only()
	if err != nil {
		return eas.Attestation{}, fmt.Errorf("it is not JSON (%w)", err)
	}
	switch entries := found.Entries; {
	case len(entries) != 1:
		return eas.Attestation{}, fmt.Errorf("it holds a list of %d entries: save one attestation alone", len(entries))
	case entries[0].Envelope == nil:
		return eas.Attestation{}, cmp.Or(entries[0].Err, errors.New("it is not a JSON object"))
	default:
		return entries[0].Envelope.Attestation()
	}
}
