package main

import (
	"bytes"
	"os"
	"testing"
)

func TestEmbeddedImageIsCurrent(t *testing.T) {
	outputs, err := generate("../..")
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range outputs {
		if got, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s is stale: run go generate ./...", path)
		}
	}
}
