package parse

import "strings"

// Comments (clause token.comments).

// takeComment reads what follows "<!--", and returns the comment's data.
func (s *scanner) takeComment() string {
	if s.accept(">") || s.accept("->") {
		return ""
	}
	return commentData(s.replaceNUL(s.take(commentEnd(s.rest))))
}

// commentEnd returns where the first "-->" or "--!>" in s ends.
func commentEnd(s string) int {
	end := 0
	for piece := range strings.SplitAfterSeq(s, ">") {
		if end += len(piece); strings.HasSuffix(piece, "-->") || strings.HasSuffix(piece, "--!>") {
			break
		}
	}
	return end
}

func commentData(data string) string {
	// The last three are what is left of a closer at the end of the source.
	for _, closer := range [...]string{"-->", "--!>", "--!", "--", "-"} {
		if inside, ok := strings.CutSuffix(data, closer); ok {
			return inside
		}
	}
	return data
}

// bogusCommentData drops the opener of markup that is read as a comment, but keeps the "?" of "<?".
func bogusCommentData(raw string) string {
	if strings.HasPrefix(raw, "<?") {
		return raw[len("<"):]
	}
	return raw[len("<!"):]
}
