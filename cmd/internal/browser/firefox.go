package browser

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/chromedp/kb"
)

// firefox is driven through Marionette, whose messages are a length, a colon and JSON.
type firefox struct {
	process    *exec.Cmd
	profile    string
	connection net.Conn
	replies    *bufio.Reader
	sent       int
}

// firefoxPreferences have the browser choose a free port, and look up no host's name.
const firefoxPreferences = `user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
`

func startFirefox(program string) (*firefox, error) {
	profile, err := os.MkdirTemp("", "zenith-firefox")
	if err != nil {
		return nil, err
	}
	f := &firefox{profile: profile, process: exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", profile)}
	f.process.Env = append(os.Environ(), "HOME="+profile)
	if err = os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o600); err == nil {
		err = f.process.Start()
	}
	if err == nil {
		err = f.connect()
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("starting %s: %w", program, err), f.close())
	}
	return f, nil
}

func (f *firefox) connect() (err error) {
	for deadline := time.Now().Add(2 * patience); f.connection == nil; time.Sleep(50 * time.Millisecond) {
		var port []byte
		if port, err = os.ReadFile(filepath.Join(f.profile, "MarionetteActivePort")); err == nil && len(port) > 0 {
			f.connection, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		if time.Now().After(deadline) {
			return errors.Join(errors.New("it does not listen"), err)
		}
	}
	f.replies = bufio.NewReader(f.connection)
	if _, err := f.receive(); err != nil { // its greeting
		return err
	}
	_, err = f.call("WebDriver:NewSession", `{}`)
	return err
}

func (f *firefox) receive() ([]byte, error) {
	var length int
	if _, err := fmt.Fscanf(f.replies, "%d:", &length); err != nil {
		return nil, err
	}
	message := make([]byte, length)
	_, err := io.ReadFull(f.replies, message)
	return message, err
}

// call sends a command with its parameters in JSON, and returns the value of its result.
func (f *firefox) call(command, parameters string) (json.RawMessage, error) {
	f.sent++
	message := fmt.Sprintf(`[0,%d,%q,%s]`, f.sent, command, parameters)
	_, err := fmt.Fprintf(f.connection, "%d:%s", len(message), message)
	if err = errors.Join(err, f.connection.SetDeadline(time.Now().Add(2*patience))); err != nil {
		return nil, err
	}
	text, err := f.receive()
	if err != nil {
		return nil, err
	}
	var reply [4]json.RawMessage // its kind, its number, an error and a result
	var result struct{ Value json.RawMessage }
	if err := json.Unmarshal(text, &reply); err != nil || string(reply[2]) != "null" {
		return nil, errors.Join(err, fmt.Errorf("%s: %.300s", command, reply[2]))
	}
	err = json.Unmarshal(reply[3], &result)
	return result.Value, err
}

func (f *firefox) do(command, parameters string) error {
	_, err := f.call(command, parameters)
	return err
}

func jsonText(text string) []byte {
	quoted, _ := json.Marshal(text) // every string has a JSON form
	return quoted
}

func (f *firefox) navigate(url string) error {
	return f.do("WebDriver:Navigate", fmt.Sprintf(`{"url":%s}`, jsonText(url)))
}

func (f *firefox) traverse(steps int) (err error) {
	command := "WebDriver:Forward"
	if steps < 0 {
		command, steps = "WebDriver:Back", -steps
	}
	for ; steps > 0 && err == nil; steps-- {
		err = f.do(command, `{}`)
	}
	return err
}

func (f *firefox) evaluate(expression string) (json.RawMessage, error) {
	return f.call("WebDriver:ExecuteScript", fmt.Sprintf(`{"script":%s,"args":[]}`, jsonText("return "+expression)))
}

func (f *firefox) act(kind string, actions ...string) error {
	return f.do("WebDriver:PerformActions", fmt.Sprintf(`{"actions":[{"type":%[1]q,"id":%[1]q,"actions":[%s]}]}`, kind, strings.Join(actions, ",")))
}

func (f *firefox) click(x, y float64) error {
	return f.act("pointer", fmt.Sprintf(`{"type":"pointerMove","x":%.0f,"y":%.0f}`, x, y), `{"type":"pointerDown","button":0}`, `{"type":"pointerUp","button":0}`)
}

var webDriverKeys = strings.NewReplacer(kb.Enter, "\ue007", kb.ArrowLeft, "\ue012", kb.ArrowUp, "\ue013", kb.ArrowRight, "\ue014", kb.ArrowDown, "\ue015")

func (f *firefox) press(keys string) error {
	var actions []string
	for _, key := range webDriverKeys.Replace(keys) {
		actions = append(actions, fmt.Sprintf(`{"type":"keyDown","value":%[1]s},{"type":"keyUp","value":%[1]s}`, jsonText(string(key))))
	}
	return f.act("key", actions...)
}

func (f *firefox) resize(width, height int64, _ float64) error {
	return f.do("WebDriver:SetWindowRect", fmt.Sprintf(`{"width":%d,"height":%d}`, width, height))
}

func (f *firefox) picture(string) (picture []byte, err error) {
	result, err := f.call("WebDriver:TakeScreenshot", `{"full":false}`)
	if err == nil {
		err = json.Unmarshal(result, &picture)
	}
	return picture, err
}

func (f *firefox) close() error {
	if f.process.Process != nil && f.process.ProcessState == nil {
		if f.connection == nil || f.do("Marionette:Quit", `{"flags":["eForceQuit"]}`) != nil {
			_ = f.process.Process.Kill() // it may have ended by itself
		}
		_ = f.process.Wait() // a browser that was killed has nothing to report
	}
	if f.connection != nil {
		_ = f.connection.Close() // the other end has gone
	}
	return os.RemoveAll(f.profile)
}
