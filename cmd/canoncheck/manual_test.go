package main

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var manualFlag = regexp.MustCompile("[ `(](--[a-z][a-z-]*)")

func TestTheManualHasEachCommandWithExactlyItsFlags(t *testing.T) {
	manual, err := os.ReadFile("../../docs/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	flagsIn := func(text string) (flags []string) {
		for _, match := range manualFlag.FindAllStringSubmatch(text, -1) {
			flags = append(flags, match[1])
		}
		slices.Sort(flags)
		return slices.Compact(flags)
	}
	for _, newCommand := range commands {
		command := newCommand()
		_, section, found := strings.Cut(string(manual), "\n## "+command.Name()+"\n")
		section, _, _ = strings.Cut(section, "\n## ")
		if diff := cmp.Diff(flagsIn(command.Flags().FlagUsages()), flagsIn(section)); !found || diff != "" {
			t.Errorf("docs/commands.md needs a section for %s, with its flags (-program +manual):\n%s", command.Name(), diff)
		}
	}
}
