package main

import (
	"bytes"
	"os"
	"testing"
)

func TestGeneratedLoopIsCurrent(t *testing.T) {
	want, err := generate("../../operations.tmpl")
	if err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile("../../execute.go")
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(got, want) {
		t.Error("execute.go is stale: run go generate ./...")
	}
}
