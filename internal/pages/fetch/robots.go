package fetch

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/canoncheck/canoncheck/reference"
)

// RFC 9309 asks that this much be read, behind this many redirects, and kept no longer than this.
const (
	maxRobotsBytes     = 500 << 10
	maxRobotsRedirects = 5
	maxRobotsAge       = 24 * time.Hour
)

// rules are what a robots.txt says to our user agent.
type rules struct {
	paths      []pathRule
	crawlDelay time.Duration
}

type pathRule struct {
	parts    []string // what stands between its wildcards
	anchored bool
	length   int
	allows   bool
}

// readRobots follows RFC 9309: a file that is not there allows all, and one that cannot be reached allows nothing.
func (o Options) readRobots(ctx context.Context, origin string, request requester) (rules, error) {
	o.MaxBytes, o.MaxRedirects = reference.MaxBody, maxRobotsRedirects
	s, err := o.follow(ctx, origin+"/robots.txt", request)
	if refusal, _ := errors.AsType[statusError](err); refusal.status/100 == 4 && !mayPass(refusal.status) {
		return rules{}, nil
	}
	if err == nil && mayPass(s.Status) {
		err = statusError{status: s.Status}
	}
	if err != nil {
		return rules{}, fmt.Errorf("the site's robots.txt could not be read, so nothing is fetched from it: %w", err)
	}
	file, _ := s.Bytes() // it is UTF-8, whatever its Content-Type says
	if len(file) > maxRobotsBytes {
		file = file[:bytes.LastIndexAny(file[:maxRobotsBytes+1], "\r\n")+1] // half a rule would be another rule
	}
	return parseRobots(string(file), cmp.Or(o.Header.Get("User-Agent"), UserAgent)), nil
}

var (
	productToken = regexp.MustCompile(`^(?:\*|[A-Za-z0-9_-]*)`)
	octet        = regexp.MustCompile(`%[0-9A-Fa-f]{2}|%|[^\x21-\x7E]+`)
)

// parseRobots returns the groups that name the agent's product or, if none does, those for "*".
func parseRobots(file, agent string) rules {
	product := productToken.FindString(agent)
	var named, general rules
	// Only a rule ends a list of agents (section 2.2.4), but a Crawl-delay is meant for those just above it.
	var group, delayed *rules
	var isNamed, afterRule, afterDelay bool
	for line := range strings.FieldsFuncSeq(strings.TrimPrefix(file, "\uFEFF"), func(r rune) bool { return r == '\r' || r == '\n' }) {
		line, _, _ = strings.Cut(line, "#")
		name, value, _ := strings.Cut(line, ":")
		switch name, value = strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(value); name {
		case "user-agent":
			if afterRule {
				group = nil
			}
			if afterRule || afterDelay {
				delayed, afterRule, afterDelay = nil, false, false
			}
			if token := productToken.FindString(value); token != "" && strings.EqualFold(token, product) {
				group, delayed, isNamed = &named, &named, true
			} else if token == "*" {
				group, delayed = cmp.Or(group, &general), cmp.Or(delayed, &general)
			}
		case "allow", "disallow":
			if afterRule = true; group != nil && value != "" {
				group.paths = append(group.paths, newPathRule(value, name == "allow"))
			}
		case "crawl-delay":
			delay, _ := time.ParseDuration(value + "s") // one that is no number says nothing
			if afterDelay = true; delayed != nil {
				delayed.crawlDelay = max(delayed.crawlDelay, delay)
			}
		}
	}
	if isNamed {
		return named
	}
	return general
}

// newPathRule reads a pattern. In it, * is any text and a final $ is the end; escaped, each stands for itself.
func newPathRule(pattern string, allows bool) pathRule {
	rule := pathRule{length: len(oneSpelling(pattern)), allows: allows}
	pattern, rule.anchored = strings.CutSuffix(pattern, "$")
	for part := range strings.SplitSeq(pattern, "*") {
		rule.parts = append(rule.parts, oneSpelling(part))
	}
	return rule
}

var (
	escapeDelimiters   = strings.NewReplacer("/", "%2F", "?", "%3F")
	unescapeDelimiters = strings.NewReplacer("%2F", "/", "%3F", "?")
)

// allow goes by the longest pattern that matches, and of two as long by the one that allows.
func (r rules) allow(target string) bool {
	spellings := []string{oneSpelling(target)}
	if path, query, found := strings.Cut(spellings[0], "?"); found { // within a query, / and ? delimit nothing
		spellings = append(spellings, path+"?"+escapeDelimiters.Replace(query), path+"?"+unescapeDelimiters.Replace(query))
	}
	best := pathRule{allows: true}
	for _, rule := range r.paths {
		for _, spelling := range spellings {
			if (rule.length > best.length || rule.length == best.length && rule.allows) && rule.matches(spelling) {
				best = rule
			}
		}
	}
	return best.allows || target == "/robots.txt"
}

// oneSpelling spells each octet one way. Visible ASCII has no escape, but for % and an escaped / or ?.
func oneSpelling(text string) string {
	return octet.ReplaceAllStringFunc(text, func(found string) string {
		if plain, err := url.PathUnescape(found); err == nil {
			found = plain
		}
		if found[0] > ' ' && found[0] <= '~' && !strings.Contains("%/?", found) {
			return found
		}
		return url.PathEscape(found)
	})
}

// matches tries the rule on the start of target.
func (r pathRule) matches(target string) bool {
	rest, found := strings.CutPrefix(target, r.parts[0])
	for i, part := range r.parts[1:] {
		if !found || r.anchored && i == len(r.parts)-2 {
			return found && strings.HasSuffix(rest, part)
		}
		_, rest, found = strings.Cut(rest, part)
	}
	return found && (!r.anchored || rest == "")
}
