//go:build slow

package generator

import (
	"strings"
	"testing"
)

func editing(file, old, replacement string) func(repo) {
	return func(r repo) { r.edit(file, old, replacement) }
}

// stackChanges each change what defines the protocol.
var stackChanges = []scenario{
	{"pipeline", editing(pipeline, `"-"`, `"*"`), says("canonicalize.ts")},
	{"pipeline removed", func(r repo) { r.remove(pipeline) }, says("canonicalize.ts")},
	{"file that it imports", editing("reference/javascript/rules.ts", "atx", "setext"), says("rules.ts")},
	{"pin", editing(npmManifest, "30.0.1", "31.0.0"), says("jsdom in the dependencies of package.json (30.0.1 → 31.0.0)")},
	{"override dropped", editing(npmManifest, `"parse5": "8.0.1"`, ""), says("(8.0.1 → none)")},
	{"override added", editing(npmManifest, `"parse5"`, `"entities@6": "6.1.0", "parse5"`), says("(none → 6.1.0)")},
	{"locked version", editing(npmLock, "30.0.1", "31.0.0"), says("jsdom (30.0.1 → 31.0.0)")},
	{"scoped library", editing(npmLock, "0.6.0", "0.5.0"), says("mozilla/readability (0.6.0 → 0.5.0)")},
	{"library of a library", editing(npmLock, "6.0.0", "6.0.1"), says("entities (6.0.0 → 6.0.1)")},
	{"library shadowed", editing(npmLock, `"": {},`, `"node_modules/jsdom/node_modules/parse5": {"version": "9.0.0"},`), says("parse5 (8.0.1 → 9.0.0)")},
	{"optional library installed", editing(npmLock, `"": {},`, `"node_modules/canvas": {"version": "3.0.0"},`), says("canvas (none → 3.0.0)")},
	{"content under the same version", editing(npmLock, `"p"`, `"q"`), says("parse5 (still 8.0.1")},
	{"lock file removed", func(r repo) { r.remove(npmLock) }, says("jsdom (30.0.1 → none)")},
}

func TestGateNotesAChangeToAnExperimentalStack(t *testing.T) {
	each(t, committed(t), stackChanges, func(r repo, want []string) { gatePasses(r, append(want, "as ", "experimental")) })
}

func TestGateRefusesAChangeToAFrozenStack(t *testing.T) {
	start := frozenProtocol(t)
	each(t, start, stackChanges, func(r repo, want []string) { gateRefuses(r, append(want, "the protocol wuzzy/crawl is frozen")) })
	each(t, start, []scenario{
		{"lock file broken", editing(npmLock, "{", ""), says("package-lock.json is not JSON")},
		{"version 3's library", func(r repo) {
			r.addVersion3()
			r.addStack3()
			r.commit()
			r.edit(npmLock, "31.3.0", "31.4.0")
		}, says("The libraries of reference/javascript/canonicalize-v3.ts changed", "jsdom-31 (31.3.0 → 31.4.0)")},
	}, gateRefuses)
}

// addStack3 installs another jsdom, whose parse5 takes the top place in node_modules from version 1's.
func (r repo) addStack3() {
	r.write("reference/javascript/canonicalize-v3.ts", `import { JSDOM } from "jsdom-31";`)
	r.edit(npmManifest, `"bun"`, `"jsdom-31": "npm:jsdom@31.3.0", "bun"`)
	r.edit(npmManifest, `"parse5"`, `"jsdom-31": {"parse5": "9.0.0"}, "parse5"`)
	r.write(npmLock, strings.ReplaceAll(r.text(npmLock), `"node_modules/parse5`, `"node_modules/jsdom/node_modules/parse5`))
	r.edit(npmLock, `"": {},`, `"node_modules/parse5": {"version": "9.0.0"},
		"node_modules/jsdom-31": {"name": "jsdom", "version": "31.3.0", "dependencies": {"parse5": "9"}},`)
}

func TestGateLeavesTheRestOfTheStackFree(t *testing.T) {
	const noted = "The JavaScript verifier changed"
	start := frozenProtocol(t)
	each(t, start, []scenario{
		{"adapter", editing("reference/javascript/verifier.ts", ";", "; // tidied"), says(noted, "verifier.ts")},
		{"runtime", func(r repo) { r.edit(npmManifest, "1.5.0", "1.6.0"); r.edit(npmLock, "1.5.0", "1.6.0") }, says(noted, "package.json")},
		{"later version", func(r repo) { r.addVersion3(); r.addStack3() }, says("canonicalize-v3.ts freezes too")},
	}, gatePasses)

	start.edit(npmManifest, "2.6.11", "3.0.0")
	start.edit(npmLock, "2.6.11", "3.0.0")
	start.edit(npmLock, `"1.0.0"`, `"1.1.0"`)
	start.write("reference/javascript/node_modules/jsdom/index.js", "")
	if summary, err := start.Gate(t.Context(), "HEAD"); err != nil || strings.Contains(summary, "Notes") {
		t.Errorf("a linter's upgrade gives %v:\n%s", err, summary)
	}
}
