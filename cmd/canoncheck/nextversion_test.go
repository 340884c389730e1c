//go:build slow

package main

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/canoncheck/canoncheck/internal/testutil/attesttest"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/attestation"
)

const nextFeature = `Feature: Canonicalization, version 3
  Rule: thin.length
    A page of under 120 characters is thin.

    Scenario: A page of 100 characters is thin.
      When the verifier canonicalizes "thin/hundred.md"
      Then it finds the page thin

    Scenario: A page of 120 characters is hashed.
      When the verifier canonicalizes "thin/hundred-twenty.md"
      Then it gives the expected Markdown and hashes
`

// The page that version 1 hashes, and that version 3 finds thin.
const hundredPath = "vectors/canonicalize-v3/thin/hundred.md"

var hundred = strings.Repeat("word", 25) + "\n"

// startVersion3 takes the manual's steps for a version whose thin limit is 120.
// It returns the command of a second verifier that offers it: the JavaScript
// stack if that is installed, since this test must pass with Go alone.
func (p *project) startVersion3() (second []string) {
	_, manual, _ := strings.Cut(p.read("docs/maintaining.md"), "## Start the next version")
	block := func(language string) string { return strings.TrimSpace(codeBlocks(manual, language)[0]) }
	p.exits(0, "sh", "-ec", block("sh"))

	const verifier = "reference/javascript/verifier.ts"
	importLine, entry, _ := strings.Cut(block("ts"), "\n")
	p.write(verifier, importLine+"\n"+p.read(verifier))
	p.edit(verifier, `"reference/v1": v1,`, `"reference/v1": v1,`+entry)
	p.edit(procedures, "}\n  ]", "},\n"+block("json")+"\n  ]")

	p.edit("reference/v3/canonicalize.go", "thinBelow = 80", "thinBelow = 120")
	p.edit("reference/javascript/canonicalize-v3.ts", "THIN_BELOW = 80", "THIN_BELOW = 120")
	p.write("features/canonicalize-v3.feature", nextFeature)
	p.write(hundredPath, hundred)
	p.write("vectors/canonicalize-v3/thin/hundred-twenty.md", strings.Repeat("word", 30))
	p.exits(0, "make", "vectors")

	second = []string{p.path("bin/canoncheck"), "serve"}
	if p.linkStack() {
		second = []string{"reference/javascript/run"}
	}
	p.exits(0, "bin/canoncheck", append([]string{"freeze", "--"}, second...)...)
	if summary := p.exits(0, "make", "build", "gate"); !strings.Contains(summary, "freezes wuzzy/crawl as version 3") {
		p.t.Errorf("the summary does not announce the version:\n%s", summary)
	}
	return second
}

func TestNextVersionRehearsal(t *testing.T) {
	t.Parallel()
	p := copyProject(t, "git", "go", "make", "sh", "sed")
	if strings.Contains(p.read(procedures), "reference/v3") {
		t.Skip("version 3 exists already")
	}
	// The old verifier is this test's own program, which knows nothing of version 3.
	old := "canoncheck serve"
	p.exits(0, "go", "run", "./tools/speclinks") // the copy has one vector, and make vectors must not change a frozen spec
	p.freezeProtocol()
	p.exits(0, "git", "init", "--quiet")
	p.commit()
	second := strings.Join(p.startVersion3(), " ")
	t.Log("the second verifier is", second)

	hash := fmt.Sprintf("%x", sha256.Sum256([]byte(hundred)))
	for _, version := range []int{1, 2, 3} {
		record := attestation.Record{SchemaUID: reference.SchemaUID, URL: "https://example.org/a.md", ProtocolVersion: version, ContentHash: hash, RawHash: hash}
		p.write(fmt.Sprintf("record-%d.json", version), string(attesttest.Envelope(record)))
	}
	p.write("filter", `[ "$CANONCHECK_PROTOCOL_VERSION" = 3 ] && exit 3`)

	const three = " --protocol-version 3"
	for _, test := range []struct {
		args string
		code int
		want []string
	}{
		{"run", 0, []string{"crawl-experimental, version 1", "Verdict: conformant"}},
		{"run --protocol-version 2 -- " + second, 0, []string{"wuzzy/crawl, version 2", "Verdict: conformant (1 passed)"}},
		{"run" + three, 0, []string{"2 for the verdict on wuzzy/crawl, version 3", "Verdict: conformant (2 passed)"}},
		{"run" + three + " -- " + second, 0, []string{"Verdict: conformant (2 passed)"}},
		{"run" + three + " --format json", 0, []string{`"protocolVersion": 3`, `"name": "canonicalize-v3",` + "\n" + `      "optional": false`}},
		{"run" + three + " --run hundred$ --oneshot -- sh filter", 0, []string{"1 passed"}},
		{"run" + three + " --run twenty --oneshot -- sh filter", 1, []string{"run --protocol-version 3 --oneshot --run"}},
		{"run --protocol-version 4", 2, []string{"Known versions: 1, 2, 3"}},
		{"run -- " + old, 0, []string{"Verdict: conformant"}},
		{"run" + three + " -- " + old, 1, []string{"Verdict: partial", "does not offer protocol version 3"}},
		{"run" + three + " -- bin/canoncheck serve --engine stock", 1, []string{"does not offer protocol version 3"}},
		{"list" + three + " --group thin", 0, []string{"canonicalize-v3/thin/hundred "}},

		{"hash " + hundredPath, 0, []string{"contentHash  " + hash}},
		{"hash " + hundredPath + three, 3, []string{"fewer than 120 characters"}},
		{"explain " + hundredPath, 0, []string{"contentHash  " + hash}},
		{"explain canonicalize-v3/thin/hundred", 0, []string{"belongs to another version", "contentHash  " + hash}},
		{"explain thin/hundred" + three, 0, []string{"5. Thin"}},
		{"explain --json " + hundredPath + three, 0, []string{`"protocolVersion": 3`, `"thin": true`}},

		{"compare --pages " + hundredPath + " -- " + old, 0, nil},
		{"compare --pages " + hundredPath + three + " -- " + second, 0, nil},
		{"compare --random 20" + three + " -- " + second, 0, nil},
		{"compare --pages " + hundredPath + three + " -- " + old, 2, []string{"does not offer protocol version 3"}},

		{"export out-1", 0, nil},
		{"export out-3" + three, 0, nil},
		{"run --vectors out-1", 0, []string{"version 1", "Verdict: conformant"}},
		{"run --vectors out-3" + three, 0, []string{"Verdict: conformant (2 passed)"}},
		{"run --vectors out-3", 2, []string{"give --protocol-version 3"}},
		{"run --vectors out-1" + three, 2, []string{"give --protocol-version 1"}},
		{"run --vectors vectors/canonicalize-v3" + three, 0, []string{"version 3", "Verdict: partial (1 passed"}},

		{"verify --attestation record-1.json --body " + hundredPath, 0, []string{"wuzzy/crawl-experimental, version 1", "Verified"}},
		{"verify --attestation record-2.json --body " + hundredPath, 0, []string{"wuzzy/crawl, version 2", "Verified"}},
		{"verify --attestation record-3.json --body " + hundredPath, 1, []string{"wuzzy/crawl, version 3", "under 120 characters"}},
	} {
		out := p.exits(test.code, "bin/canoncheck", strings.Fields(test.args)...)
		for _, want := range test.want {
			if !strings.Contains(out, want) {
				t.Errorf("canoncheck %s: want %q in:\n%.2000s", test.args, want, out)
			}
		}
	}

	// A verifier that claims version 3 and computes version 1 shows that compare asks the reference for 3.
	p.write("liar", `while read -r line; do echo "$line" | sed 's/"protocolVersion":3/"protocolVersion":1/'; done | bin/canoncheck serve`)
	out := p.exits(1, "bin/canoncheck", strings.Fields("compare --shrink-time 0 --pages "+hundredPath+three+" -- sh liar")...)
	if !strings.Contains(out, "Only one side finds the page thin") || !strings.Contains(out, "compare --protocol-version 3 --pages") {
		t.Errorf("want a difference, and a replay under version 3:\n%s", out)
	}
}
