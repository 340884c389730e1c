package safetext

import (
	"encoding/json"
	"fmt"
	"regexp"
	"unicode/utf8"
)

// terminalControls act on a terminal, and encoding/json leaves them as they are.
var terminalControls = regexp.MustCompile(`[\x{7F}-\x{9F}\x{202A}-\x{202E}\x{2066}-\x{2069}]`)

// JSON returns a value as indented JSON that is safe to print, with a final line feed.
func JSON(value any) ([]byte, error) {
	data, err := json.MarshalIndent(value, "", "  ")
	return terminalControls.ReplaceAllFunc(append(data, '\n'), func(control []byte) []byte {
		char, _ := utf8.DecodeRune(control)
		return fmt.Appendf(nil, `\u%04x`, char)
	}), err
}
