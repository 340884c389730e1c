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
	said standing
}

// standing is what an object, and those around it, say of the attestation within.
type standing struct {
	uid, attester  string
	revoked        *bool
	expirationTime uint64
	offChain       bool
	err            error
}

func newEnvelope(object *Object, outer *Envelope) *Envelope {
	e := &Envelope{Object: object}
	if outer != nil {
		e.said = outer.said
	}
	e.said.offChain = e.said.offChain || e.Get("isOffchain") == true || isContainer(e.Get("sig")) || isContainer(e.Get("signature"))
	e.said.err = cmp.Or(e.said.err, e.readNames(), e.readRevocation(), e.readExpiry())
	return e
}

// readNames passes over a uid or an attester that is not one, like any other unknown field.
func (e *Envelope) readNames() error {
	uid, _ := ParseUID(e.Text("uid"))
	attester, _ := ParseAddress(e.Text("attester"))
	signer, _ := ParseAddress(e.Text("signer"))
	return cmp.Or(agree(&e.said.uid, uid, "UIDs"), agree(&e.said.attester, attester, "attesters"), agree(&e.said.attester, signer, "attesters"))
}

func agree(known *string, found, what string) error {
	if found != "" && *known != "" && found != *known {
		*known = ""
		return fmt.Errorf("it names two %s", what)
	}
	*known = cmp.Or(found, *known)
	return nil
}

// readRevocation believes any field that says so, at any level.
func (e *Envelope) readRevocation() error {
	if e.Get("revocationTime") == nil && e.Get("revoked") == nil {
		return nil
	}
	at, err := e.seconds("revocationTime")
	if err != nil {
		return err
	}
	flag, ok := e.Get("revoked").(bool)
	if !ok && e.Get("revoked") != nil {
		return errors.New("revoked is neither true nor false")
	}
	e.said.revoked = new(flag || at != 0 || e.said.revoked != nil && *e.said.revoked)
	return nil
}

// readExpiry keeps the earliest.
func (e *Envelope) readExpiry() error {
	at, err := e.seconds("expirationTime")
	if at != 0 {
		e.said.expirationTime = min(at, cmp.Or(e.said.expirationTime, at))
	}
	return err
}

// isRecord reports whether the object is a record itself, and wraps none. A search result has provenance.
func (e *Envelope) isRecord() bool {
	return e.Get("schema") != nil || e.Get("schemaId") != nil || e.Get("provenance") != nil
}

// uid takes id, as GraphQL calls it, only from the innermost object: a reply has an id of its own.
func (e *Envelope) uid() string {
	id, _ := ParseUID(e.Text("id"))
	return cmp.Or(e.said.uid, id)
}

// Attestation reads the fields. The UID and the attester are set, if known, also with an error.
func (e *Envelope) Attestation() (a Attestation, err error) {
	a = Attestation{
		UID: e.uid(), Attester: e.said.attester, Revoked: e.said.revoked,
		ExpirationTime: e.said.expirationTime, OffChain: e.said.offChain,
	}
	if a.UID == hexOf(make([]byte, wordSize)) {
		if e.Text("data") == "0x" {
			return Attestation{}, ErrMissing
		}
		a.UID = ""
	}
	if a.Schema, err = e.schemaUID(); err != nil || e.said.err != nil {
		return a, cmp.Or(err, e.said.err)
	}
	if a.Data, err = hexBytes("data", e.Get("data")); err != nil {
		return a, err
	}
	if id, ok := e.identity(); ok && a.Attester != "" {
		a.pack(id)
	}
	return a, nil
}

// Withdrawal returns what the envelope says of its standing, for one that is no EAS record.
func (e *Envelope) Withdrawal() (revoked *bool, expirationTime uint64, err error) {
	return e.said.revoked, e.said.expirationTime, e.said.err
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
