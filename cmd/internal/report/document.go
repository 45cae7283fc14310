// Package report makes one HTML file of a run, which needs nothing else to open.
package report

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"os"

	"github.com/klauspost/compress/gzip"
)

// Document is all that a page shows. The page's scripts draw it.
type Document struct {
	Title    string    `json:"title"`
	Subtitle string    `json:"subtitle"`
	Figures  []Figure  `json:"figures"`
	Panels   []Panel   `json:"panels"`
	Explorer *Explorer `json:"explorer,omitempty"`
}

// Figure is a number for the head of the page.
type Figure struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// Panel is a plot, a table or both, under a heading.
type Panel struct {
	Title string     `json:"title"`
	Note  string     `json:"note,omitempty"`
	Plot  *Plot      `json:"plot,omitempty"`
	Table [][]string `json:"table,omitempty"` // its first row names the columns
	Wide  bool       `json:"wide,omitempty"`
}

// Plot is curves over X, or else a group of bars for each of Bars.
type Plot struct {
	X       []float64 `json:"x,omitempty"`
	XLabel  string    `json:"xLabel,omitempty"`
	LogX    bool      `json:"logX,omitempty"`
	Bars    []string  `json:"bars,omitempty"`
	Percent bool      `json:"percent,omitempty"`
	Series  []Series  `json:"series"`
}

// Series is one curve, with its interval if it has one, or one bar in each group.
type Series struct {
	Name string    `json:"name"`
	Y    []float64 `json:"y"`
	Low  []float64 `json:"low,omitempty"`
	High []float64 `json:"high,omitempty"`
	// Sparse tells that a bar of 0 is a missing figure.
	Sparse bool `json:"sparse,omitempty"`
}

//go:embed assets
var assets embed.FS

var shell = template.Must(template.ParseFS(assets, "assets/page.html"))

// Write writes the page. The styles and scripts in the assets folder of each extension follow its
// own, and may then ask the server that the page came from.
func (d *Document) Write(w io.Writer, extensions ...fs.FS) error {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // the level is valid
	folders, connect := append([]fs.FS{assets}, extensions...), "'none'"
	style, styleErr := join(folders, "assets/*.css")
	script, scriptErr := join(folders, "assets/*.js")
	if err := errors.Join(styleErr, scriptErr, json.NewEncoder(packer).Encode(d), packer.Close()); err != nil {
		return err
	}
	if script += "start();\n"; len(extensions) > 0 {
		connect = "'self'"
	}
	return shell.Execute(w, struct {
		Title, Policy string
		Data          template.HTMLAttr
		Style         template.HTML
		Script        template.HTML
	}{
		d.Title,
		fmt.Sprintf("default-src 'none'; img-src data:; style-src %s; script-src %s; connect-src %s", digest(style), digest(script), connect),
		template.HTMLAttr(`data-document="` + base64.StdEncoding.EncodeToString(packed.Bytes()) + `"`),
		template.HTML("<style>" + style + "</style>"),
		template.HTML(`<script type="module">` + script + "</script>"),
	})
}

// CheckReplaceable refuses a path at which there is anything but an earlier report.
func CheckReplaceable(path string) error {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	head, _ := io.ReadAll(io.LimitReader(file, 1<<10)) // what cannot be read is no report
	if !bytes.Contains(head, []byte(`<meta name="generator" content="Zenith">`)) {
		return fmt.Errorf("%s exists and is not a report, so it is not overwritten", path)
	}
	return nil
}

// join concatenates the files that match a pattern, with the line ends that a browser will hash.
func join(folders []fs.FS, pattern string) (string, error) {
	var all []byte
	for _, folder := range folders {
		names, _ := fs.Glob(folder, pattern) // the pattern is well formed
		for _, name := range names {
			content, err := fs.ReadFile(folder, name)
			if err != nil {
				return "", err
			}
			all = append(all, bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n"))...)
		}
	}
	return string(all), nil
}

// digest is how a Content Security Policy names the one style or script that it allows.
func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
