package extract

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"github.com/canoncheck/canoncheck/reference/v1/internal/ecma"
	"github.com/canoncheck/canoncheck/reference/v1/internal/tree"
)

// placeholderBelow is the length of base64 data under which an image is a placeholder (clause image.placeholder).
const placeholderBelow = 133

var imageExtensions = []string{"jpg", "jpeg", "png", "webp"} // clause terms.image-file

var imageFile = newMarked(".", imageExtensions) // clause terms.image-file

// namesImageFile reports whether text holds an image's extension anywhere, in any case (clause terms.image-file).
func namesImageFile(text string) bool { return imageFile.isIn(text) }

// fixLazyImages moves sources out of the attributes from which a script would have taken them (clause image.sources).
func (x *extraction) fixLazyImages(content *tree.Node) {
	for _, n := range content.All(atom.Img, atom.Picture, atom.Figure) {
		if n.Is(atom.Img) && !x.mayBeLazy(n) { // clause image.lazy
			continue
		}
		sources := lazySources(n)
		switch {
		case len(sources) == 0:
		case n.Is(atom.Img, atom.Picture):
			var merged tree.AttrList
			merged.Set(slices.Concat(n.Attrs(), sources)...)
			n.SetAttrs(merged.Attrs)
			x.trace.rewrote(n, rewroteLazy)
		case n.Is(atom.Figure): // clause image.figure
			x.askForBaseIfInLink(n) // clause finish.base-searched
			if n.Census().Images == 0 && n.Census().Pictures == 0 {
				image := tree.NewElement(atom.Img)
				image.SetAttrs(sources[:1])
				n.Append(image)
				x.trace.rewrote(image, rewroteFigure)
			}
		}
	}
}

// cutBase64Header may meet a src that did not parse, and so has any case, whitespace or character (clause image.placeholder).
func cutBase64Header(src string) (mediaType, data string, ok bool) {
	header, data, found := strings.Cut(src, ",")
	if !found || !hasPrefixInAnyCase(header, "data:") {
		return "", "", false
	}
	mediaType, encoding, _ := strings.Cut(header[len("data:"):], ";")
	mediaType, encoding = ecma.Trim(mediaType), ecma.Trim(encoding)
	return mediaType, data, len(encoding) == len("base64") && hasPrefixInAnyCase(encoding, "base64") &&
		mediaType != "" && !strings.ContainsFunc(mediaType, ecma.IsSpace)
}

// mayBeLazy drops a placeholder from img, and reports whether to look for another source (clause image.lazy).
func (x *extraction) mayBeLazy(img *tree.Node) bool {
	src, has := img.Lookup("src")
	if has { // clause url.reflect
		src = x.cleaningBase().Reflect(src)
		x.spend(len(src))
	}
	if mediaType, data, ok := cutBase64Header(src); ok { // clause image.placeholder
		if mediaType == "image/svg+xml" {
			return false
		}
		namesOther := func(attr tree.Attribute) bool { return attr.Key != "src" && namesImageFile(attr.Val) }
		if ecma.Length(data) < placeholderBelow && slices.ContainsFunc(img.Attrs(), namesOther) {
			img.RemoveAttrs("src")
			x.trace.rewrote(img, rewrotePlaceholder)
			src = ""
		}
	}
	srcset := img.Attr("srcset")
	return src == "" && (srcset == "" || srcset == "null") || strings.Contains(ecma.LowerASCII(img.Class()), "lazy")
}

var ( // clause image.sources
	imageExtension = `\.(?:` + strings.Join(imageExtensions, "|") + `)`
	looksLikeSet   = regexp.MustCompile(imageExtension + ecma.SpaceClass + `+[0-9]`)
)

// lazySources returns a src or srcset for each attribute that looks like one, in order (clause image.sources).
func lazySources(n *tree.Node) []tree.Attribute {
	var sources []tree.Attribute
	for _, attr := range n.Attrs() {
		if attr.Key == "src" || attr.Key == "srcset" || attr.Key == "alt" || !namesImageFile(attr.Val) {
			continue
		}
		switch word := ecma.Trim(attr.Val); {
		case !strings.ContainsFunc(word, ecma.IsSpace):
			if slices.ContainsFunc(imageExtensions, func(e string) bool { return strings.Contains(word[1:], "."+e) }) {
				sources = append(sources, tree.Attribute{Key: "src", Val: attr.Val})
			}
		case looksLikeSet.MatchString(word):
			sources = append(sources, tree.Attribute{Key: "srcset", Val: attr.Val})
		}
	}
	return sources
}
