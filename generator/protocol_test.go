//go:build slow

package generator

import "testing"

func TestGateRefusesAFreezeDoneWrong(t *testing.T) {
	each(t, committed(t), []scenario{
		{"suffix dropped alone", editProcedures("-experimental", ""), says("its protocolVersion must be 2, and it is 1")},
		{"version raised alone", editProcedures(`"protocolVersion": 1`, `"protocolVersion": 2`), says("keeps its suffix")},
		{"version raised too far", func(r repo) { r.freezeProtocol(); editProcedures(": 2", ": 3")(r) }, says("must be 2, and it is 3")},
		{"version 1 dropped", func(r repo) { r.freezeProtocol(); editProcedures(`"firstVersion": 1`, `"firstVersion": 2`)(r) }, says("must keep firstVersion 1")},
		{"next version before the freeze", repo.addVersion3, says("keeps its suffix")},
		{"renamed", editProcedures("wuzzy/crawl", "wuzzy/walk"), says("The identifier changed")},
		{"other schema", editProcedures("0xab", "0xcd"), says("schemaUid or module")},
		{"path taken off the list", editProcedures(`"VERIFY.md", `, ""), says("VERIFY.md is gone from the frozenPaths")},
		{"path that is not there", func(r repo) { r.freezeProtocol(); r.remove("docs") }, says("docs/spec/v1, which does not exist")},
		{"path outside", editProcedures("VERIFY.md", "../VERIFY.md"), says("not a plain path")},
		{"table deleted", func(r repo) { r.remove(proceduresPath) }, says("procedures.json")},
		{"table emptied", editProcedures(procedureV1, ""), says("at least one procedure")},
	}, gateRefuses)
}

func TestGateRefusesChangesToAFrozenProtocol(t *testing.T) {
	editSpec := func(r repo) { r.write("docs/spec/v1/text.md", "Another spec.\n") }
	thawAnyway := func(r repo) {
		frozen := r.text(proceduresPath)
		r.write(proceduresPath, fixture[proceduresPath])
		r.thaw("snapshot/echo")
		r.refreeze()
		r.write(proceduresPath, frozen)
	}
	each(t, frozenProtocol(t), []scenario{
		{"VERIFY.md", func(r repo) { r.write("VERIFY.md", "Other.\n") }, says("VERIFY.md was changed, and the protocol wuzzy/crawl is frozen")},
		{"spec", editSpec, says("text.md was changed")},
		{"spec removed", func(r repo) { r.remove("docs") }, says("text.md was removed")},
		{"spec, hidden from git", func(r repo) { r.run("update-index", "--assume-unchanged", "docs/spec/v1/text.md"); editSpec(r) }, says("text.md was changed")},
		{"spec, and taken off the list", func(r repo) { editSpec(r); editProcedures(`"docs/spec/v1", `, "")(r) }, says("text.md was changed")},
		{"spec behind a link", func(r repo) { r.link("docs") }, says("docs is a symbolic link")},
		{"feature", func(r repo) { r.edit(feature, "A page.", "One page.") }, says(feature + " was changed")},
		{"new vector", func(r repo) { r.add("text/new.md", sentence); r.refreeze() }, says("text/new.md was added")},
		{"module", func(r repo) { r.write("reference/v1/v1.go", "package v1 // tidied\n") }, says("v1.go was changed")},
		{"ignored file in the module", func(r repo) { r.write(".gitignore", "*.go\n"); r.write("reference/v1/init.go", "") }, says("init.go was added")},
		{"reference", func(r repo) { r.reference = fake{prefix: "# "} }, says("the reference now gives a different result")},
		{"any thaw", thawAnyway, says("snapshot/echo was thawed, and the protocol wuzzy/crawl is frozen")},
		{"suffix back", func(r repo) { r.write(proceduresPath, fixture[proceduresPath]); editSpec(r) }, says("has come back", "text.md was changed")},
		{"version raised in place", editProcedures(": 2", ": 3"), says("must be 2")},
		{"next version experimental", func(r repo) {
			r.addVersion3()
			editProcedures(`crawl", "protocolVersion": 3`, `crawl-experimental", "protocolVersion": 3`)(r)
		}, says("has come back")},
		{"next version claims an old one", func(r repo) { r.addVersion3(); editProcedures(`"firstVersion": 3`, `"firstVersion": 2`)(r) }, says("firstVersion and protocolVersion 3")},
		{"next version in the old module", func(r repo) { r.addVersion3(); editProcedures(`"reference/v3"`, `"reference/v1"`)(r) }, says("a module of its own")},
		{"next version leaves its module out", func(r repo) { r.addVersion3(); editProcedures(`, "reference/v3"]`, "]")(r) }, says("must include reference/v3")},
		{"next version withdrawn", func(r repo) { r.addVersion3(); r.commit(); editProcedures(", "+procedureV3, "")(r) }, says("Version 3 is gone")},
	}, gateRefuses)
}
