package attestation

import (
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"slices"
	"unicode/utf8"
)

const wordSize = 32

// The words of the encoding: one for each field of Schema, then the URL's length and text.
const (
	wordURLOffset = iota
	wordProtocolVersion
	wordContentHash
	wordRawHash
	wordFetchedAt
	wordURLLength
	wordURLText
)

// decodeABI accepts only the one encoding that an ABI encoder writes, so that no
// two decoders can read different values in data that it accepts.
func (r *Record) decodeABI(data []byte) error {
	if len(data) < wordURLText*wordSize {
		return fmt.Errorf("it has %d bytes, and the five fields need at least %d", len(data), wordURLText*wordSize)
	}
	word := func(index int) []byte { return data[index*wordSize:][:wordSize] }
	tail := data[wordURLText*wordSize:]

	if offset, ok := uint64Of(word(wordURLOffset)); !ok || offset != wordURLLength*wordSize {
		return fmt.Errorf("the offset of url is not %d", wordURLLength*wordSize)
	}
	version, ok := uint64Of(word(wordProtocolVersion))
	if !ok || version > math.MaxUint8 {
		return errors.New("protocolVersion does not fit in a uint8")
	}
	fetchedAt, ok := uint64Of(word(wordFetchedAt))
	if !ok {
		return errors.New("fetchedAt does not fit in a uint64")
	}
	length, ok := uint64Of(word(wordURLLength))
	if !ok || length > uint64(len(tail)) {
		return errors.New("url runs past the end")
	}
	url, padding := tail[:length], tail[length:]
	switch want := (wordSize - len(url)%wordSize) % wordSize; {
	case len(padding) != want:
		return fmt.Errorf("%d bytes follow url, and its padding takes %d", len(padding), want)
	case !allZero(padding):
		return errors.New("the padding of url is not zero")
	case !utf8.Valid(url):
		return errors.New("url is not UTF-8")
	}

	r.URL, r.ProtocolVersion, r.FetchedAt = string(url), int(version), fetchedAt
	r.ContentHash, r.RawHash = hex.EncodeToString(word(wordContentHash)), hex.EncodeToString(word(wordRawHash))
	return nil
}

func uint64Of(word []byte) (value uint64, fits bool) {
	const high = wordSize - 8
	return binary.BigEndian.Uint64(word[high:]), allZero(word[:high])
}

func allZero(data []byte) bool {
	return !slices.ContainsFunc(data, func(b byte) bool { return b != 0 })
}
