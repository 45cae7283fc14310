// Package program talks to another engine, a line at a time, over its standard input and output.
package program

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"github.com/mattn/go-shellwords"
)

const (
	quitGrace    = time.Second // for an engine to end by itself
	keptMessages = 300         // bytes of an engine's standard error
)

// Words splits a command line as a shell would. On Windows a backslash is part of a path, and escapes nothing.
func Words(commandLine string) ([]string, error) {
	return split(commandLine, runtime.GOOS != "windows")
}

func split(commandLine string, backslashEscapes bool) ([]string, error) {
	const standIn = "\x00" // no command line can hold it
	text, parser := commandLine, shellwords.NewParser()
	if !backslashEscapes {
		text = strings.ReplaceAll(text, `\`, standIn)
	}
	words, err := parser.Parse(text)
	if err != nil || len(words) == 0 || parser.Position >= 0 {
		return nil, fmt.Errorf("engine %q: expected a program and its arguments, with balanced quotes and no pipes or redirection", commandLine)
	}
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, standIn, `\`)
	}
	return words, nil
}

// Program is a running engine. It serves one caller at a time.
type Program struct {
	// Patience is how long it may take over a reply before it is killed.
	Patience time.Duration

	name     string
	cmd      *exec.Cmd
	stop     context.CancelFunc // kills the engine
	input    io.WriteCloser
	lines    chan string // closed once the engine has ended
	messages tail
}

// tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(data []byte) (int, error) {
	*t = append(*t, data...)
	*t = (*t)[max(0, len(*t)-keptMessages):]
	return len(data), nil
}

// Start runs a program with its arguments, and calls it by a name in errors.
func Start(name string, words []string, patience time.Duration) (*Program, error) {
	alive, stop := context.WithCancel(context.Background())
	p := &Program{name: name, Patience: patience, stop: stop, lines: make(chan string, 64)}
	p.cmd = exec.CommandContext(alive, words[0], words[1:]...)
	output, sink := io.Pipe()
	p.cmd.Stdout, p.cmd.Stderr, p.cmd.WaitDelay = sink, &p.messages, quitGrace
	var err error
	if p.input, err = p.cmd.StdinPipe(); err == nil {
		err = p.cmd.Start()
	}
	if err != nil {
		stop()
		return nil, p.Errorf("did not start: %w", err)
	}
	go func() { sink.CloseWithError(p.cmd.Wait()) }()
	go p.read(alive, output)
	return p, nil
}

func (p *Program) read(alive context.Context, output io.Reader) {
	defer close(p.lines)
	for lines := bufio.NewScanner(output); lines.Scan(); {
		select {
		case p.lines <- strings.TrimSpace(lines.Text()):
		case <-alive.Done():
		}
	}
	p.stop()
	_, _ = io.Copy(io.Discard, output) // ends when the engine has
}

// Tell sends a command that has no reply. A failure shows at the next Ask.
func (p *Program) Tell(command string) { fmt.Fprintln(p.input, command) }

// Ask sends a command, and returns the first line that isReply accepts. It sees each line once.
func (p *Program) Ask(ctx context.Context, command string, isReply func(line string) bool) (string, error) {
	p.Tell(command)
	for timeout := time.After(p.Patience); ; {
		select {
		case line, alive := <-p.lines:
			if !alive {
				last := strings.Join(strings.Fields(string(p.messages)), " ")
				return "", p.Errorf("ended before it answered %q (%s)", command, strings.TrimSuffix(p.cmd.ProcessState.String()+": "+last, ": "))
			}
			if isReply(line) {
				return line, nil
			}
		case <-timeout:
			p.Kill()
			return "", p.Errorf("did not answer %q within %v", command, p.Patience)
		case <-ctx.Done():
			p.Kill()
			return "", ctx.Err()
		}
	}
}

// Errorf returns an error that begins with the engine's name.
func (p *Program) Errorf(format string, args ...any) error {
	return fmt.Errorf("engine %q %w", p.name, fmt.Errorf(format, args...))
}

// Quit asks the engine to quit, and kills it if it lingers.
func (p *Program) Quit() {
	p.Tell("quit")
	_ = p.input.Close() // it is closed already if the engine has ended
	defer time.AfterFunc(quitGrace, p.stop).Stop()
	p.awaitEnd()
}

// Kill ends the engine at once.
func (p *Program) Kill() {
	p.stop()
	p.awaitEnd()
}

func (p *Program) awaitEnd() {
	for range p.lines {
	}
}
