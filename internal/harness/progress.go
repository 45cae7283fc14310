package harness

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/term"
)

// The least time between two statuses, on a terminal and in a log.
const (
	terminalInterval = 100 * time.Millisecond
	plainInterval    = 10 * time.Second
)

// patience is how long work may go on in silence.
const patience = 2 * time.Second

const eraseLine = "\r\x1b[K"

// IsTerminal reports whether w is a terminal that understands escape codes.
func IsTerminal(w io.Writer) bool { return terminalWidth(w) > 0 }

// terminalWidth returns the columns of w, or 0 if it is no such terminal.
func terminalWidth(w io.Writer) int {
	file, ok := w.(interface{ Fd() uintptr })
	if !ok || os.Getenv("TERM") == "dumb" {
		return 0
	}
	width, _, err := term.GetSize(int(file.Fd()))
	if err != nil || !enableEscapeCodes(file.Fd()) {
		return 0
	}
	if width == 0 { // a terminal that was never given a size
		return 80
	}
	return width
}

// Progress tells a person how long work is going. It is safe for concurrent use,
// and a nil Progress says nothing.
type Progress struct {
	mutex   sync.Mutex
	w       io.Writer
	width   int    // of the terminal; 0 for plain lines
	status  string // what the terminal's last line shows
	began   time.Time
	lastSet time.Time // when Statusf was last called
	quietTo time.Time // statuses before this time are dropped
}

// NewProgress reports to w, which is normally standard error.
func NewProgress(w io.Writer) *Progress {
	p := &Progress{w: w, width: terminalWidth(w), began: time.Now()}
	if p.width == 0 {
		p.quietTo = p.began.Add(patience)
	}
	return p
}

// Statusf says where the work stands, and may be called as often as is convenient.
// A terminal shows it on one rewritten line; elsewhere a plain line appears after two seconds, and then every ten.
func (p *Progress) Statusf(format string, args ...any) {
	p.locked(func() {
		now := time.Now()
		if p.lastSet = now; now.Before(p.quietTo) {
			return
		}
		text := fmt.Sprintf(format, args...)
		if p.width == 0 {
			p.quietTo = now.Add(plainInterval)
			fmt.Fprintln(p.w, text)
			return
		}
		p.quietTo = now.Add(terminalInterval)
		p.status = fmt.Sprintf("%.*s", p.width-1, text) // a wrapped line could not be erased
		fmt.Fprint(p.w, eraseLine, p.status)
	})
}

// During does some work that cannot say how far it has got. The status tells what the work is,
// and how long it has taken, from two seconds after the Progress was made, unless the work sets one itself.
func During[T any](p *Progress, what string, work func() (T, error)) (T, error) {
	began, done := time.Now(), make(chan struct{})
	tell := func() {
		silent := false
		p.locked(func() { silent = time.Since(p.began) >= patience && time.Since(p.lastSet) >= time.Second/2 })
		if silent {
			p.Statusf("%s (%v)", what, time.Since(began).Round(time.Second))
		}
	}
	tell()
	var ticking sync.WaitGroup
	ticking.Go(func() {
		for {
			select {
			case <-time.After(time.Second):
				tell()
			case <-done:
				return
			}
		}
	})
	defer p.Clear()
	defer ticking.Wait()
	defer close(done)
	return work()
}

// Linef prints a line that stays, above the status.
func (p *Progress) Linef(format string, args ...any) {
	p.locked(func() {
		p.erase()
		fmt.Fprintf(p.w, "%s\n%s", fmt.Sprintf(format, args...), p.status)
	})
}

// Clear removes the status line. Call it before printing results.
func (p *Progress) Clear() {
	p.locked(func() {
		p.erase()
		p.status = ""
	})
}

func (p *Progress) erase() {
	if p.status != "" {
		fmt.Fprint(p.w, eraseLine)
	}
}

func (p *Progress) locked(report func()) {
	if p == nil {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	report()
}
