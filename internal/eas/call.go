package eas

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// ErrNoContract is the answer of an address without code.
var ErrNoContract = errors.New(`the result is an empty "0x": there is no EAS contract at the address that was called`)

// The words of the result of getAttestation.
const (
	wordStructOffset = iota
	wordUID
	wordSchema
	wordTime
	wordExpirationTime
	wordRevocationTime
	wordRefUID
	wordRecipient
	wordAttester
	wordRevocable
	wordDataOffset
	wordDataLength
	wordData
)

// wordWidths gives the bytes that a word's type may use, where that is not all of them.
var wordWidths = [wordData]int{
	wordStructOffset: 8, wordTime: 8, wordExpirationTime: 8, wordRevocationTime: 8,
	wordRecipient: addressSize, wordAttester: addressSize, wordRevocable: 1, wordDataOffset: 8, wordDataLength: 8,
}

// DecodeCall reads the hex that the contract's getAttestation returns, in the one encoding that it writes.
func DecodeCall(result string) (Attestation, error) {
	raw, err := hexBytes("the result", result)
	switch {
	case err != nil:
		return Attestation{}, err
	case len(raw) == 0:
		return Attestation{}, ErrNoContract
	case len(raw) < wordData*wordSize:
		return Attestation{}, fmt.Errorf("it has %d bytes of hex, but a UID has %d, and a result of getAttestation at least %d",
			len(raw), wordSize, wordData*wordSize)
	}
	word := func(index int) []byte { return raw[index*wordSize:][:wordSize] }
	number := func(index int) uint64 { return binary.BigEndian.Uint64(word(index)[wordSize-8:]) }
	address := func(index int) []byte { return word(index)[wordSize-addressSize:] }
	for index, width := range wordWidths {
		if width > 0 && !allZero(word(index)[:wordSize-width]) {
			return Attestation{}, fmt.Errorf("word %d of the result is too large for its field", index)
		}
	}
	tail, length := raw[wordData*wordSize:], number(wordDataLength)
	switch {
	case number(wordStructOffset) != wordSize || number(wordDataOffset) != (wordDataLength-wordUID)*wordSize || number(wordRevocable) > 1:
		return Attestation{}, errors.New("it is not laid out as a result of getAttestation")
	case length > uint64(len(tail)) || len(tail)%wordSize != 0:
		return Attestation{}, errors.New("the result is cut off")
	case len(tail[length:]) >= wordSize || !allZero(tail[length:]):
		return Attestation{}, errors.New("the result goes on after its data")
	case allZero(word(wordUID)):
		return Attestation{}, ErrMissing
	}
	a := Attestation{
		UID: hexOf(word(wordUID)), Schema: hexOf(word(wordSchema)), Attester: hexOf(address(wordAttester)),
		Revoked: new(number(wordRevocationTime) != 0), ExpirationTime: number(wordExpirationTime), Data: tail[:length],
	}
	a.pack(identity{address(wordRecipient), word(wordRefUID), number(wordTime), number(wordRevocable) == 1})
	return a, nil
}
