package selection

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// tagTest reports whether a vector with these tags is chosen.
type tagTest func(tags []string) bool

// operators run from the loosest to the tightest. The words are Cucumber's, and
// the comma is Godog's "or", which binds tighter than "and".
var operators = []struct {
	spellings []string
	all       bool
}{
	{[]string{"or", "||"}, false},
	{[]string{"and", "&&"}, true},
	{[]string{","}, false},
}

var token = regexp.MustCompile(`&&|\|\||[(),~!&|]|[^\s(),~!&|]+`)

type tagParser struct {
	tokens []string
	known  []string
}

// parseTags reads an expression such as "@html and not (@strip or @thin)" or "@html && ~@strip".
func parseTags(expression string, known []string) (tagTest, error) {
	if expression == "" {
		return func([]string) bool { return true }, nil
	}
	p := &tagParser{token.FindAllString(expression, -1), known}
	test, err := p.operands(0)
	if err == nil && len(p.tokens) > 0 {
		return nil, fmt.Errorf(`want "and", "or" or the end, found %q`, p.tokens[0])
	}
	return test, err
}

func (p *tagParser) accept(spellings ...string) bool {
	if len(p.tokens) == 0 || !slices.Contains(spellings, strings.ToLower(p.tokens[0])) {
		return false
	}
	p.tokens = p.tokens[1:]
	return true
}

// operands reads what the operator at a level joins.
func (p *tagParser) operands(level int) (tagTest, error) {
	if level == len(operators) {
		return p.operand()
	}
	operator := operators[level]
	var tests []tagTest
	for more := true; more; more = p.accept(operator.spellings...) {
		test, err := p.operands(level + 1)
		if err != nil {
			return nil, err
		}
		tests = append(tests, test)
	}
	return func(tags []string) bool {
		for _, test := range tests {
			if test(tags) != operator.all {
				return !operator.all
			}
		}
		return operator.all
	}, nil
}

func (p *tagParser) operand() (tagTest, error) {
	switch {
	case len(p.tokens) == 0:
		return nil, errors.New("a tag is missing at the end")
	case p.accept("not", "~", "!"):
		test, err := p.operand()
		return func(tags []string) bool { return !test(tags) }, err
	case p.accept("("):
		test, err := p.operands(0)
		if err == nil && !p.accept(")") {
			return nil, errors.New(`a "(" is not closed`)
		}
		return test, err
	}
	word := p.tokens[0]
	p.tokens = p.tokens[1:]
	isWord := func(tag string) bool { return strings.EqualFold(tag, "@"+strings.TrimPrefix(word, "@")) }
	if !slices.ContainsFunc(p.known, isWord) {
		return nil, fmt.Errorf("%q is not a tag; the tags are %s", word, strings.Join(p.known, ", "))
	}
	return func(tags []string) bool { return slices.ContainsFunc(tags, isWord) }, nil
}
