package parse

import "golang.org/x/net/html/atom"

// The modes of framesets (clause tree.frameset).

// replaceBody opens a frameset in place of a body that has no content yet.
func (p *parser) replaceBody() {
	if body := p.body(); body != nil && p.framesetOK {
		body.node.Remove()
		p.close(body)
		p.insert()
		p.mode = inFrameset
	}
}

func (p *parser) inFrameset() outcome {
	switch {
	case p.starts(atom.Frameset):
		p.insert()
	case p.starts(atom.Frame):
		p.insertVoid()
	case p.ends(atom.Frameset) && p.current != p.root:
		p.pop()
		if !p.fragment && p.current.tag != atom.Frameset {
			p.mode = afterFrameset
		}
	case p.kind != endTag:
		return p.afterFrameset()
	}
	return done
}

// afterFrameset is also the mode "after after frameset".
func (p *parser) afterFrameset() outcome {
	switch {
	case p.kind == text:
		if p.data = p.onlySpaces(); p.mode == afterAfterFrameset {
			return p.inBody()
		}
		p.insertText(p.data)
	case p.starts(atom.Html), p.starts(atom.Noframes):
		return p.inBody()
	case p.ends(atom.Html):
		p.mode = afterAfterFrameset
	}
	return done
}
