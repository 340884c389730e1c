package safetext

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"unicode/utf8"
)

// terminalControls act on a terminal, and encoding/json leaves them as they are.
var terminalControls = regexp.MustCompile(`[\x{7F}-\x{9F}\x{202A}-\x{202E}\x{2066}-\x{2069}]`)

// JSON returns a value as indented JSON that is safe to print, with a final line feed.
func JSON(value any) ([]byte, error) {
	data, err := json.MarshalIndent(value, "", "  ")
	return escapeControls(append(data, '\n')), err
}

// ReadableJSON is JSON without the escapes of <, > and &, for a value that quotes markup.
func ReadableJSON(value any) ([]byte, error) {
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	err := encoder.Encode(value)
	return escapeControls(data.Bytes()), err
}

func escapeControls(data []byte) []byte {
	if !slices.ContainsFunc(data, func(b byte) bool { return b == 0x7F || b == 0xC2 || b == 0xE2 }) {
		return data // no control starts with another byte, and the pattern is slow on a long report
	}
	return terminalControls.ReplaceAllFunc(data, func(control []byte) []byte {
		char, _ := utf8.DecodeRune(control)
		return fmt.Appendf(nil, `\u%04x`, char)
	})
}
