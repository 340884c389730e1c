package cause

import (
	"cmp"
	"slices"
)

// A ground is one reason to blame a clause for some signs. Each is about 0 to 1.
type ground int

const (
	ownAny      ground = iota // whether any vector that is filed under the clause fails
	ownFailures               // how many of the signs are in such vectors, beside the clause with most
	likely                    // the share of the signs whose symptom points to the clause
	possible                  // the share whose symptom it could cause
	resembles                 // how nearly a named mistake in it fails the same vectors
	sameResults               // the share on which such a mistake gives the same wrong result
	inMarkdown                // whether a Markdown source fails, and it applies to those
	inParser                  // whether it is the parser's, whose odd vectors fail for many other reasons

	// footprint.go sets these.
	coversPool // how nearly one footprint has all the signs
	coversAll  // the same, for all failures that have no other cause
	explains   // the logarithm of the signs in one footprint that has the example
	certain    // how surely such a footprint fails whole
	unmutated  // whether it has no footprint, and so could not score by one

	// These need a shrunk input.
	witnessActs   // whether the clause acts on that
	witnessFits   // how much the markup is like that of its own vectors
	witnessClears // whether it is in a stage that the verifier gets right
	tidyingMends  // whether it comes before the tree, and the same tree in tidy markup passes
	tidyingFails  // whether it is the parser's, and that fails too
	grounds
)

// weights were fitted, by logistic regression, to wrong verifiers whose clause is known. docs/evidence.md has the figures on others.
var weights = [grounds]float64{
	ownAny: 3.3, ownFailures: 0.7, likely: 1.5, possible: 1, resembles: 1, sameResults: 2.1, inMarkdown: 3.8, inParser: -1.6,
	coversPool: 2.2, coversAll: 2.6, explains: 4.6, certain: 3.7, unmutated: 0.8,
	witnessActs: 0.4, witnessFits: 3.1, witnessClears: -4, tidyingMends: 3.2, tidyingFails: -1.7,
}

// suspect is a clause, and the grounds against it.
type suspect struct {
	clause  string
	grounds [grounds]float64
	matches []match
}

func (s suspect) score() (sum float64) {
	for g, value := range s.grounds {
		sum += float64(weights[g] * value) // the conversion keeps arm64 from fusing the two
	}
	return sum
}

func byScore(a, b suspect) int { return cmp.Compare(b.score(), a.score()) }

func truth(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// suspects ranks the clauses by how well each accounts for a pool of signs, and for its example if that is chosen.
// open are all the signs that have no other cause.
func (e *evidence) suspects(pool, open []*sign, example *clue) []suspect {
	if pool[0].vector.Format == "" {
		return []suspect{{clause: pool[0].vector.Clause, grounds: [grounds]float64{ownAny: newCause, ownFailures: 1}}}
	}
	failing := map[string]bool{}
	for _, c := range e.clues {
		failing[c.vector.Clause] = true
	}
	clues := cluesOf(pool)
	own, alike, same := map[string]float64{}, map[string]float64{}, map[string]float64{}
	mostOwn := 1.0
	for _, c := range clues {
		// A probe may fail for a bug that the run does not show. So it can bear a clause out, but many are worth no more than one.
		if clause := c.vector.Clause; !c.isPage() && (!c.probe || own[clause] == 0) {
			own[clause]++
			mostOwn = max(mostOwn, own[clause])
		}
		for mistake, isSame := range c.alike {
			alike[mistake]++
			same[mistake] += truth(isSame)
		}
	}
	hasMarkdown := slices.ContainsFunc(clues, func(c *clue) bool { return c.vector.Format == "markdown" })
	shown := map[symptom]float64{}
	for _, s := range pool {
		shown[s.symptom]++
	}
	matches := e.matches(pool, open)

	var ranked []suspect
	at := map[string]int{}
	for _, clause := range e.library.Clauses {
		name := clause.Name
		if isWhole(name) || pool[0].possible == "" && !names(pool[0].likely, name) {
			continue
		}
		s := suspect{clause: name, matches: matches[name]}
		s.grounds[ownAny], s.grounds[ownFailures] = truth(failing[name]), own[name]/mostOwn
		for symptom, count := range shown {
			if names(symptom.likely, name) {
				s.grounds[likely] += count
			} else if names(symptom.possible, name) {
				s.grounds[possible] += count
			}
		}
		s.grounds[possible] = (s.grounds[possible] + s.grounds[likely]) / float64(len(pool))
		s.grounds[likely] /= float64(len(pool))
		s.grounds[inMarkdown], s.grounds[inParser] = truth(hasMarkdown && names(textStages, name)), truth(names(parsers, name))
		e.weighFootprints(&s, example)
		at[name], ranked = len(ranked), append(ranked, s)
	}
	for mistake, count := range alike {
		if i, found := at[e.record.Clauses[mistake]]; found {
			s, borneOut := &ranked[i], 1-float64(e.refuted[mistake])/float64(e.predicted[mistake])
			s.grounds[resembles] = max(s.grounds[resembles], borneOut*count/float64(len(clues)))
			s.grounds[sameResults] = max(s.grounds[sameResults], same[mistake]/float64(len(clues)))
		}
	}
	if len(ranked) == 0 {
		return []suspect{{clause: pool[0].vector.Clause}}
	}
	slices.SortStableFunc(ranked, byScore)
	return ranked
}
