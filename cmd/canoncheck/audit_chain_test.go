package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/canoncheck/canoncheck/internal/audit/report"
	"github.com/canoncheck/canoncheck/internal/testutil/nodetest"
	"github.com/canoncheck/canoncheck/internal/verify"
)

// TestRealNode makes these files, and checks that they are still what the node answers.
const (
	nodeRecording = "testdata/node.json"
	exampleFolder = "../../examples/audit/"
)

// The first two accounts of the node.
const (
	honestAttester = "0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92266"
	otherAttester  = "0x70997970c51812dc3a010c7d01b50e0d17dc79c8"
)

// chainFindings has the last part of the URL of each record on the node, in order, and its finding.
var chainFindings = []string{
	"tides verified", "tides verified", "moorings verified", "notices.md verified", "buoys changed",
	"pilots withdrawn", "fees withdrawn", "ferries other-attester", "lights no-page",
	"locks contradicted", "charts undecided", ". undecided",
}

type commandResult struct {
	code           int
	stdout, stderr string
}

func canoncheck(t testing.TB, args ...string) commandResult {
	t.Helper()
	var stdout, stderr bytes.Buffer
	command := exec.Command("canoncheck", args...)
	command.Stdout, command.Stderr = &stdout, &stderr
	if err := command.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return commandResult{command.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

// auditJSON runs an audit, and insists on its exit code, also in the report.
func auditJSON(t testing.TB, code int, args ...string) (r report.Report) {
	t.Helper()
	got := canoncheck(t, append([]string{"audit", "--format", "json"}, args...)...)
	if err := json.Unmarshal([]byte(got.stdout), &r); err != nil || got.code != code || r.ExitCode != code {
		t.Fatalf("audit %q: exit %d, want %d; %v\n%s%s", args, got.code, code, err, got.stderr, got.stdout)
	}
	return r
}

func findingsOf(r report.Report) (findings []string) {
	for _, result := range r.Results {
		findings = append(findings, fmt.Sprint(path.Base(result.URL), " ", result.Finding))
	}
	return findings
}

func wantFindings(t testing.TB, r report.Report, want ...string) {
	t.Helper()
	if diff := cmp.Diff(want, findingsOf(r)); diff != "" {
		t.Errorf("findings (-want +got):\n%s", diff)
	}
}

func readRecording() (recording *nodetest.Recording, err error) {
	data, err := os.ReadFile(nodeRecording)
	if err == nil {
		err = json.Unmarshal(data, &recording)
	}
	return recording, err
}

func TestAuditOfTheRecordedNode(t *testing.T) {
	t.Parallel()
	recording, err := readRecording()
	if err != nil {
		t.Fatal(err)
	}
	auditTheNode(t, recording.Answer)
}

// auditTheNode goes through an endpoint with Base's limits. That on a reply's size is scaled to the few records.
func auditTheNode(t *testing.T, answer func(nodetest.Call) any) {
	endpoint := &nodetest.Endpoint{Answer: answer, MaxSpan: 2000, MaxBatch: 10, MaxLogs: 6, ThrottleEvery: 9}
	server := httptest.NewServer(endpoint)
	defer server.Close()
	common := []string{"--chain", "base", "--rpc", server.URL, "--attester", honestAttester, "--warc", exampleFolder + "crawl.warc"}

	listed := auditJSON(t, 1, common...)
	wantFindings(t, listed, chainFindings...)
	for _, finding := range verify.Findings {
		if listed.Totals[finding] == 0 {
			t.Errorf("no record is %s", finding)
		}
	}
	if _, refusals := endpoint.Counts(); !listed.Complete || refusals[-32020] == 0 || refusals[-32016] == 0 || refusals[-32614]+refusals[-32014] > 0 {
		t.Errorf("complete: %v, after the refusals %v; want some for size and rate, and none for a range or a batch", listed.Complete, refusals)
	}

	exits := map[verify.Finding]int{verify.Verified: 0, verify.Undecided: 2, verify.NoPage: 2}
	for _, result := range listed.Results {
		want, known := exits[result.Finding]
		if !known {
			want = 1
		}
		got := canoncheck(t, append([]string{"verify", "https://base.easscan.org/attestation/view/" + result.UID}, common[2:]...)...)
		for _, text := range []string{string(result.Finding), result.UID, result.Attester} {
			if got.code != want || !strings.Contains(got.stdout+got.stderr, text) {
				t.Errorf("verify %s: want exit %d and %q, got %+v", result.URL, want, text, got)
			}
		}
	}

	unknown := "0x" + strings.Repeat("7", 64)
	if got := canoncheck(t, append([]string{"verify", unknown}, common...)...); got.code != 2 || !strings.Contains(got.stderr, "no attestation with this UID on base") {
		t.Errorf("a UID that is not there: %+v", got)
	}
}
