package eas

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxDepth = 1000

// maxHeld bounds, in about bytes, what a Decoder holds of a value besides the records that it has handed over.
const (
	maxHeld        = 32 << 20
	valueCost      = 128
	otherEntryCost = 1024
)

// ErrTooLarge is the error for a value that is far larger than any record, and is no list of them.
var ErrTooLarge = errors.New("it holds far more than a record does, and is no list of records")

// Object is a JSON object. Names match in any letter case, and a null counts as absent.
type Object struct {
	fields []field
	places map[string]int // by lowercased name, once there are too many to search
	// Ambiguity is set if a field is given twice, so that two readers could take different values.
	Ambiguity error
}

type field struct {
	name  string // as spelled
	value any
}

const mostSearched = 32

func (o *Object) find(name string) (int, bool) {
	if o.places != nil {
		i, found := o.places[strings.ToLower(name)]
		return i, found
	}
	i := slices.IndexFunc(o.fields, func(f field) bool { return len(f.name) == len(name) && strings.EqualFold(f.name, name) })
	return i, i >= 0
}

// Get returns a field: nil, a bool, a json.Number, a string, a list or an *Object.
func (o *Object) Get(name string) any {
	if i, found := o.find(name); found {
		return o.fields[i].value
	}
	return nil
}

// Text returns a field that is a string, and else "".
func (o *Object) Text(name string) string {
	text, _ := o.Get(name).(string)
	return text
}

func (o *Object) set(name string, value any) {
	switch i, seen := o.find(name); {
	case !seen:
		if o.fields = append(o.fields, field{name, value}); len(o.fields) > mostSearched {
			if o.places == nil {
				o.places = map[string]int{}
			}
			for i := len(o.places); i < len(o.fields); i++ {
				o.places[strings.ToLower(o.fields[i].name)] = i
			}
		}
	case o.fields[i].name != name:
		o.Ambiguity = fmt.Errorf("it spells the field %.80q in two ways", strings.ToLower(name))
	case !reflect.DeepEqual(o.fields[i].value, value):
		o.Ambiguity = fmt.Errorf("it gives the field %.80q twice, with different values", name)
	}
}

// Text returns the text of a file that is UTF-8, or has a BOM.
func Text(file io.Reader) io.Reader {
	return transform.NewReader(file, unicode.BOMOverride(transform.Nop))
}

// Digest returns what is worth keeping of an entry, and whether that is a record.
type Digest func(Entry) (kept any, isRecord bool)

// Decoder reads JSON values that follow each other. It goes by tokens, since
// json.Unmarshal keeps only the last of two fields with one name.
type Decoder struct {
	*json.Decoder
	digest Digest
	held   int
}

// NewDecoder returns a Decoder for text. If digest is not nil, the entries of each
// long list go through it as they are read, so that memory follows the records.
func NewDecoder(text io.Reader, digest Digest) *Decoder {
	tokens := json.NewDecoder(text)
	tokens.UseNumber() // a uint64 does not fit in a float64
	return &Decoder{Decoder: tokens, digest: digest}
}

// Next returns what the next value holds, or io.EOF after the last.
func (d *Decoder) Next() (found Found, err error) {
	d.held = 0
	value, err := d.value(place{mayHoldRecords: true})
	if err == nil {
		found.add(value, nil)
	}
	return found, err
}

// Only is Next for a text of one value.
func (d *Decoder) Only() (Found, error) {
	found, err := d.Next()
	if err != nil {
		return Found{}, err
	}
	if _, err := d.Token(); err != io.EOF {
		return Found{}, errors.New("there is more after the first value")
	}
	return found, nil
}

// place is where a value stands.
type place struct {
	depth          int
	name           string // of its field
	mayHoldRecords bool
}

func (d *Decoder) token(depth int) (json.Token, error) {
	token, err := d.Token()
	text, _ := token.(string)
	number, _ := token.(json.Number)
	switch d.held += valueCost + len(text) + len(number); {
	case err == io.EOF && depth > 0:
		return nil, io.ErrUnexpectedEOF
	case d.held > maxHeld:
		return nil, ErrTooLarge
	}
	return token, err
}

func (d *Decoder) value(at place) (value any, err error) {
	token, err := d.token(at.depth)
	switch at.depth++; {
	case err != nil:
		return nil, err
	case at.depth > maxDepth:
		return nil, fmt.Errorf("it is nested more than %d deep", maxDepth)
	case token == json.Delim('['):
		value, err = d.list(at)
	case token == json.Delim('{'):
		value, err = d.object(at)
	default:
		return token, nil
	}
	if err == nil {
		_, err = d.token(at.depth) // the closing bracket
	}
	return value, err
}

// longList is what is left of a list that is too long to be a tuple.
type longList struct {
	Found
	length int
}

func (d *Decoder) list(at place) (any, error) {
	list, long, before := []any{}, &longList{}, d.held
	for ; d.More(); long.length++ {
		value, err := d.value(place{depth: at.depth, mayHoldRecords: at.mayHoldRecords})
		if err != nil {
			return nil, err
		}
		if list = append(list, value); d.digest == nil || long.length < len(tupleFields) {
			continue
		}
		if at.mayHoldRecords {
			before += long.take(list, d.digest) * otherEntryCost
		}
		list, d.held = list[:0], before
	}
	if len(list) < long.length {
		return long, nil
	}
	return list, nil
}

// take digests the entries in values, and returns how many of them are no records.
func (l *longList) take(values []any, digest Digest) (others int) {
	start := len(l.Entries)
	for _, value := range values {
		l.add(value, nil)
	}
	for i := start; i < len(l.Entries); i++ {
		kept, isRecord := digest(l.Entries[i])
		if l.Entries[i] = (Entry{Kept: kept, keptRecord: isRecord}); !isRecord {
			others++
		}
	}
	return others
}

func (d *Decoder) object(at place) (*Object, error) {
	object := &Object{fields: make([]field, 0, len(tupleFields))}
	for d.More() {
		token, err := d.token(at.depth)
		if err != nil {
			return nil, err
		}
		name, _ := token.(string) // the decoder refuses any other name
		value, err := d.value(place{at.depth, name, at.mayHoldRecords && (isWrapper(name) || strings.EqualFold(at.name, "data"))})
		if err != nil {
			return nil, err
		}
		object.set(name, value)
	}
	return object, nil
}
