package fetch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/canoncheck/canoncheck/reference"
)

// RFC 9309 asks that this much be read, behind this many redirects.
const (
	maxRobotsBytes     = 500 << 10
	maxRobotsRedirects = 5
)

// rules are what a robots.txt says to our user agent.
type rules struct {
	paths      []pathRule
	crawlDelay time.Duration
}

type pathRule struct {
	pattern string
	allows  bool
}

// readRobots follows RFC 9309: a file that is not there allows all, and one that cannot be reached allows nothing.
func (o Options) readRobots(ctx context.Context, origin string, request requester) (rules, error) {
	o.MaxBytes, o.MaxRedirects = reference.MaxBody, maxRobotsRedirects
	s, err := o.follow(ctx, origin+"/robots.txt", request)
	if refusal, _ := errors.AsType[statusError](err); refusal.status/100 == 4 && refusal.status != http.StatusTooManyRequests {
		err = nil
	}
	if err != nil {
		return rules{}, fmt.Errorf("the site's robots.txt could not be read, so nothing is fetched from it: %w", err)
	}
	return parseRobots(s.Body, cmp.Or(o.Header.Get("User-Agent"), UserAgent)), nil
}

var (
	productToken = regexp.MustCompile(`^(?:\*|[A-Za-z0-9_-]*)`)
	notASCII     = regexp.MustCompile(`[^\x21-\x7E]+`)
	escapedByte  = regexp.MustCompile(`%[0-9A-Fa-f]{2}`)
)

// parseRobots returns the groups that name the agent's product or, if none does, those for "*".
func parseRobots(file, agent string) rules {
	product := productToken.FindString(agent)
	var named, general rules
	var isNamed, inNamed, inGeneral, inRules bool
	for line := range strings.FieldsFuncSeq(file[:min(len(file), maxRobotsBytes)], func(r rune) bool { return r == '\r' || r == '\n' }) {
		line, _, _ = strings.Cut(line, "#")
		name, value, _ := strings.Cut(line, ":")
		switch name, value = strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(value); name {
		case "user-agent":
			if inRules {
				inNamed, inGeneral, inRules = false, false, false
			}
			token := productToken.FindString(value)
			inNamed = inNamed || token != "" && strings.EqualFold(token, product)
			inGeneral, isNamed = inGeneral || token == "*", isNamed || inNamed
		case "allow", "disallow", "crawl-delay":
			if inRules = true; inNamed {
				named.add(name, value)
			} else if inGeneral {
				general.add(name, value)
			}
		}
	}
	if isNamed {
		return named
	}
	return general
}

func (r *rules) add(name, value string) {
	if name == "crawl-delay" {
		delay, _ := time.ParseDuration(value + "s") // one that is no number says nothing
		r.crawlDelay = max(r.crawlDelay, delay)
	} else if value != "" {
		r.paths = append(r.paths, pathRule{oneSpelling(value), name == "allow"})
	}
}

// allow goes by the longest pattern that matches, and of two as long by the one that allows.
func (r rules) allow(target string) bool {
	target = oneSpelling(target)
	best := pathRule{allows: true}
	for _, rule := range r.paths {
		if longer := len(rule.pattern) - len(best.pattern); (longer > 0 || longer == 0 && rule.allows) && matches(rule.pattern, target) {
			best = rule
		}
	}
	return best.allows
}

// oneSpelling spells a path one way: what is not ASCII is escaped, and what needs no escape has none.
func oneSpelling(path string) string {
	return escapedByte.ReplaceAllStringFunc(notASCII.ReplaceAllStringFunc(path, url.PathEscape), func(escape string) string {
		plain, _ := url.PathUnescape(escape) // the pattern admits only sound escapes
		if url.QueryEscape(plain) == plain {
			return plain
		}
		return strings.ToUpper(escape)
	})
}

// matches tries a pattern on the start of target. In it, * is any text and a final $ is the end.
func matches(pattern, target string) bool {
	pattern, anchored := strings.CutSuffix(pattern, "$")
	parts := strings.Split(pattern, "*")
	rest, found := strings.CutPrefix(target, parts[0])
	for i, part := range parts[1:] {
		if !found || anchored && i == len(parts)-2 {
			return found && strings.HasSuffix(rest, part)
		}
		_, rest, found = strings.Cut(rest, part)
	}
	return found && (!anchored || rest == "")
}
