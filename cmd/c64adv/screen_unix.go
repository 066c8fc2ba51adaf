//go:build unix

package main

import (
	"os"

	"github.com/gdamore/tcell/v2"
)

// newScreen draws on stdin and stdout when they are a terminal but not the controlling one.
func newScreen() (tcell.Screen, error) {
	if tty, err := os.Open("/dev/tty"); err == nil && tty.Close() == nil {
		return tcell.NewScreen()
	}
	tty, err := tcell.NewStdIoTty()
	if err != nil {
		return nil, err
	}
	return tcell.NewTerminfoScreenFromTty(tty)
}
