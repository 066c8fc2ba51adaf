package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"c64adv/internal/check"
	"c64adv/internal/files"
	"c64adv/internal/session"
	"c64adv/internal/terminal"
)

// launchOptions are what run and debug share.
type launchOptions struct {
	machineOptions
	resume, record, snapshot         string
	check, caps, plain, echo, scroll bool
}

func (o *launchOptions) register(cmd *cobra.Command) {
	o.machineOptions.register(cmd)
	f := cmd.Flags()
	f.StringVar(&o.resume, "resume", "", "go on from the snapshot in this `FILE`")
	f.StringVar(&o.record, "record", "", "save the keys typed in this `FILE`, for --input")
	f.StringVar(&o.snapshot, "snapshot", "", "the `FILE` of the save and load keys (default NAME.snapshot)")
	f.BoolVar(&o.check, "check", false, "stop on an unset variable or an index out of bounds")
	f.BoolVar(&o.caps, "caps", false, "show letters in capitals")
	f.BoolVar(&o.plain, "plain", false, "no screen, even on a terminal")
	f.BoolVar(&o.echo, "echo", false, "without a screen, show the typed lines too")
	f.BoolVar(&o.scroll, "scroll", false, "do not pause before unread text scrolls away")
}

// A launch is a session with all that the flags ask for around it.
type launch struct {
	*session.Session
	checker *check.Checker
	script  []byte
	record  io.Writer
	close   func() error
}

// program returns the one that the arguments name; a snapshot carries its own.
func (o *launchOptions) program(cmd *cobra.Command, args []string) (string, error) {
	if o.resume != "" && len(args) == 0 {
		return "", nil
	}
	return oneProgram(cmd, args)
}

func (o *launchOptions) launch(program string) (l *launch, err error) {
	l = &launch{close: func() error { return nil }}
	if l.script, err = o.script(); err != nil {
		return nil, err
	}
	if l.Session, err = o.open(program); err != nil {
		return nil, err
	}
	if o.check {
		if l.checker, err = check.Attach(l.Session); err != nil {
			return nil, err
		}
	}
	if o.record != "" {
		err = protect(o.record, program, o.rom, o.resume)
		if err == nil {
			err = l.startRecording(o.record)
		}
	}
	return l, err
}

func (o *launchOptions) open(program string) (*session.Session, error) {
	options, err := o.sessionOptions()
	if err != nil {
		return nil, err
	}
	if o.resume == "" {
		s, err := session.Open(program, options)
		if err == nil && s.Pascal != nil {
			tell(s.Pascal.Warnings())
		}
		return s, err
	}
	s, err := session.Resume(o.resume)
	if err == nil && o.maxCycles > 0 {
		o.maxCycles += s.Outcome().Cycles // it counts from here
	}
	return s, err
}

// startRecording begins the file with the keys of --input, which may be the same file.
func (l *launch) startRecording(path string) error {
	if err := files.Replace(path, l.script); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return files.Explain(path, err)
	}
	l.record, l.close = file, file.Close
	return nil
}

// stem returns a file's name without its folder and extension.
func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

func (o *launchOptions) snapshotFile(name string) string {
	switch {
	case o.snapshot != "":
		return o.snapshot
	case o.resume != "":
		return o.resume
	}
	return stem(name) + ".snapshot"
}

func (o *launchOptions) hasScreen() bool {
	return !o.plain && isTerminal(os.Stdin) && isTerminal(os.Stdout)
}

// output is where a program's bytes go when there is no screen.
func (o *launchOptions) output(cmd *cobra.Command) io.Writer {
	return &terminal.Filter{Out: cmd.OutOrStdout(), Caps: o.caps, Safe: isTerminal(os.Stdout)}
}
