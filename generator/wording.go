package generator

import (
	"fmt"

	"github.com/kballard/go-shellquote"
)

// wording is what the messages say one way in a checkout, and another in a bare folder.
type wording struct {
	source     string // of the outputs
	undoSource string
	undoRow    string
	unlisted   string
	generate   string
	freeze     string
	thawFlags  string
	orReplace  string
}

func (c *Checkout) wording() wording {
	w := wording{
		source: "the reference", undoSource: "Undo the change to the reference or its dependencies.",
		undoRow: "Restore its row.", unlisted: "no scenario runs it any longer",
		generate: "make vectors", freeze: "canoncheck freeze",
	}
	if c.folder == nil {
		return w
	}
	w.thawFlags = " --vectors " + shellquote.Join(c.folder.Dir)
	w.orReplace = ", or give generate --replace"
	w.undoRow, w.unlisted = "Restore the file, or the base URL.", "its input has vanished"
	flags := w.thawFlags
	if c.folder.BaseURL != "" {
		flags += " --base-url " + shellquote.Join(c.folder.BaseURL)
	}
	if c.folder.Implementation != nil {
		w.source, w.undoSource = "the implementation", "Undo the change to the implementation or its dependencies."
		flags += " -- CMD"
	}
	w.generate, w.freeze = "canoncheck generate"+flags, "canoncheck freeze"+flags
	return w
}

func (w wording) wayForward(id, undo string) string {
	return fmt.Sprintf("\n  %s If the change is intended: canoncheck thaw %s%s --reason \"…\"", undo, id, w.thawFlags)
}
