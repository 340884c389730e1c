package report

import (
	"fmt"
	"html"

	"github.com/canoncheck/canoncheck/internal/outputs"
)

// A viewer's fonts are unknown, so each text is stretched to this many pixels a character.
const (
	badgeCharacter = 6.5
	badgePadding   = 8
)

// badgeColours keep white text legible.
var badgeColours = map[Verdict]string{Conformant: "#1a7f37", Partial: "#9a6700", NotConformant: "#cf222e", None: "#59626e"}

const badgeSVG = `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]g" height="20" role="img" aria-label="%[2]s: %[3]s">
<title>%[2]s: %[3]s</title>
<rect width="%[1]g" height="20" fill="#343c47"/>
<rect x="%[4]g" width="%[5]g" height="20" fill="%[6]s"/>
<g fill="#fff" font-family="Verdana, DejaVu Sans, sans-serif" font-size="11">
%[7]s
%[8]s
</g>
</svg>
`

// badge shows the suite's version and the verdict. It holds no text of the verifier's.
func (r *Report) badge(w outputs.Writer) error {
	label, verdict := "canoncheck "+r.Suite.Version, string(r.Verdict)
	if r.Verdict == None {
		verdict = "no verdict"
	}
	width := func(text string) float64 { return badgeCharacter*float64(len(text)) + 2*badgePadding }
	place := func(x float64, text string) string {
		return fmt.Sprintf(`<text x="%g" y="14" textLength="%g">%s</text>`, x+badgePadding, width(text)-2*badgePadding, html.EscapeString(text))
	}
	w.Printf(badgeSVG, width(label)+width(verdict), html.EscapeString(label), verdict,
		width(label), width(verdict), badgeColours[r.Verdict], place(0, label), place(width(label), verdict))
	return nil
}
