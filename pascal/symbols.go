package pascal

import (
	"strings"

	"c64adv/pascal/pcode"
)

type class byte

const (
	unknown class = iota // its declaration had an error, so its uses are passed over
	constant
	scalar
	array
	procedure
	function
	libraryProcedure
	libraryFunction
)

type symbol struct {
	name       string // in lower case
	class      class
	level      int
	value      int // of a constant; the entry of a library routine
	parameters int
	variable   *Variable // a function's is its result
	routine    *Routine
	heading    int // the offset of a routine's heading in the source

	hides   *symbol
	address int // of its entry in 4.07's table
	truth   truth
}

// A symbolTable finds names, and keeps account of the RAM that 4.07 needs for them.
type symbolTable struct {
	byName  map[string]*symbol
	entries []*symbol
	level   int

	top, floor, lowest int
	ram                map[int]byte
}

func (c *compiler) startSymbols(top uint16) {
	c.symbols = symbolTable{byName: map[string]*symbol{}, ram: map[int]byte{}, top: int(top), floor: int(top), lowest: int(top)}
	c.program.Stack = top
	for _, r := range pcode.Library() {
		s := &symbol{name: r.Name, class: libraryProcedure, value: int(r.Entry), parameters: r.Parameters}
		if r.Function {
			s.class = libraryFunction
		}
		c.enter(s, Position{Line: 1, Column: 1})
		c.symbols.record(s)
	}
}

// symbolFloor returns the address that the p-code must stay below.
func (c *compiler) symbolFloor() int {
	if c.options.Top == 0 {
		return addressSpace
	}
	return c.symbols.floor
}

// declare enters a name in the current block.
func (c *compiler) declare(name token) *symbol {
	s := &symbol{name: strings.ToLower(name.text), level: c.symbols.level}
	if old := c.symbols.byName[s.name]; old != nil && c.clashes(old, name.Position) {
		c.report(errDuplicateIdentifier, name.Position)
	}
	c.enter(s, name.Position)
	return s
}

func (c *compiler) enter(s *symbol, at Position) {
	t := &c.symbols
	t.floor -= entryHeader + len(s.name)
	t.lowest = min(t.lowest, t.floor)
	if c.noteSpare(); c.address()>>8 >= c.symbolFloor()>>8 {
		c.stopAt(errSymbolTableFull, at)
	}
	s.address, s.hides = t.floor, t.byName[s.name]
	t.byName[s.name], t.entries = s, append(t.entries, s)
}

// forget removes all but the first n entries.
func (t *symbolTable) forget(n int) {
	for ; len(t.entries) > n; t.entries = t.entries[:len(t.entries)-1] {
		s := t.entries[len(t.entries)-1]
		t.byName[s.name] = s.hides
		t.floor += entryHeader + len(s.name)
	}
}

func (t *symbolTable) find(name string) *symbol { return t.byName[strings.ToLower(name)] }

// lookup returns the symbol that the current token names.
func (c *compiler) lookup() *symbol {
	if c.token.kind != identifier {
		c.fail(errIdentifierExpected)
	}
	s := c.symbols.find(c.token.text)
	if s == nil && !c.log.excused[strings.ToLower(c.token.text)] {
		c.report(errUndeclaredIdentifier, c.token.Position)
		c.excuse(c.token)
	}
	if s == nil || s.class == unknown {
		c.giveUp()
	}
	return s
}
