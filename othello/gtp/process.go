package gtp

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"

	"github.com/mattn/go-shellwords"
)

const (
	quitGrace    = time.Second // for an engine to end by itself
	keptMessages = 300         // bytes of an engine's standard error
)

var errRefused = errors.New("refused")

// process is a running engine.
type process struct {
	name     string
	patience time.Duration
	cmd      *exec.Cmd
	stop     context.CancelFunc // kills the engine
	input    io.WriteCloser
	replies  chan string // the first line of each; closed once the engine has ended
	messages tail
}

// tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(data []byte) (int, error) {
	*t = append(*t, data...)
	*t = (*t)[max(0, len(*t)-keptMessages):]
	return len(data), nil
}

func startProcess(commandLine string, patience time.Duration) (*process, error) {
	parser := shellwords.NewParser()
	words, err := parser.Parse(commandLine)
	if err != nil || len(words) == 0 || parser.Position >= 0 {
		return nil, fmt.Errorf("engine %q: expected a program and its arguments, with balanced quotes and no pipes or redirection", commandLine)
	}
	alive, stop := context.WithCancel(context.Background())
	p := &process{name: commandLine, patience: patience, stop: stop, replies: make(chan string)}
	p.cmd = exec.CommandContext(alive, words[0], words[1:]...)
	output, sink := io.Pipe()
	p.cmd.Stdout, p.cmd.Stderr, p.cmd.WaitDelay = sink, &p.messages, quitGrace
	if p.input, err = p.cmd.StdinPipe(); err == nil {
		err = p.cmd.Start()
	}
	if err != nil {
		stop()
		return nil, p.errorf("did not start: %w", err)
	}
	go func() { sink.CloseWithError(p.cmd.Wait()) }()
	go p.readReplies(alive, output)
	return p, nil
}

// readReplies skips whatever else the engine prints, such as a banner.
func (p *process) readReplies(alive context.Context, output io.Reader) {
	defer close(p.replies)
	lines := bufio.NewScanner(output)
	for inReply := false; lines.Scan(); {
		line := strings.TrimSpace(lines.Text())
		status, _, _ := strings.Cut(line, " ")
		if !inReply && (status == "=" || status == "?") {
			inReply = true
			select {
			case p.replies <- line:
			case <-alive.Done():
			}
		}
		inReply = inReply && line != ""
	}
	p.stop()
	_, _ = io.Copy(io.Discard, output) // ends when the engine has
}

// ask sends a command and returns the first line of its reply.
func (p *process) ask(ctx context.Context, command string) (string, error) {
	fmt.Fprintln(p.input, command) // a failure shows below, as the end of the replies
	select {
	case reply, alive := <-p.replies:
		if !alive {
			last := strings.Join(strings.Fields(string(p.messages)), " ")
			return "", p.errorf("ended before it answered %q (%s)", command, strings.TrimSuffix(p.cmd.ProcessState.String()+": "+last, ": "))
		}
		text := strings.TrimSpace(reply[1:])
		if reply[0] == '?' {
			return "", p.errorf("%w %q: %s", errRefused, command, text)
		}
		return text, nil
	case <-time.After(p.patience):
		p.kill()
		return "", p.errorf("did not answer %q within %v", command, p.patience)
	case <-ctx.Done():
		p.kill()
		return "", ctx.Err()
	}
}

func (p *process) errorf(format string, args ...any) error {
	return fmt.Errorf("engine %q %w", p.name, fmt.Errorf(format, args...))
}

func (p *process) quit() {
	fmt.Fprintln(p.input, "quit")
	_ = p.input.Close() // it is closed already if the engine has ended
	defer time.AfterFunc(quitGrace, p.stop).Stop()
	p.awaitEnd()
}

func (p *process) kill() {
	p.stop()
	p.awaitEnd()
}

func (p *process) awaitEnd() {
	for range p.replies {
	}
}
