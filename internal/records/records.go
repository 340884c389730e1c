// Package records reads Wuzzy's attestations from files, in the forms that users
// have them in. Its subpackage chain reads them from a node.
package records

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unique"

	"github.com/canoncheck/canoncheck/internal/eas"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/attestation"
)

// Basis is what vouches for a record's fields.
type Basis string

// The bases, the strongest first.
const (
	OnChain      Basis = "chain"         // a node gave it
	OwnUID       Basis = "uid"           // a file gave it, and its fields hash to its UID
	File         Basis = "file"          // a file gave it, with too few fields to check
	OffChain     Basis = "off-chain"     // a file gave it, with a signature that is not checked
	SearchResult Basis = "search-result" // Wuzzy's API gave it, without an attester
)

// ErrOnlyUID is the problem of a record that a chain has yet to fill in.
var ErrOnlyUID = errors.New("there is only its UID: name the chain that holds it, with --chain or --rpc")

// Record is one attestation, as far as it could be read.
type Record struct {
	attestation.Record
	UID, Attester string // each empty if not known
	Basis         Basis
	Origin        string  // the file and the place in it, if a file chose the record
	Block         *uint64 // set if a listing chose it
	// Problem says why the record cannot be judged.
	Problem error
	// Disagrees says that the file gave another URL or hash for this UID than the chain does.
	Disagrees bool
}

func malformed(err error) error { return fmt.Errorf("%w: %w", attestation.ErrMalformed, err) }

// shared returns one copy of a text that most records repeat.
func shared(text string) string { return unique.Make(text).Value() }

// Of decodes the data of an attestation, and checks the whole against its UID.
func Of(a eas.Attestation) Record {
	r := Record{UID: a.UID, Attester: shared(a.Attester), Basis: File}
	r.Record, r.Problem = attestation.Decode(shared(a.Schema), a.Data)
	r.Revoked, r.ExpirationTime = a.Revoked, a.ExpirationTime
	switch checked, err := a.CheckUID(); {
	case err != nil:
		r.Problem = malformed(err)
	case checked:
		r.Basis = OwnUID
	case a.OffChain:
		r.Basis = OffChain
	}
	return r
}

func ofEntry(entry eas.Entry) Record {
	switch {
	case entry.Kept != nil:
		return entry.Kept.(*Record).within(entry.Envelope)
	case entry.Err != nil:
		return Record{Problem: malformed(entry.Err)}
	case entry.Envelope == nil:
		return ofText(entry.Text)
	}
	e := entry.Envelope
	if provenance, ok := e.Get("provenance").(*eas.Object); ok && e.Get("schema") == nil && e.Get("schemaId") == nil {
		return ofSearchResult(e, provenance)
	}
	if uid, ok := eas.ParseUID(e.Text("data")); ok && e.Get("topics") != nil { // a log of eth_getLogs
		return Record{UID: uid, Problem: ErrOnlyUID}
	}
	a, err := e.Attestation()
	switch {
	case err == nil:
		return Of(a)
	case a.UID != "" && e.Get("data") == nil:
		return Record{UID: a.UID, Attester: a.Attester, Problem: ErrOnlyUID}
	}
	return Record{UID: a.UID, Attester: a.Attester, Problem: malformed(err)}
}

// within adds what the object around a record's list says of it.
func (r Record) within(outer *eas.Envelope) Record {
	if outer == nil {
		return r
	}
	said := outer.Said.Join(eas.Standing{UID: r.UID, Attester: r.Attester, Revoked: r.Revoked, ExpirationTime: r.ExpirationTime})
	r.Attester, r.Revoked, r.ExpirationTime = said.Attester, said.Revoked, said.ExpirationTime
	if said.Err != nil {
		r.Problem = malformed(said.Err)
	}
	return r
}

// isRecord is false for an entry that is neither a record of some schema nor a UID.
func (r Record) isRecord() bool {
	return r.UID != "" || !errors.Is(r.Problem, attestation.ErrMalformed)
}

var errUnknownText = errors.New("it is not JSON, a UID, an explorer's URL or the hex of a call's result")

func ofText(text string) Record {
	if uid, ok := eas.ParseUID(text); ok {
		return Record{UID: uid, Problem: ErrOnlyUID}
	}
	if _, isHex := eas.Cut0x(text); !isHex {
		if uid, _, ok := ParseExplorerURL(text); ok {
			return Record{UID: uid, Problem: ErrOnlyUID}
		}
		return Record{Problem: malformed(errUnknownText)}
	}
	a, err := eas.DecodeCall(text)
	if err != nil {
		return Record{Problem: malformed(err)}
	}
	return Of(a)
}

// ParseExplorerURL reads the address of an on-chain attestation's page on an explorer.
func ParseExplorerURL(text string) (uid, host string, ok bool) {
	text = strings.TrimSpace(text)
	if !strings.Contains(text, "://") {
		text = "https://" + text
	}
	parsed, err := url.Parse(text)
	if err != nil {
		return "", "", false
	}
	last, ok := strings.CutPrefix(strings.ToLower(strings.TrimSuffix(parsed.Path, "/")), "/attestation/view/")
	if ok {
		uid, ok = eas.ParseUID(last)
	}
	return uid, strings.ToLower(parsed.Hostname()), ok
}

// ofSearchResult reads a result of Wuzzy's API. It has no schema, so its identifier names the procedure.
func ofSearchResult(result *eas.Envelope, provenance *eas.Object) Record {
	r := Record{Basis: SearchResult}
	if provenance.Ambiguity != nil {
		r.Problem = malformed(provenance.Ambiguity)
		return r
	}
	linked, _, _ := ParseExplorerURL(provenance.Text("attestationUrl"))
	uid, isUID := eas.ParseUID(provenance.Text("attestationUid"))
	r.UID, r.URL = cmp.Or(uid, linked), result.Text("url")
	if at, err := time.Parse(time.RFC3339, provenance.Text("fetchedAt")); err == nil {
		r.FetchedAt = uint64(max(at.Unix(), 0))
	}
	hash, isHash := eas.ParseUID(provenance.Text("contentHash"))
	r.ContentHash = strings.TrimPrefix(hash, "0x")
	rawHash, isRawHash := eas.ParseUID(provenance.Text("rawHash"))
	r.RawHash = strings.TrimPrefix(rawHash, "0x")
	number, _ := provenance.Get("protocolVersion").(json.Number)
	version, versionErr := strconv.Atoi(cmp.Or(strings.TrimSuffix(number.String(), ".0"), provenance.Text("protocolVersion")))
	procedure, unknown := reference.ForVersion(version)
	r.SchemaUID, r.ProtocolVersion = procedure.SchemaUID, version

	switch r.Revoked, r.ExpirationTime = result.Said.Revoked, result.Said.ExpirationTime; {
	case result.Said.Err != nil:
		r.Problem = malformed(result.Said.Err)
	case !isRawHash && provenance.Get("rawHash") != nil && provenance.Get("rawHash") != "":
		r.Problem = malformed(errors.New("the search result's rawHash is neither 32 bytes of hex nor null"))
	case !isUID && provenance.Get("attestationUid") != nil:
		r.Problem = malformed(errors.New("the search result's attestationUid is neither a UID nor null"))
	case r.URL == "" || !isHash || versionErr != nil:
		r.Problem = malformed(errors.New("a search result needs a url, a contentHash of 32 bytes and a protocolVersion"))
	case unknown != nil || procedure.Identifier != provenance.Text("protocol"):
		r.Problem = fmt.Errorf("%w: protocol %.80q, protocolVersion %d", reference.ErrUnknownProcedure, provenance.Text("protocol"), version)
	}
	return r
}
