// Package spec holds the specification of each procedure, so that the binary can quote it.
package spec

import (
	"embed"
	"io/fs"
	"regexp"
	"strings"
)

//go:embed v*/*.md
var pages embed.FS

// Clause is the text of one clause, in Markdown.
type Clause struct {
	Name  string `json:"name"`
	Page  string `json:"page"`  // its path in a checkout
	Intro string `json:"intro"` // what its page says for all of its clauses
	Text  string `json:"text"`
}

var link = regexp.MustCompile(`\[([^\[\]]+)\]\([\w-]*(?:\.md|#)[#\w-]*\)`)

// Clauses returns, by name, the clauses of the procedure whose suite is named, without their lists of vectors.
func Clauses(suite string) map[string]Clause {
	clauses := map[string]Clause{}
	files, _ := fs.Glob(pages, strings.TrimPrefix(suite, "canonicalize-")+"/*.md") // a suite without a spec has none
	for _, file := range files {
		page, _ := pages.ReadFile(file) // it was just listed
		var pageIntro, partIntro string
		for section := range strings.SplitSeq("\n"+string(page), "\n#") {
			heading, text, _ := strings.Cut(section, "\n")
			text, _, _ = strings.Cut(text, "<details>")
			switch level, name, _ := strings.Cut(heading, " "); level {
			case "":
				pageIntro = text
			case "#":
				partIntro = text
			case "##":
				clauses[name] = Clause{name, "docs/spec/" + file, strings.TrimSpace(pageIntro + strings.TrimPrefix(partIntro, "\n")), strings.TrimSpace(text)}
			}
		}
	}
	return clauses
}

// Plain returns a text of the specification without its links to other pages.
func Plain(text string) string { return link.ReplaceAllString(text, "$1") }
