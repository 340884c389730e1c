package generator

import (
	"errors"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/lockfile"
)

func TestFreezeRefusesWhatTheJavaScriptStackDoesNotConfirm(t *testing.T) {
	tampering := func(tamper func(*adapter.Reply)) fake { return fake{tamper: tamper} }
	r := drafts(t)
	r.generate()
	for want, normative := range map[string]fake{
		"JavaScript  Other Page.":        {prefix: "Other "},
		"hashed in JavaScript and thin":  {prefix: sentence},
		"is not the contentHash":         tampering(func(reply *adapter.Reply) { reply.ContentHash = lockfile.Sum(nil) }),
		"is not the rawHash":             tampering(func(reply *adapter.Reply) { reply.RawHash = "" }),
		`status "error", message "boom"`: tampering(func(reply *adapter.Reply) { *reply = adapter.Reply{Status: "error", Message: "boom"} }),
	} {
		r.refuses(func() error { _, err := r.Freeze(t.Context(), normative); return err }, want, "text/page", nothingWritten)
	}
}

func TestFreezeRefusesOutputsThatNobodyCouldHaveRead(t *testing.T) {
	r := drafts(t)
	r.refuses(func() error { _, err := r.Freeze(t.Context(), fake{}); return err }, "is missing. Run: make vectors")
}

func TestFreezeDoesNotLaunderAnEdit(t *testing.T) {
	r := committed(t)
	r.edit(folder+"text/short.md", "Short", "Brief")
	r.refuses(func() error { _, err := r.Freeze(t.Context(), fake{}); return err }, "text/short is frozen")
}

func TestFreezeAsksTheJavaScriptStackOnlyAboutPages(t *testing.T) {
	r := drafts(t)
	r.generate()
	absent := fake{err: errors.New("did not start")}
	_, err := r.Freeze(t.Context(), absent)
	wantUnknown(t, err, "needs the JavaScript verifier", "did not start")
	_, err = r.Freeze(t.Context(), absent, "snapshot/eco")
	wantUnknown(t, err, `"snapshot/eco"`)

	frozen, err := r.Freeze(t.Context(), absent, "snapshot/echo")
	if err != nil || !cmp.Equal(frozen, []string{"snapshot/echo"}) {
		t.Errorf("froze %v, error %v", frozen, err)
	}
}

func TestThawRaisesTheRevisionAndFreezeKeepsIt(t *testing.T) {
	r := committed(t)
	r.must(r.Thaw(r.t.Context(), " first\n\"reason\" ", "text/page", "text/page"))
	r.refreeze()
	r.must(r.Thaw(r.t.Context(), "second", "text/page"))
	r.refreeze()
	wantAll(t, r.text(lockPath), "vector text/page\n  revision 3\n  thawed \"first \\\"reason\\\"\"\n  thawed \"second\"\n  url ")
}

func TestCommandsAtOnceLoseNothing(t *testing.T) {
	r := committed(t)
	r.add("text/new.md", sentence)
	r.generate()
	ids := []string{"text/page", "text/note", "text/short", "links/far"}
	errs := make([]error, len(ids)+1)
	var commands sync.WaitGroup
	for i, id := range ids {
		commands.Go(func() { errs[i] = r.Thaw(r.t.Context(), "at once", id) })
	}
	commands.Go(func() { _, errs[len(ids)] = r.Freeze(t.Context(), fake{}, "text/new") })
	commands.Wait()
	r.must(errors.Join(errs...))
	for _, id := range ids {
		wantAll(t, r.text(lockPath), "vector "+id+"\n  revision 2\n")
	}
	wantAll(t, r.text(lockPath), "vector text/new\n")
}

func TestThawRefuses(t *testing.T) {
	r := committed(t)
	r.thaw("text/page")
	before := r.files()
	wantUnknown(t, r.Thaw(r.t.Context(), " \t", "text/note"), "needs a reason")
	wantUnknown(t, r.Thaw(r.t.Context(), "why", "text/note", "text/note.md"), `no vector "text/note.md"`)
	if diff := cmp.Diff(before, r.files()); diff != "" {
		t.Error(diff)
	}
	r.refuses(func() error { return r.Thaw(r.t.Context(), "why", "text/note", "text/page") }, "text/page is thawed already")
	r.freezeProtocol()
	r.refuses(func() error { return r.Thaw(r.t.Context(), "why", "text/note") }, "wuzzy/crawl is frozen, so nothing thaws")
}
