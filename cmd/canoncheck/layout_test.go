package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const modulePrefix = "github.com/canoncheck/canoncheck/"

// goList returns the lines that go list prints at the root, with paths relative to the module.
func goList(t *testing.T, args ...string) []string {
	t.Helper()
	command := exec.Command("go", append([]string{"list"}, args...)...)
	command.Dir = "../.."
	out, err := command.Output()
	if err != nil || len(out) == 0 {
		t.Fatalf("go list %q printed %d bytes: %v", args, len(out), err)
	}
	return strings.Split(strings.TrimSpace(strings.ReplaceAll(string(out), modulePrefix, "./")), "\n")
}

func TestInternalHoldsOnlyWhatIsInTheBinary(t *testing.T) {
	inBinary := goList(t, "-deps", "./cmd/canoncheck")
	for _, pkg := range goList(t, "./internal/...", "./tools/...") {
		belongs := strings.HasPrefix(pkg, "./internal/") && !strings.HasPrefix(pkg, "./internal/testutil/")
		if is := slices.Contains(inBinary, pkg); is != belongs {
			t.Errorf("%s is in the binary: %v. See the folders in docs/architecture.md", pkg, is)
		}
	}
}

func TestAProceduresModuleStandsAlone(t *testing.T) {
	for _, line := range goList(t, "-f", `{{.ImportPath}} {{join .Imports " "}} {{join .TestImports " "}} {{join .XTestImports " "}}`, "./reference/v...") {
		packages := strings.Fields(line)
		own := strings.Join(strings.Split(packages[0], "/")[:3], "/") + "/"
		for _, imported := range packages[1:] {
			if strings.HasPrefix(imported, "./") && !strings.HasPrefix(imported+"/", own) {
				t.Errorf("%s imports %s, so it could not be frozen by itself", packages[0], imported)
			}
		}
	}
}
