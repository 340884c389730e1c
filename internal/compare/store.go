package compare

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kballard/go-shellquote"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/atomicfile"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/reference"
)

const findingFormatVersion = 1

// finding is an input on which the two sides do not agree.
type finding struct {
	name      string
	version   int // of the protocol
	original  []byte
	page      Page          // the smallest so far
	want, got adapter.Reply // for page
	kind      kind          // none if one side gave no result
	minimal   bool          // shrinking ran to its end
}

// Store saves each finding in a folder of its own, which needs nothing outside it.
type Store struct {
	Folder  string   // nothing is saved if it is empty
	Program string   // how the user calls canoncheck
	Command []string // the verifier's argv
}

// saved says where a finding went.
type saved struct{ folder, replay string }

// findingFile is finding.json.
type findingFile struct {
	FormatVersion   int              `json:"formatVersion"`
	ProtocolVersion int              `json:"protocolVersion,omitempty"` // absent for the default
	Source          string           `json:"source"`
	URL             string           `json:"url"`
	Format          reference.Format `json:"format"`
	Difference      kind             `json:"difference,omitempty"`
	Minimal         bool             `json:"minimal"`
	Reference       adapter.Reply    `json:"reference"`
	Verifier        adapter.Reply    `json:"verifier"`
	Replay          string           `json:"replay"`
}

func (s Store) save(found finding) (saved, error) {
	if s.Folder == "" {
		return saved{}, nil
	}
	folder, extension := filepath.Join(s.Folder, found.folderName()), ".html"
	if found.page.Format == reference.Markdown {
		extension = ".md"
	}
	inputPath := filepath.Join(folder, "input"+extension)
	argv, version := []string{s.Program, "compare"}, 0
	if found.version != reference.DefaultVersion {
		argv, version = append(argv, "--protocol-version", strconv.Itoa(found.version)), found.version
	}
	replay := shellquote.Join(slices.Concat(
		argv, []string{"--pages", filepath.ToSlash(inputPath), "--url", found.page.URL, "--shrink-time", "0", "--out", "", "--"}, s.Command)...)

	description, err := safetext.ReadableJSON(findingFile{
		findingFormatVersion, version, found.name, found.page.URL, found.page.Format, found.kind, found.minimal,
		withoutMarkdown(found.want), withoutMarkdown(found.got), replay,
	})
	if err == nil {
		err = os.MkdirAll(folder, 0o777)
	}
	if err == nil {
		err = atomicfile.WriteAll(
			atomicfile.File{Path: filepath.Join(folder, "original"+extension), Data: found.original},
			atomicfile.File{Path: inputPath, Data: found.page.Body},
			atomicfile.File{Path: filepath.Join(folder, "reference.txt"), Data: []byte(found.want.Markdown)},
			atomicfile.File{Path: filepath.Join(folder, "verifier.txt"), Data: []byte(found.got.Markdown)},
			atomicfile.File{Path: filepath.Join(folder, "finding.json"), Data: description},
		)
	}
	if err != nil {
		return saved{}, fmt.Errorf("saving the finding for %s: %w", found.name, err)
	}
	return saved{filepath.ToSlash(folder), replay}, nil
}

func withoutMarkdown(reply adapter.Reply) adapter.Reply {
	reply.Markdown, reply.Article = "", ""
	return reply
}

var unsafeInName = regexp.MustCompile(`[^A-Za-z0-9]+`)

// folderName ends in a digest of the input, so that shards and later runs can
// share a folder and replace only their own findings.
func (f finding) folderName() string {
	stem := strings.TrimSuffix(path.Base(f.name), path.Ext(f.name))
	if f.version != reference.DefaultVersion {
		stem = fmt.Sprintf("v%d-%s", f.version, stem)
	}
	digest := sha256.Sum256(fmt.Appendf(nil, "%q %q %s", f.name, f.page.URL, f.original))
	return strings.TrimPrefix(fmt.Sprintf("%.60s-%x", strings.Trim(unsafeInName.ReplaceAllString(stem, "-"), "-"), digest[:6]), "-")
}
