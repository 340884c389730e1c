package markup

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestTokensAndAttributes(t *testing.T) {
	source := []byte(`a<NoScript><IMG Src="x>y" alt = 'b c' hidden/></noscript><!-- <p> --><a href=`)
	var got []string
	for _, token := range Tokens(source) {
		got = append(got, token.Name+":"+string(source[token.Start:token.End]))
		for _, attribute := range token.Attributes(source) {
			got = append(got, "@"+attribute.Name+":"+string(source[attribute.Start:attribute.End]))
		}
	}
	want := []string{
		":a", "noscript:<NoScript>", `img:<IMG Src="x>y" alt = 'b c' hidden/>`,
		`@src: Src="x>y"`, "@alt: alt = 'b c'", "@hidden: hidden",
		"noscript:</noscript>", ":<!-- <p> -->", ":<a href=",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func FuzzTokensCoverTheSource(f *testing.F) {
	for _, seed := range []string{"", "<", "</>", "<a b='c'>\r\n\x00&amp;</a", "<script><!--<script>", "<plaintext>x", "<a/=/>"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, source []byte) {
		at := 0
		for _, token := range Tokens(source) {
			if token.Start != at {
				t.Fatalf("token %+v does not start at %d", token, at)
			}
			for _, attribute := range token.Attributes(source) {
				if attribute.Start <= at || attribute.End > token.End {
					t.Fatalf("attribute %+v is outside %+v", attribute, token)
				}
			}
			at = token.End
		}
		if at != len(source) {
			t.Fatalf("the tokens end at %d of %d", at, len(source))
		}
	})
}
