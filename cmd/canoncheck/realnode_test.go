//go:build crosscheck

package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/crypto/sha3"

	"github.com/canoncheck/canoncheck/internal/testutil/attesttest"
	"github.com/canoncheck/canoncheck/internal/testutil/nodetest"
	"github.com/canoncheck/canoncheck/internal/testutil/warctest"
	"github.com/canoncheck/canoncheck/reference"
	"github.com/canoncheck/canoncheck/reference/attestation"
)

var rerecord = flag.Bool("rerecord", false, "write the recorded replies and the audit example again")

const (
	nodePackages    = "../../internal/records/chain/crosscheck/node_modules/"
	registryAddress = "0x4200000000000000000000000000000000000020"
	// The node starts a little before the block in which Base has the schema's registration.
	firstBlock = 51018236
)

// TestRealNode attests and revokes on anvil, with the real EAS contract, and audits that.
func TestRealNode(t *testing.T) {
	node := startAnvil(t)
	node.install("SchemaRegistry", registryAddress, "")
	node.install("EAS", nodetest.EAS, word(registryAddress))
	node.mine(1)
	schema := fmt.Sprintf("%x", attestation.Schema)
	node.transact(honestAttester, registryAddress, selector("register(string,address,bool)")+word(0x60)+word(0)+word(1)+abiBytes(schema))
	if registered := node.commit()[0]; registered.Topics[1] != reference.SchemaUID {
		t.Fatalf("the registry gives the schema the UID %s", registered.Topics[1])
	}
	archive := node.attestAll()

	recording := node.record()
	var records []byte
	for _, log := range recording.Logs[:9] {
		records = append(records, asSDK(recording.Results[log.Data])...)
	}
	saved, _ := json.MarshalIndent(recording, "", "  ")
	for path, want := range map[string][]byte{
		nodeRecording:                       append(saved, '\n'),
		exampleFolder + "crawl.warc":        archive,
		exampleFolder + "records.jsonl":     records,
		exampleFolder + "contradicted.json": asSDK(recording.Results[recording.Logs[9].Data]),
	} {
		if *rerecord {
			node.must(os.WriteFile(path, want, 0o666))
		} else if got, _ := os.ReadFile(path); !bytes.Equal(got, want) {
			t.Errorf("%s is not what the node gives; -rerecord writes it again (-file +node):\n%s", path, cmp.Diff(string(got), string(want)))
		}
	}

	auditTheNode(t, func(call nodetest.Call) any {
		var result json.RawMessage
		node.call(&result, call.Method, call.Params)
		return result
	})
}

// attestAll makes the records of chainFindings, and returns an archive of their pages.
func (a *anvil) attestAll() (archive []byte) {
	const site = "https://harbour.example/"
	// page archives the bytes now, and returns the record of the bytes then.
	page := func(name string, then, now []byte) attestation.Record {
		format, contentType := reference.HTML, "text/html; charset=utf-8"
		if strings.HasSuffix(name, ".md") {
			format, contentType = reference.Markdown, "text/markdown"
		}
		if now != nil {
			archive = append(archive, warctest.Page(site+name, contentType, now)...)
		}
		return attesttest.Honest(site+name, then, format)
	}
	same := func(name string) attestation.Record { return page(name, attesttest.Page(name), attesttest.Page(name)) }
	attest := func(from string, r attestation.Record) { a.attest(from, r.ExpirationTime, attesttest.Data(r)[2:]) }

	tides := same("tides")
	attest(honestAttester, tides)
	attest(honestAttester, tides) // in one block, so that its UID needs a bump
	attest(honestAttester, page("moorings", attesttest.Page("moorings"), append(attesttest.Page("moorings"), "<!-- served at noon -->\n"...)))
	notices := []byte("# Notices\n\nThe north pier is closed until the spring tides have passed, so use the steps by the lifeboat house.\n")
	attest(honestAttester, page("notices.md", notices, notices))
	attest(honestAttester, page("buoys", attesttest.Page("red buoys"), attesttest.Page("green buoys")))
	a.commit()

	a.mine(100)
	attest(honestAttester, same("pilots"))
	fees := same("fees")
	fees.ExpirationTime = attesttest.Time + 7*86400
	attest(honestAttester, fees)
	attest(otherAttester, same("ferries"))
	attest(honestAttester, page("lights", attesttest.Page("lights"), nil))
	pilots := a.commit()[0].Data
	a.transact(honestAttester, nodetest.EAS, selector("revoke((bytes32,(bytes32,uint256)))")+word(reference.SchemaUID)+word(pilots)+word(0))
	a.commit()

	a.mine(2000)
	locks := same("locks")
	locks.ContentHash = tides.ContentHash
	attest(honestAttester, locks)
	charts := same("charts")
	charts.ProtocolVersion = 200
	attest(honestAttester, charts)
	a.attest(honestAttester, 0, "c0ffee")
	a.commit()
	return archive
}

// asSDK returns a result of getAttestation as the EAS SDK saves it, on one line.
func asSDK(result string) []byte {
	word := func(i int) string { return result[2+64*i:][:64] }
	number := func(i int) (n uint64) { _, _ = fmt.Sscanf(word(i), "%x", &n); return n }
	return fmt.Appendf(nil, `{"uid":"0x%s","schema":"0x%s","time":%d,"expirationTime":%d,"revocationTime":%d,"refUID":"0x%s",`+
		`"recipient":"0x%s","attester":"0x%s","revocable":true,"data":"0x%s"}`+"\n",
		word(1), word(2), number(3), number(4), number(5), word(6), word(7)[24:], word(8)[24:], result[2+64*12:])
}

type anvil struct {
	t       *testing.T
	url     string
	pending []string // transactions
	time    uint64
}

func startAnvil(t *testing.T) *anvil {
	binaries, _ := filepath.Glob(nodePackages + "@foundry-rs/anvil-*/bin/anvil*")
	if len(binaries) == 0 {
		t.Fatal("anvil is not installed: run 'make anvil'")
	}
	a := &anvil{t: t, time: attesttest.Time}
	command := exec.Command(binaries[0], "--host", "127.0.0.1", "--port", "0", "--chain-id", "8453", "--no-mining", "--order", "fifo",
		"--number", fmt.Sprint(firstBlock), "--timestamp", fmt.Sprint(a.time), "--prune-history", "--cache-path", t.TempDir())
	stdout, err := command.StdoutPipe()
	a.must(errors.Join(err, command.Start()))
	t.Cleanup(func() { _ = errors.Join(command.Process.Kill(), command.Wait()) })
	for lines := bufio.NewScanner(stdout); a.url == "" && lines.Scan(); {
		if address, ok := strings.CutPrefix(lines.Text(), "Listening on "); ok {
			a.url = "http://" + address
		}
	}
	if a.url == "" {
		t.Fatal("anvil did not start")
	}
	go func() { _, _ = io.Copy(io.Discard, stdout) }()
	return a
}

func (a *anvil) must(err error) {
	a.t.Helper()
	if err != nil {
		a.t.Fatal(err)
	}
}

// call also runs in the endpoint's goroutine, where a test must not stop.
func (a *anvil) call(result any, method string, params any) {
	reply := struct{ Result, Error any }{Result: result}
	request, _ := json.Marshal(map[string]any{"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
	response, err := http.Post(a.url, "application/json", bytes.NewReader(request))
	if err == nil {
		err = errors.Join(json.NewDecoder(response.Body).Decode(&reply), response.Body.Close())
	}
	if err != nil || reply.Error != nil {
		a.t.Errorf("%s: %v %v", method, err, reply.Error)
	}
}

func (a *anvil) transact(from string, to any, data string) {
	var hash string
	a.call(&hash, "eth_sendTransaction", []any{map[string]any{"from": from, "to": to, "data": data, "gas": "0x500000"}})
	a.pending = append(a.pending, hash)
}

func (a *anvil) mine(blocks int) { a.call(nil, "anvil_mine", []any{blocks}) }

type receipt struct {
	Status, ContractAddress string
	Logs                    []nodetest.Log
}

// settle mines the pending transactions at a fixed time, since the time is part of a UID.
func (a *anvil) settle() (receipts []receipt) {
	a.time += 3600
	a.call(nil, "evm_setNextBlockTimestamp", []any{a.time})
	a.call(nil, "evm_mine", []any{})
	for _, hash := range a.pending {
		var r receipt
		if a.call(&r, "eth_getTransactionReceipt", []any{hash}); r.Status != "0x1" {
			a.t.Fatalf("a transaction failed: %+v", r)
		}
		receipts = append(receipts, r)
	}
	a.pending = nil
	return receipts
}

// commit returns the logs of the pending transactions.
func (a *anvil) commit() (logs []nodetest.Log) {
	for _, r := range a.settle() {
		logs = append(logs, r.Logs...)
	}
	return logs
}

// install deploys a contract, and copies its code to the address that it has on Base.
func (a *anvil) install(name, address, arguments string) {
	var artifact struct{ Bytecode string }
	data, err := os.ReadFile(fmt.Sprintf("%s@ethereum-attestation-service/eas-contracts/artifacts/contracts/%s.sol/%[2]s.json", nodePackages, name))
	a.must(errors.Join(err, json.Unmarshal(data, &artifact)))
	a.transact(honestAttester, nil, artifact.Bytecode+arguments)
	var code string
	a.call(&code, "eth_getCode", []any{a.settle()[0].ContractAddress, "latest"})
	a.call(nil, "anvil_setCode", []any{address, code})
}

func (a *anvil) attest(from string, expirationTime uint64, data string) {
	request := []string{word(0x20), word(reference.SchemaUID), word(0x40), word(0), word(expirationTime), word(1), word(0), word(0xc0), word(0), abiBytes(data)}
	a.transact(from, nodetest.EAS, selector("attest((bytes32,(address,uint64,bool,bytes32,bytes,uint256)))")+strings.Join(request, ""))
}

func (a *anvil) record() (r nodetest.Recording) {
	lookUp := func(uid string) (result string) {
		a.call(&result, "eth_call", []any{map[string]any{"to": nodetest.EAS, "data": selector("getAttestation(bytes32)") + word(uid)}, "latest"})
		return result
	}
	a.call(&r.ChainID, "eth_chainId", []any{})
	a.call(&r.Latest, "eth_blockNumber", []any{})
	a.call(&r.Logs, "eth_getLogs", []any{map[string]any{"address": nodetest.EAS, "fromBlock": fmt.Sprintf("%#x", firstBlock), "toBlock": r.Latest}})
	r.Logs = slices.DeleteFunc(r.Logs, func(log nodetest.Log) bool { return log.Topics[0] != nodetest.Attested })
	r.Results, r.Missing = map[string]string{}, lookUp("0x7")
	for _, log := range r.Logs {
		r.Results[log.Data] = lookUp(log.Data)
	}
	return r
}

func selector(signature string) string {
	keccak := sha3.NewLegacyKeccak256()
	keccak.Write([]byte(signature))
	return fmt.Sprintf("%#x", keccak.Sum(nil)[:4])
}

// word encodes a number, or hex after 0x.
func word(value any) string {
	if text, ok := value.(string); ok {
		return fmt.Sprintf("%064s", text[2:])
	}
	return fmt.Sprintf("%064x", value)
}

func abiBytes(digits string) string {
	return word(len(digits)/2) + digits + strings.Repeat("0", -len(digits)&63)
}
