package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"strings"
	"testing"

	"zenith/internal/testgame"
)

func TestReportReplacesOnlyAReport(t *testing.T) {
	t.Chdir(t.TempDir())
	writeModel(t, "runs/mine")
	for range 2 {
		_, note := call(t, 0, "", "report")
		wantText(t, note, "newest run, runs/mine")
	}
	if piped, _ := call(t, 0, "", "report", "runs/mine", "--out", "-"); piped != readFile("report.html") {
		t.Error("the same run gave two reports")
	}
	writeFile(t, "other.json", `{"deals": 3}`)
	for args, message := range map[string]string{
		"report --out runs/mine/features.pl": "not overwritten", "report missing": "no model at missing", "report other.json": "neither",
		"report --out missing/report.html": "cannot write",
	} {
		_, got := call(t, 1, "", strings.Fields(args)...)
		wantText(t, got, message)
	}
	call(t, 2, "", "report", "one", "--model", "another")
	call(t, 2, "", "serve", "--listen", "8000")
}

func TestServePrintsItsAddressAndStops(t *testing.T) {
	if listen := newServeCommand().Flag("listen").DefValue; !strings.HasPrefix(listen, "127.0.0.1:") {
		t.Errorf("serve listens on %s by default", listen)
	}
	ctx, stop := context.WithCancel(t.Context())
	out, in := io.Pipe()
	status, args := make(chan int, 1), []string{"serve", "--model", writeModel(t, t.TempDir()), "--listen", "127.0.0.1:0"}
	go func() {
		status <- run(ctx, args, nil, in, io.Discard)
		_ = in.Close()
	}()
	response := testgame.Must(http.Get(strings.TrimSpace(testgame.Must(bufio.NewReader(out).ReadString('\n')))))
	defer func() { _ = response.Body.Close() }()
	wantText(t, string(testgame.Must(io.ReadAll(response.Body))), "<title>What Zenith found in Othello</title>")
	if stop(); <-status != 0 {
		t.Error("an interruption is not a failure")
	}
}
