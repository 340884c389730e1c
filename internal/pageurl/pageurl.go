// Package pageurl gives a file the URL that every command agrees on.
package pageurl

import (
	"net/url"
	"strings"
)

// Join returns the URL of a file under base, given its relative path with forward slashes.
// The base names a folder, whether or not it ends in a slash.
func Join(base, name string) string {
	return strings.TrimSuffix(base, "/") + "/" + (&url.URL{Path: name}).EscapedPath()
}
