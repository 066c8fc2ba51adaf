package pascal

import "c64adv/pascal/pcode"

const addressSpace = 1 << 16

// here returns the offset of the next p-code, and address where that will be.
func (c *compiler) here() int    { return len(c.program.Code) }
func (c *compiler) address() int { return int(c.options.Origin) + c.here() }

// emit adds an instruction.
func (c *compiler) emit(op pcode.Op, operands ...byte) {
	c.markLine()
	c.emitBytes(append([]byte{byte(op)}, operands...)...)
}

// emitBytes is one of 4.07's emissions: after each, it looks whether memory is full.
func (c *compiler) emitBytes(code ...byte) {
	c.listEmission(code)
	c.program.Code = append(c.program.Code, code...)
	if c.noteSpare() <= 0 {
		c.stop(errMemoryFull)
	}
}

func (c *compiler) noteSpare() int {
	spare := c.symbolFloor() - c.address()
	c.program.Spare = min(c.program.Spare, spare)
	return spare
}

func (c *compiler) emitWord(op pcode.Op, operand int) {
	c.emit(op, byte(operand), byte(operand>>8))
}

func (c *compiler) emitLiteral(value int) {
	if 0 <= value && value < int(pcode.Small) {
		c.emit(pcode.Small + pcode.Op(value))
	} else {
		c.emit(pcode.LIT, byte(value), byte(value>>8), byte(value>>16))
	}
}

// spot notes what in the source the next instruction is for.
func (c *compiler) spot(at Position) { c.program.Spots[c.here()] = at }

// typed returns the twin of op that suits a variable.
func typed(op pcode.Op, char bool) pcode.Op {
	if char {
		return op + 1
	}
	return op
}

func (c *compiler) emitVariable(op pcode.Op, s *symbol) {
	c.program.Uses[c.here()] = s.variable
	c.emit(typed(op, s.variable.Char), c.reference(s)...)
}

// reference says how many static links lead to a variable's frame, and where in it it is.
func (c *compiler) reference(s *symbol) []byte {
	return []byte{byte(c.symbols.level - s.level), byte(s.variable.operand), byte(s.variable.operand >> 8)}
}

func (c *compiler) jumpBack(op pcode.Op, target int) { c.emitWord(op, target-c.here()) }

// jumpAhead emits a jump whose target is not known yet, and returns it for land.
func (c *compiler) jumpAhead(op pcode.Op) int {
	jump := c.here()
	c.emitWord(op, 0)
	return jump
}

// land points jumps at the next p-code.
func (c *compiler) land(jumps ...int) {
	for _, jump := range jumps {
		distance := c.here() - jump
		c.program.Code[jump+1], c.program.Code[jump+2] = byte(distance), byte(distance>>8)
		c.listJump(jump)
	}
}

// A marker keeps track of the line that p-code is charged to.
type marker struct {
	next    Line // for the next instruction
	started int  // the line that control is known to have arrived at already
}

// arrive notes that a statement starts on a line. Only a line's first is a place to stop.
func (m *marker) arrive(line int) {
	m.next = Line{Number: line, Starts: line != m.started}
	m.started = line
}

// charge notes that the parser has got to a line in the middle of a statement.
func (m *marker) charge(line int) {
	if !m.next.Starts {
		m.next.Number = line
	}
}

func (c *compiler) markLine() {
	next, lines := c.marks.next, c.program.Lines
	if len(lines) == 0 || next.Starts || next.Repeats || next.Number != lines[len(lines)-1].Number {
		next.Offset, next.Number = c.here(), max(next.Number, 1)
		c.program.Lines = append(lines, next)
	}
	c.marks.next = Line{Number: next.Number}
}
