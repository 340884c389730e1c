package chain

import (
	"fmt"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// shortestKey is the least length at which a part of a URL is looked for within a word.
const shortestKey = 4

var (
	urlParts  = regexp.MustCompile(`[^/?&=#:@;. ]+`)
	words     = regexp.MustCompile(`\S+`)
	plainWord = regexp.MustCompile(`^["'(\[]*([A-Za-z][a-z]*(?:['-][a-z]+)*|[A-Z]{2,5}|\d[\d,]{0,9}|eth_[A-Za-z]+)["')\].,:;!?]*$`)
)

// secrets holds each part of an RPC URL that could be a key, in lowercase.
type secrets []string

func secretsOf(endpoint *url.URL) (parts secrets) {
	text := endpoint.User.String() + "/" + endpoint.RequestURI() + "/" + endpoint.EscapedFragment()
	if _, err := netip.ParseAddr(endpoint.Hostname()); err != nil {
		if _, public := find(func(c Chain) bool { return c.endpoint == endpoint.String() }); !public {
			text += "/" + endpoint.Hostname()
		}
	}
	plain, _ := url.QueryUnescape(text) // if that fails, text is all that there is
	return urlParts.FindAllString(strings.ToLower(text+"/"+plain), -1)
}

// redact is for all text that a node or the network gives. A key can come back in any encoding, or in part,
// so only plain words and small numbers are kept, and of those only the ones that are not from the URL.
func (s secrets) redact(text string) string {
	if text = text[:min(len(text), 1<<10)]; len(s) == 0 {
		return text
	}
	return words.ReplaceAllStringFunc(text, func(word string) string {
		plain := plainWord.FindStringSubmatch(word)
		if plain == nil || slices.ContainsFunc(s, func(part string) bool { return overlap(part, strings.ToLower(plain[1])) }) {
			return "…"
		}
		return word
	})
}

func overlap(a, b string) bool {
	return a == b || min(len(a), len(b)) >= shortestKey && (strings.Contains(a, b) || strings.Contains(b, a))
}

// Quote quotes an argument that is out of place, unless it may be the RPC URL.
func Quote(argument string) string {
	if strings.Contains(argument, "://") {
		return "a URL"
	}
	return fmt.Sprintf("%.100q", argument)
}
