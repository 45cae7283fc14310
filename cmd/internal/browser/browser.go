// Package browser drives a headless Chromium, for the tests of the web pages and for their pictures.
package browser

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	cdp "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"
)

// Program is the browser's name on PATH.
const Program = "chromium"

// patience bounds each step. It is long because a busy machine starts a browser slowly.
const patience = time.Minute

// Tab is a page in a browser of its own. A step that fails calls fail, which must not return.
type Tab struct {
	ctx  context.Context
	fail func(...any)
	stop func()

	listening  sync.WaitGroup
	complaints []error // from the page's console
}

// Open starts a browser. It keeps its sandbox, except under root, where it cannot start with one.
func Open(program string, fail func(...any)) *Tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("hide-scrollbars", true))
	allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stopTab := chromedp.NewContext(allocator)
	t := &Tab{ctx: ctx, fail: fail, stop: func() {
		waiting, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		_ = chromedp.Cancel(waiting) // a browser that ends by itself clears its files; one that fails to is killed next
		stopTab()
		stopBrowser()
	}}
	messages := chromedp.Console(ctx)
	t.listening.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.IsException() || message.Type == chromedp.ConsoleError && message.Source != "network" {
				t.complaints = append(t.complaints, errors.New(message.String()))
			}
		}
	})
	return t
}

// Close ends the browser, and returns the errors that its pages raised.
func (t *Tab) Close() error {
	t.stop()
	t.listening.Wait()
	return errors.Join(t.complaints...)
}

func run[T any](t *Tab, what string, action chromedp.Action[T]) T {
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		t.fail(errors.Join(fmt.Errorf("%s: %w", what, err), t.Close()))
	}
	return result
}

// Resize sets the size of the window in CSS pixels, and how many of a picture's pixels go to one.
func (t *Tab) Resize(width, height int64, scale float64) {
	run(t, "resizing", chromedp.EmulateViewport(width, height, chromedp.EmulateScale(scale)))
}

// Visit loads one of Zenith's pages afresh, and waits until it is drawn.
func (t *Tab) Visit(url string) {
	run(t, url, chromedp.Steps(chromedp.Navigate("about:blank"), chromedp.Navigate(url)))
	t.Wait("performance.getEntriesByName('usable').length > 0")
}

// Wait waits until an expression is true.
func (t *Tab) Wait(expression string) {
	run(t, expression, chromedp.Evaluate[chromedp.Void](fmt.Sprintf(
		"new Promise(function check(done) { (%s) ? done() : setTimeout(check, 10, done); })", expression), chromedp.EvalAwaitPromise))
}

// Settle waits until the board's page has nothing more to ask of its server.
func (t *Tab) Settle() { t.Wait("document.querySelector('.play[aria-busy=false]')") }

// Value evaluates an expression, and waits for it if it is a promise.
func Value[T any](t *Tab, expression string) T {
	return run(t, expression, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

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
			element().scrollIntoViewIfNeeded();
			await new Promise(requestAnimationFrame);
		}
		const box = element().getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})()`, selector))
	run(t, "clicking "+selector, chromedp.MouseClickXY(at[0], at[1]))
}

// Press types some keys, which package kb of chromedp names.
func (t *Tab) Press(keys string) { run(t, "typing", chromedp.KeyEvent(keys)) }

// Set gives a control a value, as a person would.
func (t *Tab) Set(selector, value string) {
	Value[bool](t, fmt.Sprintf(`{
		const control = document.querySelector(%q);
		control.value = %q;
		['input', 'change'].every((kind) => control.dispatchEvent(new Event(kind)));
	}`, selector, value))
}

// DownloadTo names the folder for the files that pages save.
func (t *Tab) DownloadTo(dir string) {
	if _, err := chromedp.CallBrowser(t.ctx, cdp.SetDownloadBehavior, cdp.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir}); err != nil {
		t.fail(err)
	}
}

// CPU returns the processor time that all the browser's processes have used.
func (t *Tab) CPU() (total time.Duration) {
	result, err := chromedp.CallBrowser(t.ctx, systeminfo.GetProcessInfo, struct{}{})
	if err != nil {
		t.fail(err)
	}
	for _, process := range result.ProcessInfo {
		total += time.Duration(process.CPUTime * float64(time.Second))
	}
	return total
}

// Picture returns a PNG of the window, or with a selector of one element.
func (t *Tab) Picture(selector string) []byte {
	Value[bool](t, "Promise.all(document.getAnimations().map((a) => a.finished.catch(() => {}))).then(() => true)")
	if selector == "" {
		return run(t, "taking a picture", chromedp.CaptureScreenshot())
	}
	return run(t, "taking a picture of "+selector, chromedp.Screenshot(chromedp.CSS(selector)))
}
