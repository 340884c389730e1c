package pagefile

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/canoncheck/canoncheck/reference"
)

func TestFormat(t *testing.T) {
	for _, c := range []struct {
		flag, name, url string
		want            reference.Format // empty for an error
	}{
		{"", "a.HTM", "", reference.HTML},
		{"", "a.html.md", "https://example.org/a.html", reference.Markdown},
		{"MD", "a.html", "", reference.Markdown},
		{"", Stdin, "https://example.org/a.html?b.md", reference.HTML},
		{"", Stdin, "https://example.md", ""},
		{"", "a.txt", "https://example.org/a.html", ""},
		{"pdf", "a.html", "", ""},
	} {
		if got, err := Format(c.flag, c.name, c.url); got != c.want || (err == nil) != (c.want != "") {
			t.Errorf("Format(%q, %q, %q) = %q, %v; want %q", c.flag, c.name, c.url, got, err, c.want)
		}
	}
}

func TestReadStopsAtTheLimit(t *testing.T) {
	large := make([]byte, reference.MaxBody+100)
	if body, err := Read(Stdin, bytes.NewReader(large[:reference.MaxBody])); err != nil || len(body) != reference.MaxBody {
		t.Errorf("a body at the limit gave %d bytes, %v", len(body), err)
	}
	stdin := bytes.NewReader(large)
	if _, err := Read(Stdin, stdin); !errors.Is(err, reference.ErrLimit) || stdin.Len() == 0 {
		t.Errorf("a body over the limit gave %v, with %d bytes unread", err, stdin.Len())
	}
	path := filepath.Join(t.TempDir(), "large.html")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, reference.MaxBody+1)); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(path, nil); !errors.Is(err, reference.ErrLimit) {
		t.Errorf("a file over the limit gave %v", err)
	}
}
