package v1

import "unsafe"

// view returns the bytes as a string without copying them, which would be a quarter of all that a page allocates.
// The caller may change them after Canonicalize returns, so no part of the view may be left in a result.
func view(data []byte) string { return unsafe.String(unsafe.SliceData(data), len(data)) }

// bytesOf is the reverse of view, for a reader.
func bytesOf(text string) []byte { return unsafe.Slice(unsafe.StringData(text), len(text)) }
