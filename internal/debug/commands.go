package debug

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"c64adv/internal/text"
)

// MaxCommand is the limit on the length of a command.
const MaxCommand = 4096

// A command is one row of the grammar.
type command struct {
	names     string // the first is its name, the others are short for it
	arguments string
	help      string
	run       func(arguments string) error
	choices   func() []string // for completion
}

var errUsage = errors.New("the arguments are wrong")

func (d *Debugger) commands(ctx context.Context) []command {
	variables := func() []string { return d.variableNames(d.scope()) }
	return []command{
		{"level", "cpu|pcode|source", "choose the unit of step, next, finish and back", d.setLevel, func() []string { return levelNames }},
		{"step s", "[n]", "step into calls", counted(func(n int) { d.step(d.Level, n) }), nil},
		{"next", "[n]", "step over calls", counted(func(n int) { d.stepOver(d.Level, n) }), nil},
		{"finish", "", "run until this routine returns", bare(func() error { return d.stepOut(d.Level) }), nil},
		{"back", "[n]", "step backwards", counted(func(n int) { d.Back(ctx, d.Level, n) }), nil},
		{"z", "[n]", "step by CPU instruction", counted(func(n int) { d.step(CPU, n) }), nil},
		{"n", "[n]", "the same, over subroutines and interrupts", counted(func(n int) { d.stepOver(CPU, n) }), nil},
		{"ret", "", "run until this subroutine returns", bare(func() error { return d.stepOut(CPU) }), nil},
		{"continue c x", "", "run to a breakpoint or watchpoint", plain(d.Continue), nil},
		{"reverse", "", "run backwards to one", plain(func() { d.reverse(ctx) }), nil},
		{"break b", "[$ADDR|LABEL|PROCEDURE|:LINE] [if EXPR]", "set a breakpoint, or list them", func(s string) error { return d.addBreakpoint(s, false) }, d.places},
		{"watch w", "[load|store] $ADDR|VARIABLE [if EXPR]", "stop after a store, or a load", func(s string) error { return d.addBreakpoint(s, true) }, variables},
		{"delete del", "[NUMBER...]", "delete some of those, or all", d.deleteBreakpoints, nil},
		{"r registers", "[REGISTER=EXPR...]", "show or set registers and flags", d.registers, nil},
		{"print p", "EXPR", "show a value or an array", d.print, variables},
		{"set", "VARIABLE = EXPR", "change a Pascal variable", d.set, variables},
		{"vars", "", "show the variables in scope", plain(func() { d.sayRows(d.VariableRows()) }), nil},
		{"bt", "", "show the call stack", plain(func() { d.sayRows(d.CallRows(maxFrames, true)) }), nil},
		{"stack", "", "show the p-code machine's stack and the 6502's", plain(d.stacks), nil},
		{"list l", "[LINE]", "show the source", d.list, nil},
		{"where", "", "show this moment at every level", plain(func() { d.sayRows(d.Moment()) }), nil},
		{"m", "[FROM [TO]]", "show memory", d.memory, d.places},
		{"d", "[FROM [TO]]", "disassemble instructions, or p-code", d.disassemble, d.places},
		{">", "ADDR BYTE...", "store bytes", d.poke, nil},
		{"io", "", "show the devices", plain(func() { d.sayRows(d.DeviceRows()) }), nil},
		{"type", "TEXT", "queue a line of keys for the program", d.typeLine, nil},
		{"trace", "[cpu|pcode|source] FILE | off", "log every step to a file", d.traceCommand, func() []string { return append([]string{"off"}, levelNames...) }},
		{"labels", "FILE", "read a VICE or ld65 label file", withFile(d.ReadLabels), nil},
		{"save", "FILE", "write a snapshot", withFile(d.save), nil},
		{"load", "FILE", "go on from a snapshot", withFile(d.load), nil},
		{"help ?", "[COMMAND]", "list the commands", func(s string) error { return d.help(ctx, s) }, func() []string { return d.commandNames(ctx) }},
		{"quit q", "", "leave", plain(func() { d.Quit = true }), nil},
	}
}

func (c command) name() string { return strings.Fields(c.names)[0] }

func (c command) usage() string { return strings.TrimSpace(c.name() + " " + c.arguments) }

func (d *Debugger) commandNames(ctx context.Context) (names []string) {
	for _, c := range d.commands(ctx) {
		names = append(names, c.name())
	}
	return names
}

func (d *Debugger) find(ctx context.Context, word string) (command, error) {
	for _, c := range d.commands(ctx) {
		if slices.Contains(strings.Fields(c.names), strings.ToLower(word)) {
			return c, nil
		}
	}
	suggestion := text.Suggest(word, d.commandNames(ctx))
	if suggestion == "" {
		suggestion = `; "help" lists them`
	}
	return command{}, fmt.Errorf("unknown command %s%s", text.Clip(word, 40), suggestion)
}

// Execute obeys one line. A command that runs forwards only starts the motion; see
// Advance and Finish. A command that fails has changed nothing.
func (d *Debugger) Execute(ctx context.Context, line string) error {
	if len(line) > MaxCommand {
		return fmt.Errorf("the command is over the limit of %d characters", MaxCommand)
	}
	if line = strings.TrimSpace(line); line == "" || line[0] == '#' || line[0] == ';' {
		return nil
	}
	if line[0] == '>' {
		line = "> " + line[1:]
	}
	word, arguments := cutWord(line)
	c, err := d.find(ctx, word)
	if err != nil {
		return err
	}
	if err = c.run(arguments); errors.Is(err, errUsage) {
		return fmt.Errorf("write: %s", c.usage())
	}
	return err
}

// Complete returns the words that could finish the last one of a line.
func (d *Debugger) Complete(ctx context.Context, line string) (partial string, words []string) {
	partial = line[len(strings.TrimRightFunc(line, func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) })):]
	choices := d.commandNames(ctx)
	if word, _ := cutWord(line); strings.TrimSpace(line[:len(line)-len(partial)]) != "" {
		if c, err := d.find(ctx, word); err == nil && c.choices != nil {
			choices = c.choices()
		} else {
			choices = nil
		}
	}
	for _, choice := range choices {
		if strings.HasPrefix(strings.ToLower(choice), strings.ToLower(partial)) && !slices.Contains(words, choice) {
			words = append(words, choice)
		}
	}
	return partial, words
}

func (d *Debugger) help(ctx context.Context, topic string) error {
	if topic != "" {
		c, err := d.find(ctx, topic)
		if err == nil {
			d.say(c.usage(), "  "+c.help, "  also spelled: "+c.names)
		}
		return err
	}
	for _, c := range d.commands(ctx) {
		d.say(fmt.Sprintf("%-28s %s", text.Clip(c.usage(), 28), c.help))
	}
	d.say("An EXPR is G-Pascal, with labels and the registers .a .x .y .s .p .pc")
	return nil
}

func cutWord(s string) (word, rest string) {
	s = strings.TrimSpace(s)
	if i := strings.IndexFunc(s, unicode.IsSpace); i >= 0 {
		return s[:i], strings.TrimSpace(s[i:])
	}
	return s, ""
}

func unquote(s string) string {
	if len(s) >= 2 && s[0] == '"' && s[len(s)-1] == '"' {
		return s[1 : len(s)-1]
	}
	return s
}

func bare(run func() error) func(string) error {
	return func(arguments string) error {
		if arguments != "" {
			return errUsage
		}
		return run()
	}
}

func plain(run func()) func(string) error { return bare(func() error { run(); return nil }) }

func counted(run func(n int)) func(string) error {
	return func(arguments string) error {
		n, err := 1, error(nil)
		if digits, isHex := strings.CutPrefix(arguments, "$"); isHex {
			n64, hexErr := strconv.ParseInt(digits, 16, 32)
			n, err = int(n64), hexErr
		} else if arguments != "" {
			n, err = strconv.Atoi(arguments)
		}
		if err != nil || n < 1 {
			return fmt.Errorf("%s is not a number of steps", text.Clip(arguments, 40))
		}
		run(n)
		return nil
	}
}

func withFile(run func(path string) error) func(string) error {
	return func(arguments string) error {
		if arguments == "" {
			return errUsage
		}
		return run(unquote(arguments))
	}
}
