//go:build slow

package unidata_test

import (
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	v1 "github.com/canoncheck/canoncheck/reference/v1"
	"github.com/canoncheck/canoncheck/reference/v1/internal/idna"
	"github.com/canoncheck/canoncheck/reference/v1/internal/nfc"
	"github.com/canoncheck/canoncheck/reference/v1/internal/notice"
	"github.com/canoncheck/canoncheck/reference/v1/internal/unidata"
)

// Mutation testing does not reach the data files, so this test drops their entries, one at a time.
// An entry is one character, or a whole row if that only gives a range a property.
func TestDroppingAnyEntryFailsAVector(t *testing.T) {
	for _, table := range []struct {
		name, clause string
		rows         []unidata.Row
		ranges       unidata.Flags
		// reason says why no vector can depend on an entry, or is "".
		reason func(unidata.Row, rune) string
	}{
		{"compositions", "normalize.nfc", unidata.CompositionRows(), 0, nil},
		{"nfc", "normalize.nfc", unidata.NormalizationRows(), 0, normalizationReason},
		{"case", "tree.foreign", unidata.CaseRows(), unidata.Cased | unidata.CaseIgnorable, nil},
		{"hosts", "url.idna", unidata.HostRows(), unidata.Valid, hostReason},
	} {
		t.Run(table.name, func(t *testing.T) {
			candidates := vectorsOf(t, table.clause)
			slices.SortStableFunc(candidates, func(a, b vector) int { return len(a.Input) - len(b.Input) })
			if i := slices.IndexFunc(candidates, fails); i >= 0 {
				t.Fatalf("%s fails with the whole table", candidates[i].ID)
			}
			counts := map[string]int{}
			for _, row := range table.rows {
				for _, entry := range entriesOf(row, row.Text == "" && row.Has(table.ranges)) {
					outcome := "fails a vector"
					if !isDecisive(row, entry, candidates) {
						if outcome = ""; table.reason != nil {
							outcome = table.reason(row, entry[0])
						}
					}
					if counts[outcome]++; outcome == "" {
						t.Errorf("no vector of %s fails without %U", table.clause, entry)
					}
				}
			}
			t.Log(counts)
		})
	}
}

// entriesOf leaves out ASCII, which the code handles without the tables, and what Unicode 15.0 lacks.
func entriesOf(row unidata.Row, whole bool) [][]rune {
	var characters []rune
	for r := max(row.First, utf8.RuneSelf); r <= row.Last; r++ {
		if !strings.ContainsFunc(string(r)+row.Text, unidata.IsRecent) {
			characters = append(characters, r)
		}
	}
	if whole {
		return slices.Collect(slices.Chunk(characters, max(1, len(characters))))
	}
	return slices.Collect(slices.Chunk(characters, 1))
}

func isDecisive(row unidata.Row, entry []rune, candidates []vector) bool {
	first, last := entry[0], entry[len(entry)-1]
	defer row.Drop(first, last)()
	return slices.ContainsFunc(candidates, func(v vector) bool {
		has := func(r rune) bool {
			return strings.ContainsRune(string(v.Input), r) || strings.ContainsRune(v.Markdown, r)
		}
		return (has(first) || has(last)) && fails(v)
	})
}

func fails(v vector) bool {
	result, err := v1.Canonicalize(v.Input, v.URL, v1.Format(v.Format))
	return err != nil || result.ContentHash != v.ContentHash
}

// A letter that composes again needs its decomposition only if a later mark then composes in another way.
func normalizationReason(row unidata.Row, r rune) string {
	var probe strings.Builder
	for _, pair := range compositions {
		probe.WriteString(string([]rune{r, []rune(pair.Text)[1], ' '}))
	}
	want := nfc.String(probe.String())
	defer row.Drop(r, r)()
	if row.Text == "" || nfc.String(probe.String()) != want {
		return ""
	}
	return "composes again, whatever mark follows"
}

var compositions = unidata.CompositionRows()

// Node 20 does not know that these characters of Unicode 14 run from right to left.
var misreadByNode = [][2]rune{{0x61D, 0x61D}, {0x870, 0x88E}, {0x8C8, 0x8C9}, {0xFBC2, 0xFBC2}, {0x10F70, 0x10F89}}

func hostReason(row unidata.Row, r rune) string {
	var log notice.Log
	idna.Notice(&log, string(r))
	switch {
	case strings.Contains(log.String(), "recent-host"),
		slices.ContainsFunc(misreadByNode, func(span [2]rune) bool { return span[0] <= r && r <= span[1] }):
		return "depends on the runtime"
	case strings.ContainsAny(row.Text, ` #%/:<>?@[\]^|`):
		return "maps to a forbidden character, so the host fails either way"
	case row.Text != "" && row.Text == nfc.String(string(r)):
		return "is mapped by NFC too, which comes next"
	}
	return ""
}

type vector struct {
	ID, URL, Format, ContentHash, Markdown string
	Input                                  []byte
}

var featureRow = regexp.MustCompile(`(?m)^ +\| (\S+)\.(html|md) +\|(?: (http\S+) +\|)?`)

// vectorsOf reads a clause's hashed vectors from the checkout, since this module imports nothing from outside its folder.
func vectorsOf(t *testing.T, clause string) (list []vector) {
	const root, folder = "../../../../", "vectors/canonicalize-v1/"
	read := func(name string) []byte {
		data, err := os.ReadFile(root + name)
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	_, rule, _ := strings.Cut(string(read("features/canonicalize-v1.feature")), "Rule: "+clause+"\n")
	rule, _, _ = strings.Cut(rule, "Rule: ")
	for _, match := range featureRow.FindAllStringSubmatch(rule, -1) {
		id, file := match[1], match[1]+"."+match[2]
		v := vector{ID: id, URL: match[3], Format: "html", ContentHash: strings.TrimSpace(string(read(folder + id + ".hash"))), Input: read(folder + file)}
		if v.URL == "" {
			v.URL = "https://example.org/docs/" + path.Base(file)
		}
		if match[2] == "md" {
			v.Format, id = "markdown", id+".expected"
		}
		v.Markdown = string(read(folder + id + ".md"))
		list = append(list, v)
	}
	return list
}
