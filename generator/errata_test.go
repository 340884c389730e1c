//go:build slow

package generator

import (
	"errors"
	"testing"
)

const erratum = "Faulty. " + sentence

func (r repo) editModule() { r.write("reference/v1/v1.go", "package v1 // mended\n") }

func (r repo) writeErratum(input string) {
	r.write("vectors/errata-v1/fault.md", input)
	r.write("features/errata-v1.feature", `Feature: Errata
  Scenario: The reference lost a word.
    When the verifier canonicalizes "fault.md"
    Then it gives the expected Markdown and hashes
`)
}

func (r repo) mend() {
	r.editModule()
	r.writeErratum(erratum)
	r.refreeze()
}

func TestAnErratumOpensTheFrozenModule(t *testing.T) {
	r := frozenProtocol(t)
	r.mend()
	gatePasses(r, says("The frozen module reference/v1 was mended", "reference/v1/v1.go", "| `errata-v1/fault` | The reference lost a word. |"))

	r.commit()
	r.stack = fake{err: errors.New("not installed")}
	gatePasses(r, nil) // only a new erratum needs the stack
	r.refuses(func() error { return r.Thaw(r.t.Context(), "why", "errata-v1/fault") }, "nothing thaws")
}

func TestAnErratumOpensNothingElse(t *testing.T) {
	const closed = "reference/v1/v1.go was changed"
	each(t, frozenProtocol(t), []scenario{
		{"none", repo.editModule, says(closed, "add an erratum to features/errata-v1.feature")},
		{"not frozen", func(r repo) { r.editModule(); r.writeErratum(erratum); r.generate() }, says(closed, "1 draft left unfrozen")},
		{"used already", func(r repo) { r.mend(); r.commit(); r.write("reference/v1/v1.go", "") }, says(closed)},
		{"a copy of a vector", func(r repo) { r.editModule(); r.writeErratum("Far. " + sentence); r.refreeze() }, says(closed, "the input and the result of links/far")},
		{"not confirmed", func(r repo) { r.mend(); r.stack = fake{prefix: "# "} }, says(closed, "errata-v1/fault: the two references differ")},
		{"of another version", func(r repo) { r.addVersion3(); r.commit(); r.mend(); r.write("reference/v3/v3.go", "") }, says("v3.go was changed")},
		{"a vector moves", func(r repo) { r.mend(); r.reference = fake{prefix: "# "}; r.stack = r.reference }, says("text/page is frozen, and the reference now gives")},
		{"the spec", func(r repo) { r.mend(); r.write("docs/spec/v1/text.md", "") }, says("text.md was changed")},
		{"the stack", func(r repo) { r.mend(); r.write(pipeline, "") }, says("canonicalize.ts was changed")},
		{"withdrawn later", func(r repo) { r.mend(); r.commit(); r.remove("vectors/errata-v1", "features/errata-v1.feature") }, says("errata-v1/fault is frozen")},
	}, gateRefuses)
}

func TestANewErratumNeedsTheStack(t *testing.T) {
	r := frozenProtocol(t)
	r.mend()
	r.stack = nil
	_, err := r.Gate(t.Context(), "HEAD")
	wantUnknown(t, err, "a new erratum needs the JavaScript verifier")
}
