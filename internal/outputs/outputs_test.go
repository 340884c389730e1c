package outputs

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func planned(t *testing.T, args string, inputs ...string) (*Flags[string], error) {
	render := func(report string, w Writer) error { w.Printf("%s", report); return nil }
	var flags Flags[string]
	command := &cobra.Command{}
	flags.Add(command, []Format[string]{{Name: "text", Render: render}})
	if err := command.ParseFlags(strings.Fields(args)); err != nil {
		t.Fatal(err)
	}
	return &flags, flags.Plan(inputs...)
}

// inFolder makes old.txt, store/page.txt, and links to them.
func inFolder(t *testing.T) string {
	folder := t.TempDir()
	t.Chdir(folder)
	if err := errors.Join(os.Mkdir("store", 0o777), os.WriteFile("old.txt", []byte("old"), 0o666), os.WriteFile("store/page.txt", nil, 0o666)); err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(os.Link("old.txt", "hard.txt"), os.Symlink("old.txt", "soft.txt"), os.Symlink("store", "shop"),
		os.Symlink("../new.txt", "store/dangling.txt"), os.Symlink("loop.txt", "loop.txt")); err != nil {
		t.Skip("this system makes no links:", err)
	}
	return folder
}

func wantFile(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); string(got) != want {
		t.Errorf("%s holds %q, %v; want %q", path, got, err, want)
	}
}

func failed(error) string { return "failed" }

func TestPlanRefuses(t *testing.T) {
	folder := inFolder(t)
	for _, test := range []struct{ args, input, want string }{
		{"-o " + filepath.Join(folder, "old.txt"), "old.txt", "would replace the input"},
		{"-o hard.txt", "old.txt", "would replace the input"},
		{"-o soft.txt", "old.txt", "would replace the input"},
		{"-o old.txt", "soft.txt", "would replace the input"},
		{"-o shop/page.txt", "store", "would replace the input"},
		{"-o " + filepath.Join(folder, "new.txt"), "new.txt", "would replace the input"},
		{"-o old.txt -o soft.txt", "", "named twice"},
		{"-o new.txt -o shop/dangling.txt", "", "named twice"},
		{"-o nowhere/a.txt", "", "no folder nowhere"},
		{"-o loop.txt", "", "symbolic links"},
		{"--format text -o store", "", "not a regular file"},
		{"-o a.pdf", "", "implies no format"},
	} {
		if _, err := planned(t, test.args, test.input); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s with the input %q: got %v, want %q", test.args, test.input, err, test.want)
		}
	}
}

func TestLinksAreWrittenThrough(t *testing.T) {
	inFolder(t)
	flags, err := planned(t, "-o soft.txt -o shop/dangling.txt -o store/report.txt", "store")
	if err = errors.Join(err, flags.Write(io.Discard, "passed", failed)); err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{"old.txt", "soft.txt", "new.txt", "store/report.txt"} {
		wantFile(t, path, "passed")
	}
}

func TestOneFailedOutputCorrectsTheOthers(t *testing.T) {
	inFolder(t)
	flags, _ := planned(t, "-o old.txt")
	_, closed := io.Pipe()
	if err := errors.Join(closed.Close(), flags.Write(closed, "passed", failed)); err == nil {
		t.Error("a closed stdout is no error")
	}
	wantFile(t, "old.txt", "failed")

	flags, _ = planned(t, "-o new.txt -o store/report.txt")
	var stdout strings.Builder
	if err := errors.Join(os.RemoveAll("store"), flags.Write(&stdout, "passed", failed)); err == nil || stdout.String() != "failed" {
		t.Errorf("a file that cannot be written: got %v, and %q on stdout", err, stdout.String())
	}
	wantFile(t, "new.txt", "failed")
}

func TestRetractTouchesOnlyEarlierReports(t *testing.T) {
	inFolder(t)
	flags, err := planned(t, "-o store/page.txt -o old.txt -o new.txt", "store")
	if err == nil {
		t.Fatal("an input was taken as an output")
	}
	flags.Retract("failed")
	wantFile(t, "old.txt", "failed")
	wantFile(t, "store/page.txt", "")
	if _, err := os.Stat("new.txt"); err == nil {
		t.Error("new.txt was created")
	}
}

func TestNoEarlierReportOutlastsPlan(t *testing.T) {
	inFolder(t)
	if err := os.Chmod("old.txt", 0o600); err != nil {
		t.Fatal(err)
	}
	before, _ := os.Stat("old.txt")
	flags, err := planned(t, "-o soft.txt")
	wantFile(t, "old.txt", "")
	if err = errors.Join(err, flags.Write(io.Discard, "passed", failed)); err != nil {
		t.Fatal(err)
	}
	if after, _ := os.Stat("old.txt"); after.Mode() != before.Mode() {
		t.Errorf("the report has the mode %v, and had %v", after.Mode(), before.Mode())
	}
}
