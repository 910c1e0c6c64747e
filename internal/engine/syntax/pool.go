package syntax

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"sync"
	"time"
)

const (
	// idleTime is how long a child waits for work before it is ended.
	idleTime = 30 * time.Second
	// deadline ends a child that is stuck without using the processor, which its own timer cannot notice.
	deadline = time.Minute
	// A child that has parsed a text of this size is not kept, as it would hold on to the memory.
	largeText = 512 << 10
)

var parsers = newPool(runtime.GOMAXPROCS(0), idleTime, deadline)

// pool runs a bounded number of parser processes. They end when their input is closed, so also with this process.
type pool struct {
	turns              chan struct{}
	idleTime, deadline time.Duration

	mu   sync.Mutex
	idle []*child
}

func newPool(size int, idleTime, deadline time.Duration) *pool {
	return &pool{turns: make(chan struct{}, size), idleTime: idleTime, deadline: deadline}
}

func (p *pool) parse(ctx context.Context, l Language, text []byte) ([]record, error) {
	select {
	case p.turns <- struct{}{}:
		defer func() { <-p.turns }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if c := p.takeIdle(); c != nil {
		records, err := p.parseWith(ctx, c, l, text)
		// A used child may have died of something else than this text, so only a new one's crash counts.
		if !errors.Is(err, errCrashed) && !errors.Is(err, errBadReply) {
			return records, err
		}
	}
	c, err := startChild()
	if err != nil {
		return nil, err
	}
	return p.parseWith(ctx, c, l, text)
}

func (p *pool) parseWith(ctx context.Context, c *child, l Language, text []byte) ([]record, error) {
	ctx, cancel := context.WithTimeout(ctx, p.deadline)
	defer cancel()
	disarm := context.AfterFunc(ctx, c.kill)
	records, err := c.parse(l, text)
	killed := !disarm()

	if err == nil && !killed && len(text) < largeText {
		p.keep(c)
		return records, nil
	}
	status := c.end()
	if err != nil && (killed || status == exitOutOfTime) {
		return nil, errTooSlow
	}
	return records, err
}

func (p *pool) takeIdle() *child {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) == 0 {
		return nil
	}
	c := p.idle[len(p.idle)-1]
	p.idle = p.idle[:len(p.idle)-1]
	return c
}

func (p *pool) keep(c *child) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, c)
	// The timer is never stopped, so that callers share none: in tests, each may run by a clock of its own.
	c.uses++
	uses := c.uses
	time.AfterFunc(p.idleTime, func() { p.retire(c, uses) })
}

// retire ends a child that has been idle since its given use.
func (p *pool) retire(c *child, uses int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if i := slices.Index(p.idle, c); i >= 0 && c.uses == uses {
		p.idle = slices.Delete(p.idle, i, i+1)
		c.end()
	}
}

// child is one parser process; child.c is its other side.
type child struct {
	process  *exec.Cmd
	requests io.Writer
	replies  io.Reader
	// uses is guarded by the pool.
	uses int
}

func startChild() (*child, error) {
	binary, err := ownBinary()
	if err != nil {
		return nil, err
	}
	process := &exec.Cmd{Path: binary, Args: []string{"pr-walkthrough-parser"}, Env: []string{childMarker + "=1"}}
	requests, err := process.StdinPipe()
	if err != nil {
		return nil, err
	}
	replies, err := process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := process.Start(); err != nil {
		return nil, err
	}
	return &child{process: process, requests: requests, replies: bufio.NewReader(replies)}, nil
}

func ownBinary() (string, error) {
	if runtime.GOOS == "linux" {
		return "/proc/self/exe", nil // still this program after an upgrade has replaced the file
	}
	return os.Executable()
}

func (c *child) parse(l Language, text []byte) ([]record, error) {
	if err := writeRequest(c.requests, l, text); err != nil {
		return nil, errCrashed
	}
	return readReply(c.replies, l.grammar(), len(text))
}

// kill fails only if the process has ended already.
func (c *child) kill() { _ = c.process.Process.Kill() }

// end stops the process, and gives its exit status.
func (c *child) end() int {
	c.kill()
	_ = c.process.Wait() // The status says the same.
	return c.process.ProcessState.ExitCode()
}
