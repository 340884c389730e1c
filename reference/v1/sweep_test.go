package v1_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"iter"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/rangetable"

	"github.com/canoncheck/canoncheck/reference/v1/internal/nfc"
	"github.com/canoncheck/canoncheck/reference/v1/internal/unidata"
	"github.com/canoncheck/canoncheck/reference/v1/internal/weburl"
)

var againstStack = flag.Bool("stack", false, "compare the sweep with the JavaScript stack (make sweep)")

// A sweep puts every code point into each place where Unicode's data decides something.
type sweep struct {
	question string // as reference/javascript/sweep.ts knows it
	answer   func(string) string
	probes   func(r rune) []string
	// digest changes only with the tables, and only after make sweep has passed.
	// A sweep has none if it reads no data of its own.
	digest string
}

func sweeps(t *testing.T) []sweep {
	base, err := weburl.NewBase(pageURL)
	if err != nil {
		t.Fatal(err)
	}
	return []sweep{
		{"nfc", nfc.String, nfcProbes, "e7cdbde5b591f321"},
		{"lower", unidata.Lower, caseProbes, "54efefda42b5b4e6"},
		{"link", base.Resolve, hostProbes, "5823c9fce93ff306"},
		{"base", base.Reflect, hostProbes, ""},
	}
}

// nfcProbes has the character alone, doubled, and between marks. One that NFC knows
// is also put beside a mark of each class, and is decomposed so that it must compose again.
func nfcProbes(r rune) []string {
	c, entry := string(r), unidata.Normalization(r)
	probes := []string{c + " " + c + c + " a\u0345" + c + "\u0334\u0301 " + c + "\u1161\u11A8 " + c + "\u11A8 \u1100" + c + " \uAC00" + c}
	if entry.Text != "" {
		probes = append(probes, entry.Text)
	}
	if entry.Class != 0 {
		for _, mark := range markOfEachClass {
			probes = append(probes, "a"+mark+c+mark)
		}
	}
	return probes
}

var markOfEachClass = func() (marks []string) {
	seen := map[uint8]bool{0: true}
	for r := range rune(0x20000) {
		if class := unidata.Normalization(r).Class; !seen[class] {
			seen[class], marks = true, append(marks, string(r))
		}
	}
	return marks
}()

func caseProbes(r rune) []string {
	c := string(r)
	return []string{c + "Σ a" + c + "Σ aΣ" + c}
}

// hostProbes has the character within a label. One that a host may have is also put at each end of
// labels of both directions, beside the joiners and both kinds of digit.
func hostProbes(r rune) []string {
	hosts := []string{"a_a"}
	if unidata.Host(r).Flags != 0 && r >= utf8.RuneSelf {
		hosts = append(hosts, "_", "_.א", "a_.א", "א_", "א_א", "א1_", "א١_", "_\u200Cب", "ب\u200C_", "ب_\u200Cب", "a_\u200D")
	}
	if 0x3400 <= r && r <= 0x9FFF || 0x20000 <= r && r <= 0x3FFFF {
		hosts = hosts[:min(len(hosts), 3)] // ideographs are many, and all alike
	}
	for i, host := range hosts {
		hosts[i] = "http://" + strings.Replace(host, "_", string(r), 1) + "/"
	}
	return hosts
}

func codePoints(yield func(rune) bool) {
	for r := rune(0); r <= unicode.MaxRune && (!utf8.ValidRune(r) || yield(r)); r++ {
	}
}

func TestSweepAgainstStack(t *testing.T) {
	if !*againstStack {
		t.Skip("make sweep runs it")
	}
	ask := startSweeper(t)
	for _, s := range sweeps(t) {
		t.Run(s.question, func(t *testing.T) {
			var probes []string
			for r := range codePoints {
				probes = append(probes, s.probes(r)...)
			}
			switch s.question {
			case "nfc":
				probes = slices.AppendSeq(probes, mixtures(nfcPieces, "%s"))
			case "link":
				probes = slices.AppendSeq(probes, mixtures(hostPieces, "http://%s/"))
				probes = slices.AppendSeq(probes, mixtures(addressPieces, "http://[%s]/"))
				probes = append(probes, longHosts()...)
			}
			var differing, newer int
			for batch := range slices.Chunk(probes, 4096) {
				for i, want := range ask(s.question, batch) {
					probe := batch[i]
					if got := s.answer(probe); got == want {
						continue
					} else if isExcused(s.question, probe, got) {
						newer++
					} else if differing++; differing <= 20 {
						t.Errorf("%+.80q gives %+.80q, and the stack %+.80q", probe, got, want)
					}
				}
			}
			t.Logf("%d probes: %d differ, apart from %d that need Unicode 18", len(probes), differing, newer)
		})
	}
}

// isExcused reports whether a difference comes of the stack's two versions of Unicode for hosts.
// Bun takes the new characters of 18, which the reference refuses. And 18 changed the direction of
// three Balinese marks, where the reference follows Bun also when it stands for jsdom.
func isExcused(question, probe, got string) bool {
	isNew := func(r rune) bool { return !unicode.Is(rangetable.Assigned("17.0.0"), r) }
	return got == probe && (question == "link" && strings.ContainsFunc(probe, isNew) ||
		question == "base" && strings.ContainsAny(probe, "\u1B3A\u1B3C\u1B42"))
}

var (
	nfcPieces = strings.Split("a e \u1EAD \u0323 \u0302 \u0301 \u0344 \u0F73 \u1100 \u1161 \u11A8 \uAC00 \u0DD9 \u0DCF \u0DCA \u1ADD \u05C8 "+
		"\U000105D2 \u0307 \U000113C2 \U000113C5 \U000113B8 \U0001138B \U0001611E \U00016121 \U0001611F \U00016129 \U00016D63 \U00016D67 \U00016D68", " ")
	addressPieces = strings.Split(": : :: 0 0: 0:0: 1: 1 00a0 00000 FFFF: ::ffff: 1:2:3: 1.2.3.4 0.0.0.01 %1 ]", " ")
	hostPieces    = strings.Split("a Z 1 - . . 。 _ xn-- xn-- 9ca 4db k09h ls8h zca strae-oqa é ß ẞ \u0301 \u00AD א ب ا ١ \u064E \u200C \u200D क \u094D ＜ \u0338 😀", " ")
)

// mixtures yields seeded texts of up to eight pieces.
func mixtures(pieces []string, format string) iter.Seq[string] {
	return func(yield func(string) bool) {
		random := rand.New(rand.NewPCG(1, 1))
		for range 200_000 {
			text := ""
			for range 1 + random.IntN(8) {
				text += pieces[random.IntN(len(pieces))]
			}
			if !yield(fmt.Sprintf(format, text)) {
				return
			}
		}
	}
}

// longHosts lie on both sides of each of Bun's limits.
func longHosts() (urls []string) {
	for _, host := range []struct {
		head, unit, tail string
		most             int
	}{
		{"", "é", "", 1000}, {"", "\U00020000", "", 500}, {"a", "\u0316", "", 999}, {"", "A", ".é", 2040},
		{"", "é.", "", 256}, {"XN--9ca", "a", "", 1997}, {"", "A", ".xn--9ca", 2040}, {"a", "\u00AD", "", 2048},
	} {
		for _, n := range []int{host.most, host.most + 1} {
			urls = append(urls, "http://"+host.head+strings.Repeat(host.unit, n)+host.tail)
		}
	}
	return urls
}

func startSweeper(t *testing.T) (ask func(question string, texts []string) []string) {
	cmd := exec.CommandContext(t.Context(), "../javascript/node_modules/.bin/bun", "../javascript/sweep.ts")
	cmd.Stderr = os.Stderr
	stdin, inErr := cmd.StdinPipe()
	stdout, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		t.Fatalf("%v: run 'make javascript'", err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the end of the test kills it
	requests, replies := json.NewEncoder(stdin), json.NewDecoder(stdout)
	return func(question string, texts []string) (answers []string) {
		if err := errors.Join(requests.Encode(append([]string{question}, texts...)), replies.Decode(&answers)); err != nil || len(answers) != len(texts) {
			panic(fmt.Sprintf("sweep.ts gave %d answers for %d texts: %v", len(answers), len(texts), err))
		}
		return answers
	}
}
