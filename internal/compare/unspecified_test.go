package compare

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/compare/shrink"
)

func TestADifferenceOnAnUnspecifiedPageBlamesNobody(t *testing.T) {
	ordinary := "<p>" + shrink.Ballast
	unspecified := ordinary + `<a href="https://straẞe.example/">x</a>`
	onIt := func(change func(*adapter.Reply)) altered {
		return func(request adapter.Request, reply *adapter.Reply) error {
			if strings.Contains(string(request.Body), "ẞ") {
				change(reply)
			}
			return nil
		}
	}
	for name, test := range map[string]struct {
		verifier      altered
		agreed, apart int
		verdict       Verdict
	}{
		"the same":        {onIt(func(*adapter.Reply) {}), 2, 0, AllAgree},
		"another host":    {replacing("xn--strae-oqa", "strasse"), 1, 1, AllAgree},
		"an error":        {onIt(func(r *adapter.Reply) { r.Status = adapter.StatusError }), 1, 1, AllAgree},
		"another rawHash": {onIt(func(r *adapter.Reply) { r.RawHash = "another" }), 1, 0, NotAllAgree},
		"a refusal":       {onIt(func(r *adapter.Reply) { r.Status = adapter.StatusUnsupported }), 1, 0, NotAllAgree},
	} {
		s := mustRun(t, t.Context(), optionsFor(pages(ordinary, unspecified), test.verifier))
		if s.Agreed != test.agreed || s.Unspecified.Count != test.apart || s.Verdict() != test.verdict {
			t.Errorf("%s: got %q with the verdict %d", name, s.Report().Tally(), s.Verdict())
		}
		if test.apart > 0 && s.Report().Apart[0].Inputs[0].Message != "recent-host" {
			t.Errorf("%s: the report does not name the kind: %+v", name, s.Report().Apart)
		}
	}
}

// stuck is a reference that works until it is cancelled.
type stuck struct{ adapter.Verifier }

func (stuck) Do(ctx context.Context, _ adapter.Request) (adapter.Reply, error) {
	<-ctx.Done()
	return adapter.Reference().Do(ctx, adapter.PageRequest(optionsFor(Source{}, nil).Procedure, []byte("<p>x"), "https://example.org/", "html"))
}

func TestTheTimeOutBoundsTheReference(t *testing.T) {
	options := optionsFor(pages("<p>x"), replacing())
	options.Reference, options.Timeout = stuck{}, time.Millisecond
	if s := mustRun(t, t.Context(), options); s.ReferenceErrors.Count != 1 || !strings.Contains(s.ReferenceErrors.first[0].Message, "--timeout") {
		t.Errorf("got %+v", s)
	}
}
