package main

import (
	"os"
	"strings"
	"testing"
)

func TestTheAssemblyIsUpToDate(t *testing.T) {
	committed, err := os.ReadFile("../../kernels_amd64.s")
	if err != nil {
		t.Fatal(err)
	}
	if strings.ReplaceAll(string(committed), "\r\n", "\n") != generate() {
		t.Error("kernels_amd64.s is stale: run go generate ./othello")
	}
}
