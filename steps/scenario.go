package steps

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cucumber/godog"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/internal/grammar"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/vectors"
)

// scenario is the state of one vector's steps.
type scenario struct {
	*run
	procedure reference.Procedure
	toRun     map[string]*Result // by the input's path

	result   *Result        // nil if the scenario is skipped
	vector   vectors.Vector // the result's files, with what the steps have said of them
	verifier adapter.Verifier
	reply    adapter.Reply
	failure  *Failure
}

// bind gives each step of the grammar what it does.
func (s *scenario) bind(hooks *godog.ScenarioContext) {
	for step, do := range [len(grammar.Table)]any{
		grammar.Canonicalize: s.canonicalize,
		grammar.RunOp:        s.runOp,
		grammar.Hashed:       func() error { return s.judgePage(false) },
		grammar.Thin:         func() error { return s.judgePage(true) },
		grammar.Replied:      func() error { return s.note(judgeReply(s.vector, s.reply)) },
		grammar.Idempotent:   s.idempotent,
		grammar.LineEndings:  s.lineEndings,
	} {
		hooks.Step(grammar.Table[step].Pattern, do)
	}
	hooks.After(s.finish)
}

func (s *scenario) canonicalize(ctx context.Context, input, url string) error {
	if !s.begin(ctx, input) {
		return godog.ErrSkip
	}
	s.vector.Op, s.vector.URL = adapter.OpCanonicalize, cmp.Or(url, s.vector.URL)
	return s.send(ctx)
}

func (s *scenario) runOp(ctx context.Context, op, input string) error {
	if !s.begin(ctx, input) {
		return godog.ErrSkip
	}
	s.vector.Op = op
	return s.send(ctx)
}

// begin takes up the vector of an input and waits for a verifier, unless the vector is not to run.
func (s *scenario) begin(ctx context.Context, input string) bool {
	if s.toRun[input] == nil || s.isStopped() || ctx.Err() != nil {
		return false
	}
	s.result, s.verifier = s.toRun[input], <-s.idle
	s.vector = s.result.Vector
	return true
}

func (s *scenario) send(ctx context.Context) error {
	var failure *Failure
	s.reply, failure = s.ask(ctx, s.vector)
	return s.note(failure)
}

func (s *scenario) judgePage(thin bool) error {
	s.vector.Thin = thin
	return s.note(Judge(s.vector, s.reply))
}

// idempotent sends the verifier's own Markdown back. There is nothing to send
// to one that reads only HTML, which can get no more than "partial" anyway.
func (s *scenario) idempotent(ctx context.Context) error {
	again := s.vector
	if again.Thin || !slices.Contains(s.hello.Formats, string(reference.Markdown)) {
		return nil
	}
	again.Format, again.Input = string(reference.Markdown), []byte(s.reply.Markdown)
	return s.resend(ctx, again, "given its own Markdown again")
}

func (s *scenario) lineEndings(ctx context.Context) error {
	for _, ending := range []struct{ name, text string }{{"LF", "\n"}, {"CRLF", "\r\n"}, {"CR", "\r"}} {
		other := s.vector
		other.Input = []byte(strings.NewReplacer("\r\n", ending.text, "\r", ending.text, "\n", ending.text).Replace(string(other.Input)))
		if bytes.Equal(other.Input, s.vector.Input) {
			continue
		}
		if err := s.resend(ctx, other, "given the input with "+ending.name+" line endings"); err != nil {
			return err
		}
	}
	return nil
}

// resend judges a variant of the scenario's vector, which must have the same content.
func (s *scenario) resend(ctx context.Context, variant vectors.Vector, how string) error {
	reply, failure := s.ask(ctx, variant)
	if failure == nil {
		failure = judgePage(variant, reply)
	}
	if failure != nil {
		failure.Message = how + ": " + failure.Message
	}
	return s.note(failure)
}

func (s *scenario) ask(ctx context.Context, vector vectors.Vector) (reply adapter.Reply, failure *Failure) {
	// A verifier in this process gets its own copy, so that it cannot alter what it is judged by.
	input := bytes.Clone(vector.Input)
	request := adapter.Request{Op: vector.Op, Params: input}
	if vector.Op == adapter.OpCanonicalize {
		request = adapter.PageRequest(s.procedure, input, vector.URL, reference.Format(vector.Format))
	}
	defer func() {
		if cause := recover(); cause != nil {
			failure = &Failure{Kind: KindFault, Message: fmt.Sprintf("the verifier panicked: %v", cause)}
		}
	}()
	reply, err := s.verifier.Do(ctx, request)
	if fault, ok := errors.AsType[*adapter.Fault](err); ok {
		return reply, &Failure{Kind: KindFault, Message: "the verifier " + fault.Cause, Stderr: fault.Stderr}
	} else if err != nil {
		return reply, &Failure{Kind: KindFault, Message: "the verifier gave no reply: " + err.Error()}
	}
	return reply, nil
}

// note keeps a step's failure, and returns it as the step's error.
func (s *scenario) note(failure *Failure) error {
	if s.failure = failure; failure == nil {
		return nil
	}
	return failure
}

func (s *scenario) finish(ctx context.Context, _ *godog.Scenario, err error) (context.Context, error) {
	if s.result == nil {
		return ctx, nil
	}
	defer func() { s.idle <- s.verifier }()
	s.reply = adapter.Reply{} // Godog keeps every scenario to the end of the run
	// An error that is not the verifier's, such as an undefined step, leaves the vector not run.
	if ctx.Err() == nil && (err == nil || s.failure != nil) {
		s.record(s.result, s.failure)
	}
	return ctx, nil
}
