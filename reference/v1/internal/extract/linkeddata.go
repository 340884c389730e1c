package extract

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
)

// JSON-LD (clause title.linked-data).

// linkedData is what a JSON-LD script says of the article. The strip removes the page's own
// scripts, so only one that the re-parse of a noscript made is ever read (clause prepare.unstripped).
type linkedData struct {
	title     string
	hasAuthor bool
}

// The first pattern is for @context, and the second for @type.
var (
	schemaContext = regexp.MustCompile(`^https?://schema\.org/?$`)
	articleType   = regexp.MustCompile(`^Article|APIReference$|AdvertiserContentArticle|BlogPosting|DiscussionForumPosting|` +
		`NewsArticle|Report|SatiricalArticle|ScholarlyArticle|SocialMediaPosting|TechArticle`)
)

// readLinkedData reads the first script that describes an article.
func (x *extraction) readLinkedData() linkedData {
	for _, script := range x.root.All(atom.Script) {
		if script.Attr("type") != "application/ld+json" {
			continue
		}
		if article := describedArticle(parseJSON(withoutCDATA(x.text(script)))); article != nil {
			return linkedData{x.linkedTitle(article), namesAuthor(article["author"])}
		}
	}
	return linkedData{}
}

func withoutCDATA(text string) string {
	if after, found := strings.CutPrefix(ecma.TrimLeft(text), "<![CDATA["); found {
		text = after
	}
	if before, found := strings.CutSuffix(ecma.TrimRight(text), "]]>"); found {
		text = before
	}
	return text
}

// parseJSON returns nil for text that is not JSON. A number too large for a float64 is still JSON.
func parseJSON(text string) (value any) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	if json.Valid([]byte(text)) { // a decoder alone would accept text after the value
		_ = decoder.Decode(&value) // valid JSON always decodes
	}
	return value
}

// member returns what an object holds under a key, and nil for any other value.
func member(value any, key string) any {
	object, _ := value.(map[string]any)
	return object[key]
}

func matches(pattern *regexp.Regexp, value any) bool {
	text, _ := value.(string)
	return pattern.MatchString(text)
}

// isTruthy is JavaScript's test of a value as a condition.
func isTruthy(value any) bool {
	if number, ok := value.(json.Number); ok {
		return ecma.Number(number.String()) != 0
	}
	return value != nil && value != false && value != ""
}

// describedArticle returns the object that describes the article, or nil.
func describedArticle(value any) map[string]any {
	if list, ok := value.([]any); ok {
		value = firstArticle(list)
	}
	if context := member(value, "@context"); !matches(schemaContext, context) && !matches(schemaContext, member(context, "@vocab")) {
		return nil
	}
	if isTruthy(member(value, "@type")) {
		return firstArticle([]any{value})
	}
	graph, _ := member(value, "@graph").([]any)
	return firstArticle(graph)
}

// firstArticle gives up where Readability's search throws: at a null, or at a type that is no string.
func firstArticle(list []any) map[string]any {
	for _, item := range list {
		kind := member(item, "@type")
		if _, isText := kind.(string); item == nil || !isText && isTruthy(kind) {
			return nil
		}
		if matches(articleType, kind) {
			return item.(map[string]any)
		}
	}
	return nil
}

// linkedTitle implements clause title.linked-title.
func (x *extraction) linkedTitle(article map[string]any) string {
	name, isNamed := article["name"].(string)
	headline, hasHeadline := article["headline"].(string)
	switch {
	case !isNamed:
		return ecma.Trim(headline)
	case !hasHeadline || name == headline:
		return ecma.Trim(name)
	}
	if title := x.titleFromDocument(); newTokenSet(headline).resembles(title) && !newTokenSet(name).resembles(title) {
		return headline
	}
	return name
}

// namesAuthor implements clause title.linked-author.
func namesAuthor(author any) bool {
	authors, isList := author.([]any)
	if !isList {
		authors = []any{author}
	}
	if len(authors) == 0 || !hasName(authors[0]) {
		return false
	}
	// Readability joins the names with commas, so two blank ones are not blank.
	return !ecma.IsBlank(member(authors[0], "name").(string)) || slices.ContainsFunc(authors[1:], hasName)
}

func hasName(author any) bool { // clause title.linked-author
	_, has := member(author, "name").(string)
	return has
}
