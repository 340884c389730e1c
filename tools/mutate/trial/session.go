package trial

import (
	"context"
	"encoding/gob"
	"os/exec"
)

// Session keeps a worker running, for cases that each depend on the last answer.
type Session struct {
	Program Program
	Mutants []int

	cmd *exec.Cmd
	in  *gob.Encoder
	out *gob.Decoder
}

// Ask runs one case. The outcome is empty if the worker died on it, and the
// next call then starts another.
func (s *Session) Ask(ctx context.Context, c Case) (Reply, error) {
	var reply Reply
	if s.cmd == nil {
		if err := s.start(ctx); err != nil {
			return reply, err
		}
	}
	c.Want = ""
	if s.in.Encode(c) != nil || s.out.Decode(&reply) != nil {
		s.Close()
	}
	return reply, nil
}

func (s *Session) start(ctx context.Context) error {
	cmd := s.Program.command(ctx, s.Mutants)
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	s.cmd, s.in, s.out = cmd, gob.NewEncoder(stdin), gob.NewDecoder(stdout)
	return s.out.Decode(&Reply{})
}

// Close ends the worker.
func (s *Session) Close() {
	if s.cmd != nil {
		_ = s.cmd.Process.Kill()
		_ = s.cmd.Wait()
		s.cmd = nil
	}
}
