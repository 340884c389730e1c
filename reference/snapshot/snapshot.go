// Package snapshot keeps HTTP responses without changing a byte, in the record
// format of Traverse. docs/snapshots.md describes the format.
//
// The names that .ci/api.txt lists keep their meaning, and a stored record opens, in every later release.
package snapshot

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"unicode/utf8"
)

// Kind is what a response was taken to be. A record calls it contentType.
type Kind string

// The kinds that Traverse defines. A record may name another.
const (
	HTML       Kind = "html"
	Text       Kind = "text"
	Transcript Kind = "transcript"
	PDF        Kind = "pdf"
	PNG        Kind = "png"
	JPEG       Kind = "jpeg"
)

func (k Kind) binary() bool  { return k == PDF || k == PNG || k == JPEG }
func (k Kind) textual() bool { return k == HTML || k == Text || k == Transcript }

// The reasons why a snapshot is not loaded or stored. Errors wrap them.
var (
	ErrMalformed    = errors.New("malformed snapshot")
	ErrHashMismatch = errors.New("corrupt snapshot")
	ErrNewerVersion = errors.New("snapshot from a newer release")
)

// Snapshot is one response. It has one of three shapes: binary (BodyBytes), text
// with bytes (TextBytes and Body), or text without bytes (Body alone).
type Snapshot struct {
	SourceID  string
	URL       string // after redirects
	FetchedAt string // ISO 8601, as the record spells it
	Status    int
	Kind      Kind

	// Body is the text, for reading only. It is empty in a binary snapshot.
	Body string
	// BodyBytes marks a binary snapshot by being non-nil, also for an empty file.
	BodyBytes []byte
	// TextBytes is what Body was decoded from, or nil if that is not known.
	TextBytes []byte
	// DeclaredCharset is the label that TextBytes came with, if any.
	DeclaredCharset *string
	// BodyHash is the hex SHA-256 of the bytes or, where there are none, of Body.
	BodyHash string

	// ContentTypeHeader is nil if it was not recorded, and empty if none was sent.
	ContentTypeHeader *string
	// Extra holds the record's other fields, such as redirects and etag.
	Extra map[string]json.RawMessage
}

// Bytes returns the bytes that were served, and whether the snapshot has them.
func (s Snapshot) Bytes() ([]byte, bool) {
	if s.BodyBytes != nil {
		return s.BodyBytes, true
	}
	return s.TextBytes, s.TextBytes != nil
}

func (s Snapshot) hash() string {
	if served, ok := s.Bytes(); ok {
		return sha256Hex(served)
	}
	return sha256Hex([]byte(s.Body))
}

// check reports why s would not come back from a store as it is.
func (s Snapshot) check() error {
	switch {
	case s.BodyBytes != nil && s.TextBytes != nil:
		return malformed("it has both binary bytes and text bytes")
	case s.BodyBytes != nil && s.Body != "":
		return malformed("it has both binary bytes and a body")
	case s.BodyBytes != nil && s.Kind.textual():
		return malformed("%s is never binary", s.Kind)
	case s.TextBytes != nil && s.Kind.binary():
		return malformed("%s is never text with bytes", s.Kind)
	case s.TextBytes == nil && s.DeclaredCharset != nil:
		return malformed("it has a declared charset but no text bytes")
	case !utf8.ValidString(s.SourceID) || !utf8.ValidString(s.URL) || !utf8.ValidString(s.Body):
		return malformed("its source ID, URL or body is not UTF-8")
	}
	if hash := s.hash(); hash != s.BodyHash {
		return fmt.Errorf("%w: its body hashes to %s, and its bodyHash is %.80q", ErrHashMismatch, hash, s.BodyHash)
	}
	return nil
}

// clone returns a copy that shares no mutable memory with s.
func (s Snapshot) clone() Snapshot {
	s.BodyBytes, s.TextBytes = bytes.Clone(s.BodyBytes), bytes.Clone(s.TextBytes)
	if s.DeclaredCharset != nil {
		s.DeclaredCharset = new(*s.DeclaredCharset)
	}
	if s.ContentTypeHeader != nil {
		s.ContentTypeHeader = new(*s.ContentTypeHeader)
	}
	s.Extra = maps.Clone(s.Extra)
	for name, value := range s.Extra {
		s.Extra[name] = bytes.Clone(value)
	}
	return s
}

func malformed(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrMalformed, fmt.Sprintf(format, args...))
}

func sha256Hex(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
