package parse

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/notice"
	"github.com/canoncheck/canoncheck/reference/v1/internal/unidata"
)

// deepForStack is the nesting from which the stack may run out of call stack. Node does near 4,200.
const deepForStack = 4000

func (p *parser) noticeDepth() {
	if p.height > deepForStack {
		p.log.Add(notice.DeepNesting)
	}
}

func (p *parser) noticeDoctype(name string) {
	if !notice.IsQualifiedName(name) {
		p.log.Add(notice.DoctypeName)
	}
}

// noticeLateToken notes a token that would add a node after the stack of open elements was emptied.
func (p *parser) noticeLateToken() {
	if p.rootClosed && (p.kind == startTag && !p.starts(atom.Html) || p.kind == text || p.kind == comment) {
		p.log.Add(notice.EmptiedStack)
	}
}

// noticeCase is called with the name of a foreign element, which an end tag must match in lowercase.
func (p *parser) noticeCase(name string) {
	if strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf && unidata.IsRecent(r) && unidata.Case(r).Text != "" }) {
		p.log.Add(notice.RecentCase)
	}
}
