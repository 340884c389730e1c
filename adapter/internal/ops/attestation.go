package ops

import (
	"encoding/json"
	"time"

	"github.com/canoncheck/canoncheck/reference/attestation"
	"github.com/canoncheck/canoncheck/reference/snapshot"
)

type decodeParams struct {
	Envelope json.RawMessage
}

func decodeAttestation(params decodeParams) (any, error) { return attestation.Parse(params.Envelope) }

type verifyParams struct {
	Envelope json.RawMessage
	Now      int64

	// The page is either of these two, or Snapshot.
	Body              []byte
	ContentTypeHeader string
	Snapshot          json.RawMessage
}

func verifyAttestation(params verifyParams) (any, error) {
	record, err := attestation.Parse(params.Envelope)
	if err != nil {
		return nil, err
	}
	page := attestation.Page{Body: params.Body, Format: attestation.FormatOf(params.ContentTypeHeader)}
	if params.Snapshot != nil {
		s, err := snapshot.Parse(params.Snapshot)
		if err != nil {
			return nil, err
		}
		page = attestation.PageOf(s)
	}
	result, err := record.Verify(page, time.Unix(params.Now, 0))
	// The canonicalize op judges hashes. This one judges what is made of them.
	result.ContentHash, result.RawHash = "", ""
	return result, err
}
