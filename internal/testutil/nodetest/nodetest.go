// Package nodetest stands in for a node, and for the limits of Base's public endpoint.
package nodetest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/canoncheck/canoncheck/reference"
)

// The address of EAS, and the topic of its event Attested.
const (
	EAS      = "0x4200000000000000000000000000000000000021"
	Attested = "0x8bf46bf4cfd674fa735a3d63ec1c9ad4153f033c290341f3a588b75685141b35"
)

// Call is a request.
type Call struct {
	ID     json.RawMessage   `json:"id"`
	Method string            `json:"method"`
	Params []json.RawMessage `json:"params"`
}

// Log is the part of an event that does not change from one run of a node to the next.
type Log struct {
	Address     string   `json:"address"`
	Topics      []string `json:"topics"`
	Data        string   `json:"data"`
	BlockNumber string   `json:"blockNumber"`
	Removed     bool     `json:"removed"`
}

// Recording is what a node answered.
type Recording struct {
	ChainID string            `json:"chainId"`
	Latest  string            `json:"latest"`
	Logs    []Log             `json:"logs"`
	Results map[string]string `json:"results"` // of getAttestation, by UID
	Missing string            `json:"missing"` // its result for any other
}

// Base returns a node on Base that holds no record yet.
func Base(latest uint64) *Recording {
	return &Recording{
		ChainID: "0x2105", Latest: fmt.Sprintf("%#x", latest), Results: map[string]string{},
		Missing: fmt.Sprintf("0x%064x%0576x%064x%064x", 0x20, 0, 0x140, 0),
	}
}

// Behind returns a backend that lacks so many of the latest blocks, and yet announces them.
func (r *Recording) Behind(blocks uint64) func(Call) any {
	lagging := Base(number(r.Latest) - blocks)
	for _, log := range r.Logs {
		if block := number(log.BlockNumber); block <= number(lagging.Latest) {
			lagging.Add(block, log.Data, r.Results[log.Data])
		}
	}
	return func(call Call) any {
		if call.Method == "eth_blockNumber" {
			return r.Latest
		}
		return lagging.Answer(call)
	}
}

// Add attests in a block.
func (r *Recording) Add(block uint64, uid, result string) {
	r.Logs = append(r.Logs, Log{Address: EAS, Topics: []string{Attested, "", "", reference.SchemaUID}, Data: uid, BlockNumber: fmt.Sprintf("%#x", block)})
	r.Results[uid] = result
}

// params are those of eth_getLogs and of eth_call.
type params struct {
	FromBlock, ToBlock, Address, To, Data string
	Topics                                [4]string
}

func (c Call) params() (p params) {
	if len(c.Params) > 0 {
		_ = json.Unmarshal(c.Params[0], &p) // what is wrong with them shows in the answer
	}
	return p
}

func number(text string) uint64 {
	n, _ := strconv.ParseUint(text, 0, 64)
	return n
}

// Answer returns the result that the node would give.
func (r *Recording) Answer(call Call) any {
	p := call.params()
	switch uid, isLookup := strings.CutPrefix(p.Data, "0xa3112a64"); {
	case call.Method == "eth_chainId":
		return r.ChainID
	case call.Method == "eth_blockNumber":
		return r.Latest
	case call.Method == "eth_getBlockByNumber":
		if block := strings.Replace(strings.Trim(string(call.Params[0]), `"`), "latest", r.Latest, 1); number(block) <= number(r.Latest) {
			return object{"number": block}
		}
		return nil
	case call.Method == "eth_call" && p.To == EAS && isLookup:
		return cmp.Or(r.Results["0x"+uid], r.Missing)
	case call.Method != "eth_getLogs":
		return "0x"
	}
	logs := []Log{}
	for _, log := range r.Logs {
		matches := p.Address == log.Address && number(p.FromBlock) <= number(log.BlockNumber) && number(log.BlockNumber) <= number(p.ToBlock)
		for i, topic := range p.Topics {
			matches = matches && (topic == "" || topic == log.Topics[i])
		}
		if matches {
			logs = append(logs, log)
		}
	}
	return logs
}

// Endpoint is a handler that passes calls to Answer, and refuses as Base's public endpoint does.
type Endpoint struct {
	Answer func(Call) any
	// The limits, each none if it is zero. Every ThrottleEvery-th request is too fast.
	MaxSpan, MaxBatch, MaxLogs, ThrottleEvery int
	PrunedBefore                              uint64

	mutex    sync.Mutex
	requests int
	refusals map[int]int
}

// Counts returns the number of requests, and of refusals by their code.
func (e *Endpoint) Counts() (requests int, refusals map[int]int) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	return e.requests, maps.Clone(e.refusals)
}

type object = map[string]any

func (e *Endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	e.mutex.Lock()
	defer e.mutex.Unlock()
	body, _ := io.ReadAll(r.Body)
	e.requests++
	status, reply := e.reply(body)
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(reply) // the client may have gone
}

func (e *Endpoint) reply(body []byte) (status int, reply any) {
	var batch []Call
	var single Call
	throttled := e.ThrottleEvery > 0 && e.requests%e.ThrottleEvery == 0
	switch {
	case json.Unmarshal(body, &single) == nil && throttled:
		return http.StatusTooManyRequests, e.refuse(single, -32016, "over rate limit")
	case single.Method != "":
		return e.one(single)
	case json.Unmarshal(body, &batch) != nil:
		return http.StatusBadRequest, e.refuse(Call{}, -32700, "parse error")
	case e.MaxBatch > 0 && len(batch) > e.MaxBatch:
		return http.StatusOK, e.refuse(Call{}, -32014, "too many calls in a batch")
	}
	replies := make([]any, len(batch))
	for i, call := range batch {
		if _, reply = e.one(call); throttled && i%2 == 1 {
			reply = e.refuse(call, -32016, "over rate limit")
		}
		replies[len(batch)-1-i] = reply // a batch's replies may come in any order
	}
	return http.StatusOK, replies
}

func (e *Endpoint) one(call Call) (status int, reply any) {
	if p := call.params(); e.MaxSpan > 0 && number(p.ToBlock)-number(p.FromBlock) >= uint64(e.MaxSpan) {
		return http.StatusRequestEntityTooLarge, e.refuse(call, -32614, "the range is too large")
	}
	if call.Method == "eth_getLogs" && number(call.params().FromBlock) < e.PrunedBefore {
		return http.StatusOK, e.refuse(call, 4444, "that history is gone")
	}
	result, _ := json.Marshal(e.Answer(call))
	if call.Method == "eth_getLogs" && e.MaxLogs > 0 && strings.Count(string(result), `"topics"`) > e.MaxLogs {
		return http.StatusInternalServerError, e.refuse(call, -32020, "the response is too large")
	}
	return http.StatusOK, object{"jsonrpc": "2.0", "id": call.ID, "result": json.RawMessage(result)}
}

func (e *Endpoint) refuse(call Call, code int, message string) object {
	if e.refusals == nil {
		e.refusals = map[int]int{}
	}
	e.refusals[code]++
	return object{"jsonrpc": "2.0", "id": call.ID, "error": object{"code": code, "message": message}}
}
