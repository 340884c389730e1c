package eas

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Envelope is the object that holds an attestation's fields.
type Envelope struct {
	*Object
	Said Standing
}

// Standing is what an object, and those around it, say of the attestation within.
type Standing struct {
	UID, Attester  string
	Revoked        *bool
	ExpirationTime uint64
	OffChain       bool
	Err            error
}

// Join adds what another level says. A revocation counts at any level, and so does the earliest expiry.
func (s Standing) Join(other Standing) Standing {
	s.Err = cmp.Or(s.Err, other.Err, agree(&s.UID, other.UID, "UIDs"), agree(&s.Attester, other.Attester, "attesters"))
	s.OffChain = s.OffChain || other.OffChain
	if s.Revoked == nil || !*s.Revoked {
		s.Revoked = cmp.Or(other.Revoked, s.Revoked)
	}
	if at := other.ExpirationTime; at != 0 {
		s.ExpirationTime = min(at, cmp.Or(s.ExpirationTime, at))
	}
	return s
}

// newEnvelope passes over a uid or an attester that is not one, like any other unknown field.
func newEnvelope(object *Object, outer *Envelope) *Envelope {
	var own Standing
	own.OffChain = object.Get("isOffchain") == true || isContainer(object.Get("sig")) || isContainer(object.Get("signature"))
	own.UID, _ = ParseUID(object.Text("uid"))
	own.Attester, _ = ParseAddress(object.Text("attester"))
	signer, _ := ParseAddress(object.Text("signer"))
	var revocationErr, expiryErr error
	own.Revoked, revocationErr = object.revoked()
	own.ExpirationTime, expiryErr = object.seconds("expirationTime")
	own.Err = cmp.Or(agree(&own.Attester, signer, "attesters"), revocationErr, expiryErr)
	return outer.around(&Envelope{object, own})
}

// around returns inner with what e says of it. Either may be nil.
func (e *Envelope) around(inner *Envelope) *Envelope {
	if e == nil || inner == nil {
		return cmp.Or(inner, e)
	}
	return &Envelope{inner.Object, e.Said.Join(inner.Said)}
}

func agree(known *string, found, what string) error {
	if found != "" && *known != "" && found != *known {
		*known = ""
		return fmt.Errorf("it names two %s", what)
	}
	*known = cmp.Or(found, *known)
	return nil
}

// revoked believes either field that says so, and is nil if there is neither.
func (o *Object) revoked() (*bool, error) {
	if o.Get("revocationTime") == nil && o.Get("revoked") == nil {
		return nil, nil
	}
	at, err := o.seconds("revocationTime")
	flag, ok := o.Get("revoked").(bool)
	if err == nil && !ok && o.Get("revoked") != nil {
		err = errors.New("revoked is neither true nor false")
	}
	return new(flag || at != 0), err
}

// isRecord reports whether the object is a record itself, and wraps none. A search result has provenance.
func (e *Envelope) isRecord() bool {
	return e.Get("schema") != nil || e.Get("schemaId") != nil || e.Get("provenance") != nil
}

// uid takes id, as GraphQL calls it, only from the innermost object: a reply has an id of its own.
func (e *Envelope) uid() string {
	id, _ := ParseUID(e.Text("id"))
	return cmp.Or(e.Said.UID, id)
}

// Attestation reads the fields. The UID and the attester are set, if known, also with an error.
func (e *Envelope) Attestation() (a Attestation, err error) {
	a = Attestation{
		UID: e.uid(), Attester: e.Said.Attester, Revoked: e.Said.Revoked,
		ExpirationTime: e.Said.ExpirationTime, OffChain: e.Said.OffChain,
	}
	if a.UID == hexOf(make([]byte, wordSize)) {
		if e.Text("data") == "0x" {
			return Attestation{}, ErrMissing
		}
		a.UID = ""
	}
	if a.Schema, err = e.schemaUID(); err != nil || e.Said.Err != nil {
		return a, cmp.Or(err, e.Said.Err)
	}
	if a.Data, err = hexBytes("data", e.Get("data")); err != nil {
		return a, err
	}
	if id, ok := e.identity(); ok && a.Attester != "" {
		a.pack(id)
	}
	return a, nil
}

func (e *Envelope) identity() (id identity, complete bool) {
	id.recipient, _ = hexBytes("recipient", e.Get("recipient"))
	id.refUID, _ = hexBytes("refUID", e.Get("refUID"))
	id.time, _ = e.seconds("time")
	id.revocable, complete = e.Get("revocable").(bool)
	return id, complete && len(id.recipient) == addressSize && len(id.refUID) == wordSize && id.time != 0 && e.Get("expirationTime") != nil
}

func (e *Envelope) schemaUID() (string, error) {
	var uid string
	for _, name := range []string{"schemaId", "schema"} {
		value := e.Get(name)
		if object, ok := value.(*Object); ok { // GraphQL's schema { id }
			if object.Ambiguity != nil {
				return "", object.Ambiguity
			}
			value = object.Get("id")
		}
		if value == nil {
			continue
		}
		raw, err := hexBytes(name, value)
		if err != nil {
			return "", err
		}
		if len(raw) != wordSize {
			return "", fmt.Errorf("%s has %d bytes, and a UID has %d", name, len(raw), wordSize)
		}
		if uid = cmp.Or(uid, hexOf(raw)); uid != hexOf(raw) {
			return "", errors.New("schema and schemaId disagree")
		}
	}
	if uid == "" {
		return "", errors.New("it has neither schema nor schemaId")
	}
	return uid, nil
}

// seconds reads a uint64, which JavaScript programs save in several ways. An absent one is zero.
func (o *Object) seconds(name string) (uint64, error) {
	var text string
	switch value := o.Get(name).(type) {
	case nil:
		return 0, nil
	case json.Number:
		text = strings.TrimSuffix(value.String(), ".0") // as a program that holds it in a float writes it
	case string:
		text = value
	case *Object: // the BigNumber of ethers 5
		if value.Ambiguity != nil {
			return 0, value.Ambiguity
		}
		text = value.Text("hex")
	}
	base := 10
	digits, isHex := Cut0x(text)
	if isHex {
		base = 16
	}
	seconds, err := strconv.ParseUint(digits, base, 64)
	if err != nil {
		return 0, fmt.Errorf("%s %.80q is not a whole number of Unix seconds that fits in a uint64", name, text)
	}
	return seconds, nil
}
