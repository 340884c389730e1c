package archive

import (
	"bytes"
	"crypto"
	_ "crypto/md5" // each registers a hash that a digest can name
	_ "crypto/sha1"
	_ "crypto/sha256"
	_ "crypto/sha512"
	"encoding/base32"
	"encoding/base64"
	"encoding/hex"
	"hash/maphash"
	"strings"
)

// digest is the value of a field such as WARC-Block-Digest.
type digest struct {
	algorithm crypto.Hash // 0 if there is none, or none that we know
	sum       []byte      // nil if it is in no known encoding
}

var (
	algorithms = map[string]crypto.Hash{"md5": crypto.MD5, "sha1": crypto.SHA1, "sha256": crypto.SHA256, "sha512": crypto.SHA512}
	rawBase32  = base32.StdEncoding.WithPadding(base32.NoPadding)
	fromURL64  = strings.NewReplacer("-", "+", "_", "/")
)

func parseDigest(value string) digest {
	label, text, _ := strings.Cut(value, ":")
	d := digest{algorithm: algorithms[strings.ReplaceAll(strings.ToLower(label), "-", "")]}
	if text = strings.TrimRight(text, "="); !d.known() || text == "" {
		return digest{}
	}
	var err error
	switch size := d.algorithm.Size(); len(text) {
	case hex.EncodedLen(size):
		d.sum, err = hex.DecodeString(text)
	case rawBase32.EncodedLen(size):
		d.sum, err = rawBase32.DecodeString(strings.ToUpper(text))
	case base64.RawStdEncoding.EncodedLen(size):
		d.sum, err = base64.RawStdEncoding.DecodeString(fromURL64.Replace(text))
	}
	if err != nil {
		d.sum = nil
	}
	return d
}

func (d digest) known() bool { return d.algorithm != 0 }
func (d digest) sound() bool { return d.sum != nil }

func (d digest) matches(data []byte) bool {
	if !d.sound() {
		return false
	}
	hash := d.algorithm.New()
	hash.Write(data)
	return bytes.Equal(hash.Sum(nil), d.sum)
}

// A name stands for a record's ID or a payload's digest, in a tenth of the memory. Zero is none.
type name uint64

var nameSeed = maphash.MakeSeed()

func idOf(value string) name {
	if value = strings.Trim(value, "<>"); value == "" {
		return 0
	}
	return name(maphash.String(nameSeed, value))
}

// digestName is the same for each encoding of a digest.
func digestName(value string) name {
	if d := parseDigest(value); d.sound() {
		return name(maphash.Bytes(nameSeed, d.sum))
	}
	return idOf(value)
}
