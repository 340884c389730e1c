package extract

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// Embedded videos (clause clean.video).

// videoHosts follow "//" or "//www.".
var videoHosts = withWWW(
	"archive.org", "dailymotion.com", "player.twitch.tv", "player.vimeo.com",
	"upload.wikimedia.org", "v.qq.com", "youtube-nocookie.com", "youtube.com",
)

func withWWW(hosts ...string) []string {
	for _, host := range hosts {
		hosts = append(hosts, "www."+host)
	}
	return hosts
}

var videoAddress = newMarked("//", videoHosts)

func isNotVideo(n *tree.Node) bool { return !isVideo(n) } // clause clean.embeds

// isVideo reports whether an embedding element names a video host. Only a foreign object's content is searched.
func isVideo(n *tree.Node) bool {
	return hasVideoAttribute(n) || n.Named(atom.Object) && n.Kind != tree.HTML && n.Recall(askVideoMarkup, markupNamesVideo)
}

func hasVideoAttribute(n *tree.Node) bool {
	return slices.ContainsFunc(n.Attrs(), func(attr tree.Attribute) bool { return videoAddress.isIn(attr.Val) })
}

func holdsVideo(n *tree.Node) bool { // clause conditional.video
	return n.Census().Embeds > 0 && n.Recall(askVideoBelow, findsVideo)
}

func findsVideo(n *tree.Node) bool { // clause conditional.video
	for child := range n.Elements() {
		if child.Named(atom.Object, atom.Embed, atom.Iframe) && isVideo(child) || holdsVideo(child) {
			return true
		}
	}
	return false
}

// markupNamesVideo searches the inner HTML of n without writing it. No name has a slash, and no host
// has a character of markup, so an address lies within one value, one comment or one run of texts.
func markupNamesVideo(n *tree.Node) bool {
	var run strings.Builder
	for child := n.First; child != nil; child = child.Next {
		switch child.Kind {
		case tree.Text:
			run.WriteString(child.Data)
		case tree.Comment:
			run.WriteString("<" + child.Data + ">")
		default:
			if hasVideoAttribute(child) || child.Recall(askVideoMarkup, markupNamesVideo) {
				return true
			}
			run.WriteByte('<')
		}
	}
	return videoAddress.isIn(run.String())
}
