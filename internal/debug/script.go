package debug

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"
)

// Script obeys commands, one a line, until they end or one quits. A command that
// fails is given to complain, and the script goes on. flush is called after each.
func (d *Debugger) Script(ctx context.Context, commands io.Reader, complain func(error), flush func() error) error {
	lines := make(chan string)
	var readErr error
	go func() {
		defer close(lines)
		readErr = readLines(commands, lines)
	}()
	for !d.Quit {
		if err := flush(); err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return nil
		case line, open := <-lines:
			if !open {
				return readErr
			}
			if err := d.Execute(ctx, line); err != nil {
				complain(err)
			}
			d.Finish(ctx)
		}
	}
	return flush()
}

// readLines keeps only enough of a long line to show that it is too long.
func readLines(r io.Reader, lines chan<- string) error {
	in := bufio.NewReaderSize(r, 2*MaxCommand)
	for skipping := false; ; {
		line, more, err := in.ReadLine()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if !skipping {
			lines <- strings.TrimPrefix(string(line), "\uFEFF")
		}
		skipping = more
	}
}
