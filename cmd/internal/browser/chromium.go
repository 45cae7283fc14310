package browser

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	cdp "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"
)

// chromium is driven through its DevTools protocol.
type chromium struct {
	ctx  context.Context
	stop func()

	listening  sync.WaitGroup
	complaints []error // from the page's console
}

// startChromium keeps the browser's sandbox, except under root, where it cannot start with one.
func startChromium(program string) *chromium {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("hide-scrollbars", true))
	allocator, stopBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stopTab := chromedp.NewContext(allocator)
	c := &chromium{ctx: ctx, stop: sync.OnceFunc(func() {
		waiting, cancel := context.WithTimeout(ctx, patience)
		defer cancel()
		_ = chromedp.Cancel(waiting) // a browser that ends by itself clears its files; one that fails to is killed next
		stopTab()
		stopBrowser()
	})}
	messages := chromedp.Console(ctx)
	c.listening.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.IsException() || message.Type == chromedp.ConsoleError && message.Source != "network" {
				c.complaints = append(c.complaints, errors.New(message.String()))
			}
		}
	})
	return c
}

func (c *chromium) close() error {
	c.stop()
	c.listening.Wait()
	return errors.Join(c.complaints...)
}

func run[T any](c *chromium, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func (c *chromium) do(action chromedp.Action[chromedp.Void]) error {
	_, err := run(c, action)
	return err
}

func (c *chromium) navigate(url string) error { return c.do(chromedp.Navigate(url)) }

func (c *chromium) traverse(steps int) error {
	_, err := c.evaluate(fmt.Sprintf("setTimeout(() => history.go(%d))", steps))
	return err
}

func (c *chromium) click(x, y float64) error { return c.do(chromedp.MouseClickXY(x, y)) }

func (c *chromium) press(keys string) error { return c.do(chromedp.KeyEvent(keys)) }

func (c *chromium) resize(width, height int64, scale float64) error {
	return c.do(chromedp.EmulateViewport(width, height, chromedp.EmulateScale(scale)))
}

func (c *chromium) evaluate(expression string) (json.RawMessage, error) {
	return run(c, chromedp.Evaluate[json.RawMessage](expression, chromedp.EvalAwaitPromise))
}

func (c *chromium) picture(selector string) ([]byte, error) {
	if selector == "" {
		return run(c, chromedp.CaptureScreenshot())
	}
	return run(c, chromedp.Screenshot(chromedp.CSS(selector)))
}

// DownloadTo names the folder for the files that pages save. It needs Chromium.
func (t *Tab) DownloadTo(dir string) {
	_, err := chromedp.CallBrowser(t.driver.(*chromium).ctx, cdp.SetDownloadBehavior, cdp.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir})
	t.check("choosing a folder", err)
}

// CPU returns the processor time that all the browser's processes have used. It needs Chromium.
func (t *Tab) CPU() (total time.Duration) {
	result, err := chromedp.CallBrowser(t.driver.(*chromium).ctx, systeminfo.GetProcessInfo, struct{}{})
	t.check("asking for processor time", err)
	for _, process := range result.ProcessInfo {
		total += time.Duration(process.CPUTime * float64(time.Second))
	}
	return total
}
