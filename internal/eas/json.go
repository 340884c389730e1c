package eas

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxDepth = 1000

// Object is a JSON object. Names match in any letter case, and a null counts as absent.
type Object struct {
	fields map[string]any // by lowercased name
	names  []string       // as spelled, in order
	// Ambiguity is set if a field is given twice, so that two readers could take different values.
	Ambiguity error
}

// Get returns a field: nil, a bool, a json.Number, a string, a []any or an *Object.
func (o *Object) Get(name string) any { return o.fields[strings.ToLower(name)] }

// Text returns a field that is a string, and else "".
func (o *Object) Text(name string) string {
	text, _ := o.Get(name).(string)
	return text
}

// objectBuilder remembers how each name was first spelled.
type objectBuilder struct {
	*Object
	spellings map[string]string
}

func newObject() objectBuilder {
	return objectBuilder{&Object{fields: map[string]any{}}, map[string]string{}}
}

func (b objectBuilder) set(name string, value any) {
	key := strings.ToLower(name)
	switch first, seen := b.spellings[key]; {
	case !seen:
		b.spellings[key], b.fields[key], b.names = name, value, append(b.names, name)
	case first != name:
		b.Ambiguity = fmt.Errorf("it spells the field %.80q in two ways", key)
	case !reflect.DeepEqual(b.fields[key], value):
		b.Ambiguity = fmt.Errorf("it gives the field %.80q twice, with different values", name)
	}
}

// Text returns the text of a file that is UTF-8, or has a BOM.
func Text(file []byte) (string, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	return string(text), err
}

// Decoder reads JSON values that follow each other. It goes by tokens, since
// json.Unmarshal keeps only the last of two fields with one name.
type Decoder struct{ tokens *json.Decoder }

// NewDecoder returns a Decoder for text.
func NewDecoder(text string) Decoder {
	tokens := json.NewDecoder(strings.NewReader(text))
	tokens.UseNumber() // a uint64 does not fit in a float64
	return Decoder{tokens}
}

// Offset returns how many bytes have been decoded.
func (d Decoder) Offset() int { return int(d.tokens.InputOffset()) }

// Next returns the next value, or io.EOF after the last.
func (d Decoder) Next() (any, error) { return d.value(0) }

// DecodeOne returns the only value in text.
func DecodeOne(text string) (any, error) {
	decoder := NewDecoder(text)
	value, err := decoder.Next()
	if err != nil {
		return nil, err
	}
	if _, err := decoder.Next(); err != io.EOF {
		return nil, errors.New("there is more after the first value")
	}
	return value, nil
}

func (d Decoder) token(depth int) (json.Token, error) {
	token, err := d.tokens.Token()
	if err == io.EOF && depth > 0 {
		err = io.ErrUnexpectedEOF
	}
	return token, err
}

func (d Decoder) value(depth int) (value any, err error) {
	token, err := d.token(depth)
	switch {
	case err != nil:
		return nil, err
	case depth > maxDepth:
		return nil, fmt.Errorf("it is nested more than %d deep", maxDepth)
	case token == json.Delim('['):
		value, err = d.list(depth + 1)
	case token == json.Delim('{'):
		value, err = d.object(depth + 1)
	default:
		return token, nil
	}
	if err == nil {
		_, err = d.token(depth + 1) // the closing bracket
	}
	return value, err
}

func (d Decoder) list(depth int) ([]any, error) {
	list := []any{}
	for d.tokens.More() {
		value, err := d.value(depth)
		if err != nil {
			return nil, err
		}
		list = append(list, value)
	}
	return list, nil
}

func (d Decoder) object(depth int) (*Object, error) {
	object := newObject()
	for d.tokens.More() {
		token, err := d.token(depth)
		if err != nil {
			return nil, err
		}
		value, err := d.value(depth)
		if err != nil {
			return nil, err
		}
		name, _ := token.(string) // the decoder refuses any other name
		object.set(name, value)
	}
	return object.Object, nil
}
