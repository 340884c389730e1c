package adapter

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"github.com/canoncheck/canoncheck/reference"
)

const (
	// maxRequest leaves room for the largest body, in base64, and the other fields.
	maxRequest = reference.MaxBody / 32 * 43
	bufferSize = 64 << 10
)

// Serve makes a program of a Verifier: it answers the requests on in, one line
// each, until in ends. A request that is malformed or too large, and an error or
// a panic in the verifier, get an "error" reply, and serving goes on.
func Serve(ctx context.Context, verifier Verifier, in io.Reader, out io.Writer) error {
	requests, replies := bufio.NewReaderSize(in, bufferSize), newEncoder(out)
	var line, room []byte
	_, keepsNoBody := verifier.(referenceVerifier)
	for ctx.Err() == nil {
		var reply any
		var err error
		switch line, err = readLine(requests, line[:0], maxRequest); {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errLongLine):
			reply = refuseLongLine(requests, line)
		case err != nil:
			return fmt.Errorf("reading a request: %w", err)
		case len(bytes.TrimSpace(line)) == 0:
			continue
		default:
			if keepsNoBody {
				room = slices.Grow(room, len(line))
			}
			reply = answer(ctx, verifier, line, room)
		}
		if err := replies.Encode(reply); err != nil {
			return fmt.Errorf("writing a reply: %w", err)
		}
	}
	return ctx.Err()
}

type wireReply struct {
	ID json.RawMessage `json:"id"`
	Reply
}

type wireHello struct {
	wireReply
	AdapterVersion int `json:"adapterVersion"`
	Hello
}

func answer(ctx context.Context, verifier Verifier, line, room []byte) (message any) {
	request, err := decodeRequest(bytes.TrimPrefix(line, []byte("\uFEFF")), room)
	if err != nil {
		if request.ID == nil {
			request.ID = salvageID(line)
		}
		return errorReply(request.ID, "malformed request: %v", err)
	}
	defer func() {
		if cause := recover(); cause != nil {
			message = errorReply(request.ID, "panic: %v", cause)
		}
	}()
	if request.Op == opHello {
		hello, err := verifier.Hello(ctx)
		if err != nil {
			return errorReply(request.ID, "%v", err)
		}
		return wireHello{wireReply{request.ID, Reply{Status: StatusOK}}, Version, hello}
	}
	reply, err := verifier.Do(ctx, request.Request)
	if err != nil {
		return errorReply(request.ID, "%v", err)
	}
	return wireReply{request.ID, reply}
}

// refuseLongLine skips the rest of a line that began with head.
func refuseLongLine(in *bufio.Reader, head []byte) wireReply {
	id := salvageID(head[:bufferSize])
	tail := bytes.Clone(head[len(head)-bufferSize:])
	for err := bufio.ErrBufferFull; errors.Is(err, bufio.ErrBufferFull); {
		var chunk []byte
		chunk, err = in.ReadSlice('\n')
		tail = append(append(tail[:0], tail[len(tail)-bufferSize:]...), chunk...)
	}
	if id == nil {
		id = salvageID(tail)
	}
	return errorReply(id, "the request is over %d MiB; the limit for a body is %d MiB", maxRequest>>20, reference.MaxBody>>20)
}

var idField = regexp.MustCompile(`"id"\s*:\s*(-?(?:0|[1-9]\d*))`)

// salvageID looks for the id in what cannot be read as JSON.
func salvageID(text []byte) json.RawMessage {
	if match := idField.FindSubmatch(text); match != nil {
		return bytes.Clone(match[1])
	}
	return nil
}

func errorReply(id json.RawMessage, format string, args ...any) wireReply {
	return wireReply{id, Reply{Status: StatusError, Message: fmt.Sprintf(format, args...)}}
}

func newEncoder(out io.Writer) *json.Encoder {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return encoder
}
