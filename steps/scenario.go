package steps

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/cucumber/godog"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/reference"
	v1 "github.com/canoncheck/canoncheck/reference/v1"
	"github.com/canoncheck/canoncheck/vectors"
)

// Godog binds the steps anew for each scenario, so the patterns are compiled here, once.
var (
	whenPage        = regexp.MustCompile(`^the verifier canonicalizes "([^"]*)"(?: fetched from ".*")?$`)
	whenOp          = regexp.MustCompile(`^the verifier runs "[^"]+" on "([^"]*)"$`)
	thenPage        = regexp.MustCompile(`^it (?:gives the expected Markdown and hashes|finds the page thin)$`)
	thenReply       = regexp.MustCompile(`^it gives the expected reply$`)
	thenIdempotent  = regexp.MustCompile(`^canonicalizing its Markdown again changes nothing$`)
	thenLineEndings = regexp.MustCompile(`^other line endings change only the rawHash$`)
)

// protocolVersion and the schema UID name the procedure that the vectors are for.
const protocolVersion = 1

// scenario is the state of one vector's steps.
type scenario struct {
	*run
	toRun map[string]*Result // by the input's path

	result   *Result // nil if the scenario is skipped
	verifier adapter.Verifier
	reply    adapter.Reply
	failure  *Failure
}

func (s *scenario) bind(hooks *godog.ScenarioContext) {
	hooks.Step(whenPage, s.send)
	hooks.Step(whenOp, s.send)
	hooks.Step(thenPage, func() error { return s.note(judgePage(s.result.Vector, s.reply)) })
	hooks.Step(thenReply, func() error { return s.note(judgeReply(s.result.Vector, s.reply)) })
	hooks.Step(thenIdempotent, s.idempotent)
	hooks.Step(thenLineEndings, s.lineEndings)
	hooks.After(s.finish)
}

func (s *scenario) send(ctx context.Context, input string) error {
	if s.toRun[input] == nil || s.isStopped() || ctx.Err() != nil {
		return godog.ErrSkip
	}
	s.result, s.verifier = s.toRun[input], <-s.idle
	var failure *Failure
	s.reply, failure = s.ask(ctx, s.result.Vector)
	return s.note(failure)
}

// idempotent sends the verifier's own Markdown back. There is nothing to send
// to one that reads only HTML, which can get no more than "partial" anyway.
func (s *scenario) idempotent(ctx context.Context) error {
	again := s.result.Vector
	if again.Thin || !slices.Contains(s.hello.Formats, string(v1.Markdown)) {
		return nil
	}
	again.Format, again.Input = string(v1.Markdown), []byte(s.reply.Markdown)
	return s.resend(ctx, again, "given its own Markdown again")
}

func (s *scenario) lineEndings(ctx context.Context) error {
	for _, ending := range []struct{ name, text string }{{"LF", "\n"}, {"CRLF", "\r\n"}, {"CR", "\r"}} {
		other := s.result.Vector
		other.Input = []byte(strings.NewReplacer("\r\n", ending.text, "\r", ending.text, "\n", ending.text).Replace(string(other.Input)))
		if bytes.Equal(other.Input, s.result.Vector.Input) {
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
		request = adapter.Request{
			Op: vector.Op, SchemaUID: reference.SchemaUID, ProtocolVersion: protocolVersion,
			Format: vector.Format, URL: vector.URL, Body: input,
		}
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
	// An error that is not the verifier's, such as an undefined step, leaves the vector not run.
	if ctx.Err() == nil && (err == nil || s.failure != nil) {
		s.record(s.result, s.failure)
	}
	return ctx, nil
}
