package style

import (
	"regexp"
	"strings"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/notice"
)

var (
	mathFunction = regexp.MustCompile(`(?:^|[*/\s(])(?:a?(?:cos|sin|tan)|abs|atan2|calc|clamp|exp|hypot|log|max|min|mod|pow|rem|round|sign|sqrt)\(`)
	// jsdom splits a background at whitespace, and so misreads what touches a closing parenthesis.
	touchesParenthesis = regexp.MustCompile(`^[\w#.+-]`)
)

// Notice notes if jsdom may throw on a style attribute, or read it by what it has parsed before.
func Notice(log *notice.Log, attribute string) {
	decides := strings.Contains(attribute, display.name) || strings.Contains(attribute, visibility.name)
	if decides && hasStrayCloser(attribute) {
		log.Add(notice.StyleBracket)
	}
	if !strings.Contains(attribute, "(") || !decides && !strings.Contains(attribute, "background") {
		return
	}
	misread := false
	for d := range declarations(attribute) {
		switch {
		case d.name == "background":
			misread = !mentionsVar(d.value) && isMisread(d.value)
		case misread:
			log.Add(notice.StyleBackground)
		}
		if (d.name == display.name || d.name == visibility.name) && !mentionsVar(d.value) && mathFunction.MatchString(ecma.Trim(d.value)) {
			log.Add(notice.StyleMath)
		}
	}
}

func isMisread(background string) bool {
	for s := newScanner(background); s.token != ""; {
		from := s.rest
		s.skipComponent()
		if strings.HasSuffix(from[:len(from)-len(s.rest)], ")") && touchesParenthesis.MatchString(s.token) {
			return true
		}
	}
	return false
}

// hasStrayCloser reports whether a closing bracket that closes nothing comes after a block has closed.
func hasStrayCloser(attribute string) bool {
	if !strings.ContainsAny(attribute, ")]}") {
		return false
	}
	afterBlock := false
	for s := newScanner(attribute); s.token != ""; s.skipComponent() {
		if afterBlock && startsWithAny(s.token, ")]}") {
			return true
		}
		afterBlock = afterBlock || startsWithAny(s.token, "([{")
	}
	return false
}
