// Package pascal compiles Nick Gammon's G-Pascal to the p-code that his 4.07 ROM
// makes of it, byte for byte.
//
// Like the original it is a recursive-descent compiler of one pass with one token
// of look-ahead and no optimiser: each grammar rule is a method that emits as it
// parses. Start at block in declarations.go.
package pascal

import (
	"bytes"
	"slices"
)

// Options say where the program is to live. With the zero value it may be as big
// as the address space.
type Options struct {
	// Origin is the address of the first p-code and Top that of the last byte of
	// RAM. As in 4.07, the p-code and the symbol table must fit between them.
	Origin, Top uint16

	// Quirks emits what 4.07 does even where that is wrong.
	Quirks bool
}

// Compile compiles UTF-8 source with LF line ends. Its error is an ErrorList, whose
// first entry is the one at which 4.07 would stop.
func Compile(source []byte, options Options) (*Program, error) {
	log := errorLog{excused: map[string]bool{}}
	for source = bytes.Clone(source); ; {
		c := newCompiler(source, options, &log)
		c.run()
		if len(log.errors) == 0 {
			return c.finish(), nil
		}
		// A habit from another Pascal is written out of the text, and the search
		// for more errors starts again, so that it does not bring on false ones.
		if c.repair == nil || len(log.errors) == maxErrors {
			return nil, log.errors
		}
		c.repair()
	}
}

type compiler struct {
	scanner
	options Options
	program Program

	token, previous token
	inHeading       bool // of a routine
	nesting         int  // rules now open
	muted           bool // a statement has had its error; more would be its echoes
	log             *errorLog
	repair          func()

	symbols symbolTable
	routine *symbol // whose block is being compiled
	marks   marker
	lint    linter
	listing listing
}

func newCompiler(source []byte, options Options, log *errorLog) *compiler {
	c := &compiler{options: options, log: log}
	c.scanner = scanner{source: source, line: 1, listener: c}
	c.program.Uses = map[int]*Variable{}
	c.program.Spots = map[int]Position{}
	c.program.Spare = addressSpace
	return c
}

// run parses the whole source, or as much as its errors allow.
func (c *compiler) run() {
	defer catch[abort](nil)
	c.startSymbols(c.options.Top)
	c.advance()
	c.routine = &symbol{routine: c.addRoutine("main", nil)}
	c.block(mainDepth)
	c.expectOrStop('.', errPeriodExpected)
	if c.token.kind != endOfText {
		c.report(errIncorrectSymbol, c.token.Position)
	}
}

func (c *compiler) finish() *Program {
	c.checkAnds()
	slices.SortStableFunc(c.program.Warnings, func(a, b Diagnostic) int { return a.Offset - b.Offset })
	c.program.SymbolTable = c.symbols.image()
	c.program.Listing = c.listing.String()
	return &c.program
}
