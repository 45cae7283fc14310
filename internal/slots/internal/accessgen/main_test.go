package main

import (
	"testing"

	"zenith/internal/assembly"
)

func TestTheAssemblyIsUpToDate(t *testing.T) {
	if err := assembly.Check("../../access_amd64.s", generate()); err != nil {
		t.Error(err)
	}
}
