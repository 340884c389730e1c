package unidata

// A Row is a line of a table.
type Row struct {
	First, Last rune
	Entry
	// Drop takes a range of the row's characters out of the table, until restore is called.
	Drop func(first, last rune) (restore func())
}

func NormalizationRows() []Row { return nfcTable().rows(nfcText) }
func HostRows() []Row          { return hostsTable().rows(hostsText) }
func CaseRows() []Row          { return caseTable().rows(caseText) }

func CompositionRows() (all []Row) {
	for r := range rows(compositionsText) {
		pair := [2]rune([]rune(r.Text))
		all = append(all, Row{r.first, r.last, r.Entry, func(_, _ rune) func() {
			delete(composites(), pair)
			return func() { composites()[pair] = r.first }
		}})
	}
	return all
}

func (t *table) rows(text string) (all []Row) {
	for r := range rows(text) {
		all = append(all, Row{r.first, r.last, r.Entry, func(first, last rune) func() {
			entry := t.index[first]
			clear(t.index[first : last+1])
			return func() {
				for c := first; c <= last; c++ {
					t.index[c] = entry
				}
			}
		}})
	}
	return all
}
