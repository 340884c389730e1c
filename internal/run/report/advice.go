package report

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/canoncheck/canoncheck/internal/prose"
	"github.com/canoncheck/canoncheck/internal/safetext"
	"github.com/canoncheck/canoncheck/steps"
)

// addNotes says what the verdict's counts do not.
func (r *Report) addNotes(run Run) {
	note := func(format string, args ...any) { r.Notes = append(r.Notes, fmt.Sprintf(format, args...)) }
	switch {
	case r.Totals.NotRun > 0 && run.Results.GaveUp:
		note("Gave up after %d faults in a row: %s not run.", steps.FaultsInARow, prose.Count(r.Totals.NotRun, "vector"))
	case r.Totals.NotRun > 0:
		note("Stopped at the first failure: %s not run.", prose.Count(r.Totals.NotRun, "vector"))
	case r.onlyStripFails():
		note("Only @strip vectors fail. Wuzzy's published text omits that step, but its code removes " +
			"every script, style and template element, and every comment, right after parsing.")
	}
	if formats := r.missingFormats(); len(formats) == 1 && r.Totals.Judged() > 0 {
		note("To run only what the verifier offers: --tags 'not @%s'", formats[0])
	}
	if passed := append(ids(r.where(Result.stale)), run.Known.PassedPatterns(run.Results)...); len(passed) > 0 {
		note("Known failures that passed, to be taken off the list: %s.", some(passed))
	}
	if missing := run.Known.Missing(); len(missing) > 0 {
		note("Known failures that no longer exist, to be taken off the list: %s.", some(missing))
	}
	if len(r.NotJudged) > 0 {
		note("%s not judged, for lack of expected outputs: %s.", prose.Count(len(r.NotJudged), "input"), some(r.NotJudged))
	}
	for _, feature := range r.Features {
		if feature.Optional && feature.Totals.Failed > feature.Totals.Known && r.Verdict != NotConformant {
			note("The verdict is on canonicalization alone. The run fails because %s is offered and fails.", feature.Name)
		}
	}
}

func (r *Report) onlyStripFails() bool {
	failures := r.where(func(result Result) bool { return result.failed() && result.format != "" })
	return len(failures) > 0 && !slices.ContainsFunc(failures, func(result Result) bool {
		return !slices.Contains(result.Tags, "@strip") || result.Failure.Kind == steps.KindFault
	})
}

func ids(results []Result) []string {
	var list []string
	for _, result := range results {
		list = append(list, result.ID)
	}
	return list
}

func some(names []string) string { return firstOf(names, 10) }

// firstOf clips the names too, since a user's file may give any.
func firstOf(names []string, limit int) string {
	clipped := make([]string, len(names))
	for i, name := range names {
		clipped[i] = safetext.Clip(name, keptName)
	}
	return prose.FirstOf(clipped, limit)
}

// rerun returns the command that runs some vectors alone.
func (run Run) rerun(ids ...string) string {
	quoted := make([]string, len(ids))
	for i, id := range ids {
		quoted[i] = regexp.QuoteMeta(id)
	}
	pattern := strings.Join(quoted, "|")
	if len(ids) > 1 {
		pattern = "(" + pattern + ")"
	}
	return run.command("--run", "^"+pattern+"$")
}

// command returns that of the run, with another choice of vectors.
func (run Run) command(selection ...string) string {
	argv := slices.Concat(run.Rerun, selection)
	if len(run.Command) > 0 {
		argv = slices.Concat(argv, []string{"--"}, run.Command)
	}
	return shellJoin(argv)
}

var plainWord = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

// shellJoin quotes argv for a POSIX shell.
func shellJoin(argv []string) string {
	words := slices.Clone(argv)
	for i, word := range words {
		if !plainWord.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}
