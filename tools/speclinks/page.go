package main

import (
	"fmt"
	"path"
	"regexp"
	"strings"

	"github.com/canoncheck/canoncheck/vectors"
)

const (
	clauseName = `[a-z0-9]+\.[a-z0-9-]*[a-z0-9]`
	// A clause's links are folded, with one to a line.
	linksStart = "<details><summary>Vectors"
	linksEnd   = "</details>"
)

var (
	heading       = regexp.MustCompile(`^#{1,3} `)
	clauseHeading = regexp.MustCompile(`^### (` + clauseName + `)\s*$`)
	fenceMarker   = regexp.MustCompile("^ {0,3}(?:(`{3,})[^`]*$|(~{3,}))")
)

type page struct {
	file, text string
	sections   []section
}

// section runs from a heading of level 1 to 3 to the next.
type section struct {
	clause string // "" if the heading is not a clause's
	body   string // from the heading on, without the links
	links  string
}

func parsePage(file, text string) page {
	sections := []section{{}}
	fence := "" // the marker that opened the code block that the line is in
	inLinks := false
	for line := range strings.Lines(strings.ReplaceAll(text, "\r\n", "\n")) {
		current := &sections[len(sections)-1]
		marker := fenceMarker.FindStringSubmatch(line)
		switch bare := strings.TrimSpace(line); {
		case inLinks && (bare == "" || bare == linksEnd || strings.HasPrefix(bare, "- [")):
			current.links += line
			inLinks = bare != linksEnd
			continue
		case fence != "":
			if marker != nil && strings.HasPrefix(bare, fence) && strings.Trim(bare, fence[:1]) == "" {
				fence = ""
			}
		case marker != nil:
			fence = marker[1] + marker[2]
		case heading.MatchString(line):
			sections = append(sections, section{})
			current = &sections[len(sections)-1]
			if match := clauseHeading.FindStringSubmatch(line); match != nil {
				current.clause = match[1]
			}
		case current.clause != "" && strings.HasPrefix(line, linksStart):
			current.links, inLinks = line, true
			current.body = strings.TrimRight(current.body, "\n") + "\n"
			continue
		}
		current.body += line
		inLinks = false // so that a lost end costs no prose
	}
	return page{file, text, sections}
}

// linked returns the page with each clause's links as the suite has them.
func (p page) linked(suite *vectors.Suite) string {
	var text strings.Builder
	for _, s := range p.sections {
		if s.clause == "" {
			text.WriteString(s.body)
			continue
		}
		text.WriteString(strings.TrimRight(s.body, "\n") + "\n\n")
		if list := links(suite, s.clause); list != "" {
			text.WriteString(list + "\n")
		}
	}
	return strings.TrimRight(text.String(), "\n") + "\n"
}

// links returns the lines that end a clause, or "" if the clause has no vector.
func links(suite *vectors.Suite, clause string) string {
	var list []string
	for _, v := range suite.Vectors {
		if v.Clause == clause {
			list = append(list, fmt.Sprintf("- [%s](../../../vectors/%s/%s)\n", path.Base(v.ID), suite.Name, v.Path))
		}
	}
	if len(list) == 0 {
		return ""
	}
	return fmt.Sprintf("%s: %d</summary>\n\n%s\n%s\n", linksStart, len(list), strings.Join(list, ""), linksEnd)
}
