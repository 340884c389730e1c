package idna

import (
	"regexp"
	"strings"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/notice"
	"github.com/canoncheck/canoncheck/reference/v1/internal/unidata"
)

// remapped holds the characters of Unicode 15.0 to which a later version gave another status, mapping or direction.
var remapped = regexp.MustCompile(`[\x{4C0}\x{10A0}-\x{10C5}\x{115F}\x{1160}\x{17B4}\x{17B5}\x{1806}\x{180E}\x{1B3A}\x{1B3C}\x{1B42}` +
	`\x{1E9E}\x{2061}-\x{2063}\x{206A}-\x{206F}\x{2132}\x{2183}\x{3164}\x{FFA0}\x{1171E}\x{1D173}-\x{1D17A}` +
	`\x{2F868}\x{2F874}\x{2F91F}\x{2F95F}\x{2F9BF}]`)

func hasRecent(text string) bool {
	return !IsASCII(text) && (strings.ContainsFunc(text, unidata.IsRecent) || remapped.MatchString(text))
}

// longestSafe is the length up to which a domain meets none of Bun's limits. DNS allows 253 bytes.
const longestSafe = 255

// Notice notes if the ASCII form of a domain depends on the runtime.
func Notice(log *notice.Log, domain string) {
	if hasRecent(domain) {
		log.Add(notice.RecentHost)
	}
	mapped := Map(domain)
	if ecma.Length(mapped) > longestSafe {
		log.Add(notice.URLParser)
		return
	}
	var hasRightToLeft, isLaxForNode bool
	for label := range strings.SplitSeq(mapped, ".") {
		text, _ := Decode(label)
		if hasRecent(text) {
			log.Add(notice.RecentHost)
		}
		if strings.HasPrefix(text, Prefix) {
			log.Add(notice.URLParser)
		}
		hasRightToLeft = hasRightToLeft || flagsIn(text).Has(unidata.RightToLeft|unidata.ArabicNumber)
		isLaxForNode = isLaxForNode || !obeysBidiRule(text) && !firstOf(text, 0).Has(unidata.RightToLeft)
	}
	if hasRightToLeft && isLaxForNode {
		log.Add(notice.URLParser)
	}
}
