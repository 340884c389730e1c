package catalogue

import "strings"

// Clauses returns the clause that each mistake breaks first, by ID. One that exchanges a whole library has none.
func Clauses() map[string]string {
	clauses := map[string]string{}
	for line := range strings.Lines(mistakesByClause) {
		if fields := strings.Fields(line); len(fields) > 0 {
			for _, id := range fields[1:] {
				clauses[id] = fields[0]
			}
		}
	}
	return clauses
}

const mistakesByClause = `
decode.utf8               charset-sniffed charset-latin1
decode.bom                bom-kept
decode.replacement        utf8-one-per-run utf8-one-per-byte utf8-dropped
decode.markdown           markdown-converted
parse.document            parser-scripting-on
parse.quirks              parser-never-quirks
parse.stray-text          parser-stray-text-before
reparse.root              reparse-skipped
reparse.standard          reparse-like-jsdom
strip.elements            strip-keeps-templates strip-noscript strip-skipped
strip.comments            strip-merges-text strip-keeps-comments
prepare.noscript-image    noscript-images-lost
prepare.breaks            breaks-kept
title.meta                title-ignores-meta
title.tokens              title-unicode-words
style.hidden              style-ignored style-by-pattern
prune.byline              byline-kept
prune.byline-once         byline-every
prune.title-heading       title-heading-kept title-first-h1
prune.unlikely            keywords-whole-words
score.commas              commas-ascii
score.ancestors           scores-whole-numbers three-ancestors
score.link-density        link-density-uncollapsed
score.fragment-links      fragment-links-in-full
score.ranking             ties-to-last
select.sibling-score      siblings-left-out
select.sibling-paragraph  sibling-length-bytes
clean.video               videos-removed
clean.h1                  h1-kept
clean.single-cell         single-cell-tables-kept
conditional.protected     data-tables-unprotected
conditional.links         conditional-cleaning-skipped
image.lazy                lazy-images-unfixed
attempts.threshold        one-attempt attempt-threshold
attempts.reparse          retry-on-a-copy
attempts.longest          fallback-when-short last-attempt-wins
attempts.fallback         fallback-missing fallback-resolves-urls clone-skipped extraction-skipped
url.base                  base-ignored
url.resolve               urls-net-url urls-urljoin
url.fragment-only         fragments-resolved
url.idna                  urls-without-idna
finish.links              urls-unresolved
finish.script-links       script-links-kept
finish.classes            classes-kept
convert.table             gfm-tables
convert.inline            gfm-strikethrough
convert.heading           headings-setext
convert.break             break-backslash
convert.rule              rule-dashes
convert.emphasis          emphasis-underscore strong-underscores
convert.escape            escapes-skipped escapes-angle-brackets
convert.escape-start      escapes-no-line-start escapes-every-line escapes-unicode-digits
convert.fence             code-indented pre-always-fenced fence-tildes
convert.fence-length      fence-never-longer
convert.fence-language    fence-never-has-language
convert.code              escapes-in-code
convert.code-delimiter    code-one-backtick
convert.link              links-referenced
convert.image             images-dropped
convert.destination       destinations-unescaped
convert.link-title        link-titles-dropped
convert.item              bullets-other markers-one-space
convert.item-indent       indent-four
convert.list-start        list-start-ignored list-start-integer
convert.collapse          code-preformatted collapse-any-space
convert.flanks            flanks-inside
normalize.nfc             nfc-skipped nfkc nfd unicode-14 nfc-before-conversion
normalize.long-runs       nfc-stream-safe
normalize.newlines        lone-cr-kept crlf-doubled splitlines
normalize.trailing-spaces line-ends-only-lf line-ends-any-space line-ends-rstrip line-ends-take-blank-lines line-ends-keep-tabs line-ends-kept strip-before-line-endings fences-not-normalized
normalize.blank-lines     collapse-before-strip collapse-skipped collapse-single-pass
normalize.trim            trim-unicode trim-python trim-ascii trim-java trim-end-only
normalize.final-newline   final-newline-missing
thin.length               thin-bytes thin-code-points thin-counts-newline thin-at-80 thin-never thin-only-html
thin.measured             thin-before-normalizing
hash.raw                  raw-hash-of-text raw-hash-without-bom raw-hash-text-mode
hash.content              content-hash-trimmed content-hash-latin1 title-prepended
terms.whitespace          whitespace-ascii whitespace-unicode
terms.length              length-bytes length-code-points
terms.text-length         collapse-first-run
terms.case                keywords-fold-unicode keywords-case-sensitive
terms.class               svg-like-html
`
