package eas

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// wrappers are the names under which replies and the SDK's off-chain packages nest attestations.
var wrappers = []string{
	"data", "attestation", "getattestation", "findfirstattestation", "attestations",
	"sig", "message", "result", "results",
}

// tupleFields is the order of EAS's Attestation struct, which ethers and cast save as an array.
var tupleFields = []string{
	"uid", "schema", "time", "expirationTime", "revocationTime",
	"refUID", "recipient", "attester", "revocable", "data",
}

// graphQLPage is where easscan cuts a list, with no sign of it, unless the query has take.
const graphQLPage = 100

// ErrReply is wrapped by the error for a saved reply in which a service says that it failed.
var ErrReply = errors.New("it is an error reply")

// Entry is what stands in the place of one attestation. One of its fields is set.
type Entry struct {
	Envelope *Envelope
	Text     string // such as a UID, or the hex of a call's result
	Err      error
	// Kept is what a Digest made of it. Envelope, if it is set as well, is the object around its list.
	Kept       any
	keptRecord bool
}

// Found is what a JSON value holds.
type Found struct {
	Entries  []Entry
	Warnings []error
}

func (f *Found) fail(err error) { f.Entries = append(f.Entries, Entry{Err: err}) }

func (f *Found) add(value any, outer *Envelope) {
	switch value := value.(type) {
	case *Object:
		f.addObject(value, outer)
	case []any:
		if tuple := tupleOf(value); tuple != nil {
			f.addObject(tuple, outer)
			return
		}
		for _, element := range value {
			f.add(element, outer)
		}
	case *longList:
		for i, entry := range value.Entries {
			value.Entries[i].Envelope = outer.around(entry.Envelope)
		}
		f.append(value.Found)
	case string:
		f.Entries = append(f.Entries, Entry{Text: value})
	case nil:
		f.fail(errors.New("it is null, which is how a service says that it has no such attestation"))
	default:
		f.fail(errors.New("it is not a JSON object"))
	}
}

// tupleOf tells the struct from a list of ten entries by its attester, or by its revocable.
func tupleOf(list []any) *Object {
	if len(list) != len(tupleFields) || isContainer(list[0]) {
		return nil
	}
	tuple := &Object{}
	for i, name := range tupleFields {
		tuple.set(name, list[i])
	}
	_, hasFlag := tuple.Get("revocable").(bool)
	if _, hasAddress := ParseAddress(tuple.Text("attester")); !hasFlag && !hasAddress {
		return nil
	}
	return tuple
}

func (f *Found) addObject(object *Object, outer *Envelope) {
	if object.Ambiguity != nil {
		f.fail(object.Ambiguity)
		return
	}
	envelope := newEnvelope(object, outer)
	if envelope.isRecord() {
		f.Entries = append(f.Entries, Entry{Envelope: envelope})
		return
	}
	names, failure := nested(object, outer), failureIn(object)
	var inside, first Found
	for i, name := range names {
		var part Found
		part.add(object.Get(name), envelope)
		if list, _ := object.Get(name).(*longList); list != nil && list.length == graphQLPage && strings.EqualFold(name, "attestations") {
			part.Warnings = append(part.Warnings, fmt.Errorf(
				"the GraphQL list has exactly %d entries, which is where easscan cuts it: ask again with take and skip", graphQLPage))
		}
		if i == 0 {
			first = part
		}
		// A wrapper's name is also a common word, so a neighbour that holds no record is another field.
		if slices.ContainsFunc(part.Entries, Entry.isRecord) {
			inside.append(part)
		}
	}
	switch {
	case failure != "" && inside.Entries == nil:
		f.fail(fmt.Errorf("%w: %.300s", ErrReply, failure))
	case failure != "":
		f.append(inside)
		f.Warnings = append(f.Warnings, fmt.Errorf("%w too, so it may lack records: %.300s", ErrReply, failure))
	case inside.Entries != nil:
		f.append(inside)
	case names != nil && envelope.uid() == "":
		f.append(first)
	default:
		f.Entries = append(f.Entries, Entry{Envelope: envelope})
	}
}

func (f *Found) append(other Found) {
	if f.Entries == nil { // a long list is not copied at each level
		f.Entries, other.Entries = other.Entries, nil
	}
	f.Entries, f.Warnings = append(f.Entries, other.Entries...), append(f.Warnings, other.Warnings...)
}

func (e Entry) isRecord() bool {
	if e.Kept != nil {
		return e.keptRecord
	}
	return e.Text != "" || e.Envelope != nil && (e.Envelope.isRecord() || e.Envelope.uid() != "")
}

func isWrapper(name string) bool {
	return slices.ContainsFunc(wrappers, func(wrapper string) bool { return strings.EqualFold(wrapper, name) })
}

// nested returns the names of the fields that may hold attestations.
func nested(object *Object, outer *Envelope) (names []string) {
	// A GraphQL query can give the members of its reply's data any name.
	isGraphQLData := outer != nil && outer.Get("data") == any(object)
	var nulls []string
	for _, field := range object.fields {
		switch name, value := field.name, field.value; {
		case !isGraphQLData && !isWrapper(name):
		case value == nil:
			nulls = append(nulls, name)
		case isContainer(value) || strings.EqualFold(name, "result") && object.Text(name) != "":
			names = append(names, name)
		}
	}
	return append(names, nulls...)
}

// failureIn returns the message of a JSON-RPC or GraphQL error, or "" if the object has none.
func failureIn(object *Object) string {
	failure := object.Get("error")
	if list, _ := object.Get("errors").([]any); len(list) > 0 {
		failure = list[0]
	} else if list, _ := object.Get("errors").(*longList); list != nil {
		return fmt.Sprint(list.length, " errors")
	}
	switch failure := failure.(type) {
	case *Object:
		return fmt.Sprintf("%q", failure.Text("message"))
	case string:
		if failure != "" {
			return fmt.Sprintf("%q", failure)
		}
	}
	return ""
}

func isContainer(value any) bool {
	switch value.(type) {
	case *Object, []any, *longList:
		return true
	}
	return false
}
