// Command pictures photographs the page of 'zenith serve' for the README: it writes ideas.png, tree.png
// and board.png. It needs chromium on PATH.
package main

import (
	"context"
	"errors"
	"flag"
	"log"
	"net/http/httptest"
	"path/filepath"

	"zenith/cmd/internal/arena"
	"zenith/cmd/internal/browser"
	"zenith/cmd/internal/models"
	"zenith/cmd/internal/serve"
	"zenith/internal/harness"
	"zenith/theory/game"
)

func main() {
	run := flag.String("run", "builtin", "the run to show")
	out := flag.String("out", "docs", "the folder to write to")
	flag.Parse()
	tab := browser.Open(browser.Chromium, log.Fatal)
	tab.Resize(1280, 900, 1.5)
	if err := errors.Join(photograph(tab, *run, *out), tab.Close()); err != nil {
		log.Fatal(err)
	}
}

func photograph(tab *browser.Tab, model, folder string) error {
	m, err := models.Load(model)
	if err != nil {
		return err
	}
	a, err := arena.New(m.Rules)
	if err != nil {
		return err
	}
	server, err := serve.New(context.Background(), a, m, game.Limits{Depth: 2, Exact: 10})
	if err != nil {
		return err
	}
	site := httptest.NewServer(server.Handler(""))
	defer site.Close()
	for name, pose := range map[string]func(*browser.Tab, string) []byte{"ideas.png": ideas, "tree.png": tree, "board.png": board} {
		err = errors.Join(err, harness.WriteFile(filepath.Join(folder, name), pose(tab, site.URL)))
	}
	return err
}

func ideas(tab *browser.Tab, url string) []byte {
	tab.Visit(url + "/#ideas")
	return tab.Picture("")
}

func tree(tab *browser.Tab, url string) []byte {
	tab.Visit(url + "/#overview")
	tab.Wait("document.querySelector('.wheel[aria-busy=false]')")
	return tab.Picture(".lead")
}

// board has the model play itself carelessly, and then reviews the worst move of that game.
func board(tab *browser.Tab, url string) []byte {
	tab.Visit(url)
	tab.Settle()
	tab.Set("[name=depth]", "1")
	tab.Set("[name=side]", "all")
	for tab.Settle(); len(tab.Texts("[data-key=make]")) > 0; tab.Settle() {
		tab.Click("[data-key=make]")
	}
	tab.Click(".reasons [href='#review']")
	tab.Wait("document.querySelector('.worst [aria-current]')")
	tab.Settle()
	tab.Run("scrollTo(0, 0)")
	return tab.Picture("")
}
