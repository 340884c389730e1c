package realpages

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/reference"
)

func TestPagesAreJudgedByTheManifest(t *testing.T) {
	text := strings.Repeat("word", 20)
	sum := func(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }
	folder := t.TempDir()
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write("a.html", text)
	write("b.html", text)
	write("c.html", "short")
	write("urls.tsv", "b.html\thttps://example.net/b/\r\n")
	write("list", fmt.Sprintf("# name\r\na.html\ts\t%s\t%s\r\n\r\nb.html\ts\t%[1]s\tthin\r\nc.html\ts\t%[3]s\tthin\r\n", sum(text), sum(text+"\n"), sum("short")))

	procedure, err := reference.ForVersion(reference.DefaultVersion)
	if err != nil {
		t.Fatal(err)
	}
	pages, err := Read(filepath.Join(folder, "list"), folder)
	if err != nil {
		t.Fatal(err)
	}
	if a, b := pages[0], pages[1]; a.URL != "https://example.org/docs/a.html" || a.Newer || b.URL != "https://example.net/b/" || !b.Newer {
		t.Errorf("the URLs are %q and %q", a.URL, b.URL)
	}
	if wrong, err := Wrong(t.Context(), adapter.Reference(), procedure, pages); err != nil || !slices.Equal(wrong, []string{"b.html"}) {
		t.Errorf("got %v, %v", wrong, err)
	}
	write("c.html", "other")
	if _, err := Read(filepath.Join(folder, "list"), folder); err == nil || !strings.Contains(err.Error(), "SHA-256 differs") {
		t.Errorf("a changed page gives %v", err)
	}
}
