// Package eas reads attestations of the Ethereum Attestation Service, as its
// contract returns them and as tools save them. It does not look into their data.
package eas

import (
	"encoding"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/crypto/sha3"
)

const (
	wordSize    = 32
	addressSize = 20
)

// ErrMissing is the contract's answer for a UID that it does not hold.
var ErrMissing = errors.New("it is the empty record that EAS gives for a UID which is not on the chain")

// Attestation is what a source says of one attestation. Hex is lowercase, with 0x.
type Attestation struct {
	UID, Attester  string // each empty if the source does not say
	Schema         string
	Revoked        *bool // nil if the source does not say
	ExpirationTime uint64
	Data           []byte
	OffChain       bool

	// packed is what the UID is the hash of, less the bump. It is nil if a part of that is not known.
	packed []byte
}

// identity holds the fields that go into a UID and play no other part here.
type identity struct {
	recipient, refUID []byte
	time              uint64
	revocable         bool
}

func (a *Attestation) pack(id identity) {
	schema, _ := hex.DecodeString(a.Schema[2:]) // we wrote both
	attester, _ := hex.DecodeString(a.Attester[2:])
	packed := slices.Concat(schema, id.recipient, attester)
	packed = binary.BigEndian.AppendUint64(packed, id.time)
	packed = binary.BigEndian.AppendUint64(packed, a.ExpirationTime)
	revocable := []byte{0}
	if id.revocable {
		revocable[0] = 1
	}
	a.packed = slices.Concat(packed, revocable, id.refUID, a.Data)
}

// maxBump bounds the search for the number that EAS adds to tell equal attestations
// of one second apart. A block has gas for fewer than that.
const maxBump = 1024

// CheckUID fails if the fields do not give the UID. Only a full on-chain record can be checked.
func (a Attestation) CheckUID() (checked bool, err error) {
	if a.packed == nil || a.UID == "" || a.OffChain {
		return false, nil
	}
	keccak := sha3.NewLegacyKeccak256()
	keccak.Write(a.packed)
	// Each try starts from this state, so that long data is hashed once.
	state, err := keccak.(encoding.BinaryMarshaler).MarshalBinary()
	for bump := uint32(0); bump < maxBump && err == nil; bump++ {
		keccak.Write(binary.BigEndian.AppendUint32(nil, bump))
		if hexOf(keccak.Sum(nil)) == a.UID {
			return true, nil
		}
		err = keccak.(encoding.BinaryUnmarshaler).UnmarshalBinary(state)
	}
	return true, errors.Join(errors.New("its fields do not hash to its UID, so one of them was altered"), err)
}

// ParseUID reads a UID in either case, with or without 0x.
func ParseUID(text string) (uid string, ok bool) { return parseHex(text, wordSize) }

// ParseAddress is like ParseUID, for an address.
func ParseAddress(text string) (address string, ok bool) { return parseHex(text, addressSize) }

func parseHex(text string, size int) (string, bool) {
	digits, _ := Cut0x(text)
	if len(digits) != 2*size {
		return "", false
	}
	data, err := hex.DecodeString(digits)
	if err != nil {
		return "", false
	}
	return hexOf(data), true
}

// Cut0x returns text without the space around it and the prefix of hex, and whether it had that.
func Cut0x(text string) (digits string, found bool) {
	if text = strings.TrimSpace(text); len(text) >= 2 && strings.EqualFold(text[:2], "0x") {
		return text[2:], true
	}
	return text, false
}

func hexOf(data []byte) string { return "0x" + hex.EncodeToString(data) }

func hexBytes(name string, value any) ([]byte, error) {
	if value == nil {
		return nil, fmt.Errorf("it has no %s", name)
	}
	text, _ := value.(string)
	digits, ok := Cut0x(text)
	if !ok {
		return nil, fmt.Errorf("%s is not a string of hex digits that starts with 0x", name)
	}
	data, err := hex.DecodeString(digits)
	if err != nil {
		return nil, fmt.Errorf("%s is not hex (%w)", name, err)
	}
	return data, nil
}

func allZero(data []byte) bool {
	return !slices.ContainsFunc(data, func(b byte) bool { return b != 0 })
}
