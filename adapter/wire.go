package adapter

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/segmentio/asm/base64" // uses vector instructions where it can
)

const opHello = "hello"

// wireRequest is a request as a line has it.
type wireRequest struct {
	ID json.RawMessage `json:"id"`
	Request
}

// encodeRequest returns the line for a request, with only the fields of its op.
func encodeRequest(id int, request Request) ([]byte, error) {
	var line bytes.Buffer
	switch {
	case request.Op == opHello:
		return fmt.Appendf(nil, `{"id":%d,"op":"hello","adapterVersion":%d}`+"\n", id, Version), nil
	case request.Params != nil:
		err := newEncoder(&line).Encode(struct {
			ID     int             `json:"id"`
			Op     string          `json:"op"`
			Params json.RawMessage `json:"params"`
		}{id, request.Op, request.Params})
		return line.Bytes(), err
	}
	// The body is the last field. It goes around encoding/json, as in decodeRequest.
	const end = `"}` + "\n"
	body := request.Body
	request.Body = []byte{}
	if err := newEncoder(&line).Encode(wireRequest{json.RawMessage(strconv.Itoa(id)), request}); err != nil {
		return nil, err
	}
	message := make([]byte, line.Len()+base64.StdEncoding.EncodedLen(len(body)))
	base64.StdEncoding.Encode(message[copy(message, line.Bytes()[:line.Len()-len(end)]):], body)
	copy(message[len(message)-len(end):], end)
	return message, nil
}

// decodeRequest reads a line. encoding/json would scan the body twice, byte by
// byte, at a cost near that of parsing the page, so the body goes around it.
// It is put into room, if that is large enough.
func decodeRequest(line, room []byte) (wireRequest, error) {
	rest, body := cutBody(line, room)
	var request wireRequest
	if err := json.Unmarshal(rest, &request); err != nil {
		return request, err
	}
	if body != nil && bytes.Equal(request.Body, bodyStandIn) {
		request.Body = body
	}
	switch {
	case request.Op == "":
		return request, errors.New(`it has no "op"`)
	case request.Op == OpCanonicalize && request.Body == nil:
		return request, errors.New(`it has no "body"`)
	}
	return request, nil
}

var (
	bodyStart = regexp.MustCompile(`"body"\s*:\s*"`)
	// bodyStandIn takes the body's place, and shows whether that was the request's own "body".
	bodyStandIn = []byte("\x00canoncheck: the body was cut out\x00")
)

// cutBody decodes the first "body" string in line, and returns line with the
// stand-in for it. Any unusual form is left in place, for encoding/json.
func cutBody(line, room []byte) (rest, body []byte) {
	match := bodyStart.FindIndex(line)
	if match == nil {
		return line, nil
	}
	head := line[:match[1]]
	encoded, tail, closed := bytes.Cut(line[match[1]:], []byte(`"`))
	// Only a key of the outermost object can be closed by one brace.
	if !closed || !json.Valid(slices.Concat(head, []byte(`"}`))) {
		return line, nil
	}
	size := base64.StdEncoding.DecodedLen(len(encoded))
	body = slices.Grow(room[:0], size+1)[:size] // never nil
	length, err := base64.StdEncoding.Decode(body, encoded)
	if err != nil {
		return line, nil
	}
	return slices.Concat(head, []byte(base64.StdEncoding.EncodeToString(bodyStandIn)+`"`), tail), body[:length]
}

var errLongLine = errors.New("line too long")

// readLine appends the next line to line, less its line feed. A last line needs
// none. It returns errLongLine, and leaves the rest unread, once past limit bytes.
func readLine(in *bufio.Reader, line []byte, limit int) ([]byte, error) {
	for len(line) <= limit {
		chunk, err := in.ReadSlice('\n')
		if len(line)+len(chunk) > cap(line) { // append grows by quarters, which leaves far more garbage
			line = append(make([]byte, 0, min(4*len(line), limit)+len(chunk)), line...)
		}
		line = append(line, chunk...)
		switch {
		case err == nil:
			return line[:len(line)-1], nil
		case errors.Is(err, bufio.ErrBufferFull):
		case len(line) > 0:
			return line, nil
		default:
			return nil, err
		}
	}
	return line, errLongLine
}
