// Package check stops a Pascal program that reads a variable it never set, or
// indexes an array out of bounds. It only watches: p-code and cycles are unchanged.
package check

import (
	"errors"
	"fmt"

	"c64adv/emu/cpu"
	"c64adv/internal/machine"
	"c64adv/internal/session"
	"c64adv/pascal"
	"c64adv/pascal/pcode"
)

// A Checker knows which bytes of RAM the CPU has stored to since their frame was made.
type Checker struct {
	// Paused is set while the past is being replayed.
	Paused bool

	s       *session.Session
	unset   [1 << 16]bool
	finding string
}

// Attach starts checking a session. Variables that exist already count as set.
func Attach(s *session.Session) (*Checker, error) {
	if s.Pascal == nil {
		return nil, errors.New("--check needs the program's Pascal source")
	}
	c := &Checker{s: s}
	s.AtPcodes(c.before)
	s.Watch(cpu.Store, machine.SourceStart, s.Map().Top(), func(a cpu.Access) bool {
		c.unset[a.Addr] = false
		return false
	})
	return c, nil
}

// Forget is for when the machine has been put into another state.
func (c *Checker) Forget() { clear(c.unset[:]) }

// Take returns what stopped the machine, or "" if the checker did not. It may be nil.
func (c *Checker) Take() (finding string) {
	if c != nil {
		finding, c.finding = c.finding, ""
	}
	return finding
}

func (c *Checker) before(addr uint16) (stop bool) {
	program := c.s.Pascal
	offset := program.Offset(addr)
	if c.Paused || offset < 0 || offset >= len(program.Code) {
		return false
	}
	in, v := pcode.Decode(program.Code[offset:]), program.Uses[offset]
	switch c.finding = ""; {
	case in.Op == pcode.INT && program.RoutineAt(offset).Entry == offset:
		c.newFrame(uint16(in.Operand))
	case v == nil:
	case in.Op == pcode.LOD || in.Op == pcode.LODC:
		c.load(v, in.Level, 0)
	case in.Op == pcode.LDI || in.Op == pcode.LDIC:
		if index := c.s.Stack(0); c.inBounds(v, index) {
			c.load(v, in.Level, index)
		}
	case in.Op == pcode.STI || in.Op == pcode.STIC:
		c.inBounds(v, c.s.Stack(1))
	}
	return c.finding != ""
}

func (c *Checker) newFrame(size uint16) {
	const links = 6
	base := c.s.Base()
	for addr := base - min(size, base); addr+links < base; addr++ {
		c.unset[addr] = true
	}
}

func (c *Checker) inBounds(v *pascal.Variable, index int) bool {
	if index < 0 || index >= v.Length {
		c.finding = fmt.Sprintf("index %d is out of bounds: %s runs from 0 to %d", index, v.Name, v.Length-1)
	}
	return c.finding == ""
}

func (c *Checker) load(v *pascal.Variable, level, element int) {
	const staticLink = 2
	base := c.s.Base()
	for range level {
		base = c.s.Word(base - staticLink)
	}
	for i := range uint16(v.Size()) {
		if c.unset[v.Address(base, element)+i] {
			name := v.Name
			if v.Length > 0 {
				name += fmt.Sprintf("[%d]", element)
			}
			c.finding = name + " is read, but was never set"
		}
	}
}
