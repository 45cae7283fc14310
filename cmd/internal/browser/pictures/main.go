// Command pictures photographs the page of 'zenith serve' for the README: it writes tree.png and
// board.png. It needs chromium on PATH.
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
	run := flag.String("run", "builtin", "the run whose tree to show")
	model := flag.String("model", "builtin", "the model at the board")
	out := flag.String("out", "docs", "the folder to write to")
	flag.Parse()
	tab := browser.Open(browser.Chromium, log.Fatal)
	tab.Resize(1280, 780, 1.5)
	err := errors.Join(photograph(tab, *run, tree, filepath.Join(*out, "tree.png")), photograph(tab, *model, board, filepath.Join(*out, "board.png")))
	if err = errors.Join(err, tab.Close()); err != nil {
		log.Fatal(err)
	}
}

func photograph(tab *browser.Tab, model string, pose func(tab *browser.Tab, url string) []byte, file string) error {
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
	return harness.WriteFile(file, pose(tab, site.URL))
}

func tree(tab *browser.Tab, url string) []byte {
	tab.Visit(url + "/#overview")
	tab.Wait("document.querySelector('.wheel[aria-busy=false]')")
	return tab.Picture(".lead")
}

// board has the model play itself from a usual opening, and then explain its worst move.
func board(tab *browser.Tab, url string) []byte {
	const opening, laterMoves = "f5d6c3d3c4f4", 20
	tab.Visit(url)
	tab.Settle()
	tab.Set("textarea", opening)
	tab.Click("[name=load]")
	tab.Wait("document.querySelector('.record li')")
	tab.Click("[title='To the end']")
	for range laterMoves {
		tab.Settle()
		tab.Click("[data-key=make]")
	}
	tab.Settle()
	tab.Click(".legal > :last-child")
	tab.Settle()
	browser.Value[bool](tab, "scrollTo(0, 0), true")
	return tab.Picture("")
}
