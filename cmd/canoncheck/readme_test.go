//go:build slow

package main

import (
	"regexp"
	"strings"
	"testing"
)

var manualShellBlock = regexp.MustCompile("(?ms)^```sh\n(.*?)^```")

// TestReadmeCommands runs the README's shell blocks, line by line, in a copy of the project.
func TestReadmeCommands(t *testing.T) {
	t.Parallel()
	p := copyWholeProject(t, "go", "make", "sh")
	var outputs []string
	for _, block := range manualShellBlock.FindAllStringSubmatch(p.read("README.md"), -1) {
		for line := range strings.SplitSeq(strings.ReplaceAll(block[1], "\\\n", ""), "\n") {
			switch {
			case strings.HasPrefix(line, "make test"):
				p.exits(0, "make", "--dry-run", "test") // to run it would start this test again
			case line != "" && line[0] != '#':
				outputs = append(outputs, p.exits(0, "sh", "-c", line))
			}
		}
	}
	if len(outputs) < 2 || !strings.Contains(outputs[1], "Verdict: conformant") {
		t.Errorf("the README's first command after the build must report conformant; its commands print %q", outputs)
	}

	// Each line of the README's failure is as its own rerun command prints it, but for what "…" leaves out.
	failure := regexp.MustCompile("(?s)```\n(CAUSE .*?rerun: +(.*?))\n```").FindStringSubmatch(p.read("README.md"))
	if failure == nil {
		t.Fatal("the README shows no failure")
	}
	printed := p.exits(1, "sh", "-c", failure[2])
	for line := range strings.SplitSeq(failure[1], "\n") {
		if !strings.Contains(printed, strings.TrimSuffix(line, "…")) {
			t.Errorf("the README's failure has the line %q, and run prints:\n%s", line, printed)
		}
	}
}
