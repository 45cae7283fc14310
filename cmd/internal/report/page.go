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
	"path"

	"github.com/klauspost/compress/gzip"
)

//go:embed assets/*.js assets/*.css assets/page.html
var assets embed.FS

var shell = template.Must(template.ParseFS(assets, "assets/page.html"))

// Scripts is a folder named assets, of style sheets and JavaScript modules. The modules are imported
// as NAME/file.js, and main.js starts the page.
type Scripts struct {
	Name  string
	Files fs.FS
}

// Write writes the page. The last extension's main.js replaces the report's own, and may ask the
// server that the page came from.
func (d *Document) Write(w io.Writer, extensions ...Scripts) error {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // the level is valid
	folders, connect := append([]Scripts{{"report", assets}}, extensions...), "'none'"
	if len(extensions) > 0 {
		connect = "'self'"
	}
	style, importMap, err := gather(folders)
	if err := errors.Join(err, json.NewEncoder(packer).Encode(d), packer.Close()); err != nil {
		return err
	}
	// The modules inherit the nonce of the script that imports them. No text in the page can hold it, as it is their digest.
	nonce := digest(d.Title + packed.String() + importMap)
	return shell.Execute(w, struct {
		Title, Policy  string
		Data           template.HTMLAttr
		Style, Scripts template.HTML
	}{
		d.Title,
		fmt.Sprintf("default-src 'none'; img-src data:; style-src 'sha256-%s'; script-src 'nonce-%s'; connect-src %s", digest(style), nonce, connect),
		template.HTMLAttr(`data-document="` + base64.StdEncoding.EncodeToString(packed.Bytes()) + `"`),
		template.HTML("<style>" + style + "</style>"),
		template.HTML(fmt.Sprintf(`<script type="importmap" nonce="%[1]s">%s</script><script type="module" nonce="%[1]s">import "%[3]s/main.js";</script>`,
			nonce, importMap, folders[len(folders)-1].Name)),
	})
}

// gather joins the style sheets, and puts each module into an import map as a data URL, so that the page is one file.
func gather(folders []Scripts) (style, importMap string, err error) {
	modules := map[string]string{}
	for _, folder := range folders {
		names, _ := fs.Glob(folder.Files, "assets/*") // the pattern is well formed
		for _, name := range names {
			content, err := fs.ReadFile(folder.Files, name)
			if err != nil {
				return "", "", err
			}
			switch specifier := path.Join(folder.Name, path.Base(name)); path.Ext(name) {
			case ".css":
				style += string(bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n"))) // as a browser will hash it
			case ".js":
				named := append(content, "\n//# sourceURL="+specifier...)
				modules[specifier] = "data:text/javascript;base64," + base64.StdEncoding.EncodeToString(named)
			}
		}
	}
	text, err := json.Marshal(map[string]map[string]string{"imports": modules})
	return style, string(text), err
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return base64.StdEncoding.EncodeToString(sum[:])
}
