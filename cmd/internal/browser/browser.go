// Package browser drives a headless Chromium or Firefox, for the tests of the web pages and for their pictures.
package browser

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"time"
)

// The browsers' names on PATH.
const (
	Chromium = "chromium"
	Firefox  = "firefox-esr"
)

// patience bounds each step. It is long because a busy machine starts a browser slowly.
const patience = time.Minute

// driver is one browser's protocol.
type driver interface {
	navigate(url string) error
	traverse(steps int) error                            // through the history; back if they are negative
	evaluate(expression string) (json.RawMessage, error) // it waits for a promise
	click(x, y float64) error
	press(keys string) error
	resize(width, height int64, scale float64) error
	picture(selector string) ([]byte, error)
	close() error // it returns the errors that the pages raised, if the browser tells them
}

// Tab is a page in a browser of its own. A step that fails calls fail, which must not return.
type Tab struct {
	driver driver
	fail   func(...any)
}

// Open starts a browser.
func Open(program string, fail func(...any)) *Tab {
	if filepath.Base(program) != Firefox {
		return &Tab{startChromium(program), fail}
	}
	f, err := startFirefox(program)
	if err != nil {
		fail(err)
	}
	return &Tab{f, fail}
}

// Close ends the browser, and returns the errors that its pages raised.
func (t *Tab) Close() error { return t.driver.close() }

func (t *Tab) check(what string, err error) {
	if err != nil {
		t.fail(errors.Join(fmt.Errorf("%s: %w", what, err), t.Close()))
	}
}

// Resize sets the size of the window in CSS pixels, and how many of a picture's pixels go to one.
func (t *Tab) Resize(width, height int64, scale float64) {
	t.check("resizing", t.driver.resize(width, height, scale))
}

const isDrawn = "!window.isOld && performance.getEntriesByName('usable').length > 0"

// Elsewhere is a page that is none of Zenith's. A browser may leave about:blank out of its history.
const Elsewhere = "data:text/html,elsewhere"

// Leave goes to Elsewhere.
func (t *Tab) Leave() { t.check("leaving", t.driver.navigate(Elsewhere)) }

// Visit loads one of Zenith's pages afresh, and waits until it is drawn.
func (t *Tab) Visit(url string) {
	t.Leave()
	t.check(url, t.driver.navigate(url))
	t.Wait(isDrawn)
}

// Reload reloads the page, and waits until it is drawn.
func (t *Tab) Reload() {
	t.Run("window.isOld = true; setTimeout(() => location.reload())")
	t.Wait(isDrawn)
}

// Go moves through the history, as Back and Forward do, and waits until the address ends with a text.
func (t *Tab) Go(steps int, ending string) {
	t.check("going through the history", t.driver.traverse(steps))
	t.Wait(fmt.Sprintf("location.href.endsWith(%q)", ending))
}

// Wait waits until an expression is true, in this page or in one that replaces it.
func (t *Tab) Wait(expression string) {
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		result, err := t.driver.evaluate("Boolean(" + expression + ")")
		if string(result) == "true" {
			return
		}
		if time.Now().After(deadline) {
			t.check(expression, errors.Join(errors.New("it never came true"), err))
		}
	}
}

// Settle waits until the board's page has nothing more to ask of its server.
func (t *Tab) Settle() {
	t.Wait("document.querySelector('.play[aria-busy=false]:not([data-mode=review]:has(.review[aria-busy=true]))')")
}

// Value evaluates an expression, and waits for it if it is a promise.
func Value[T any](t *Tab, expression string) (value T) {
	result, err := t.driver.evaluate(expression)
	if err == nil {
		err = json.Unmarshal(result, &value)
	}
	t.check(expression, err)
	return value
}

// Run runs some statements.
func (t *Tab) Run(statements string) { Value[bool](t, "(() => { "+statements+"; return true; })()") }

// Texts returns the text of each element that a selector finds.
func (t *Tab) Texts(selector string) []string {
	return Value[[]string](t, fmt.Sprintf("[...document.querySelectorAll(%q)].map((e) => e.textContent)", selector))
}

// Click clicks the mouse on the first element that a selector finds.
func (t *Tab) Click(selector string) {
	t.Wait(fmt.Sprintf("document.querySelector(%q)", selector))
	at := Value[[2]float64](t, fmt.Sprintf(`(async () => {
		const element = () => document.querySelector(%q);
		for (let frame = 0; frame < 3; frame++) { // what was out of sight is laid out only once it is in sight
			element().scrollIntoView({ block: 'nearest' });
			await new Promise(requestAnimationFrame);
		}
		const box = element().getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})()`, selector))
	t.check("clicking "+selector, t.driver.click(at[0], at[1]))
}

// Press types some keys, which package kb of chromedp names.
func (t *Tab) Press(keys string) { t.check("typing", t.driver.press(keys)) }

// Set gives a control a value, as a person would.
func (t *Tab) Set(selector, value string) {
	t.Run(fmt.Sprintf(`const control = document.querySelector(%q);
		control.value = %q;
		for (const kind of ['input', 'change']) control.dispatchEvent(new Event(kind))`, selector, value))
}

// Picture returns a PNG of the window, or with a selector of one element.
func (t *Tab) Picture(selector string) []byte {
	Value[bool](t, "Promise.all(document.getAnimations().map((a) => a.finished.catch(() => {}))).then(() => true)")
	picture, err := t.driver.picture(selector)
	t.check("taking a picture", err)
	return picture
}
