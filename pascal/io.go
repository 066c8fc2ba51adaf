package pascal

import "c64adv/pascal/pcode"

// A device is the four instructions that write to one.
type device struct{ text, char, hex, number pcode.Op }

var (
	terminal = device{pcode.OUS, pcode.OUTC, pcode.OUH, pcode.OUT}
	display  = device{pcode.LCDSTR, pcode.LCDCHR, pcode.LCDHEX, pcode.LCDNUM}
)

// list = "(" item {"," item} ")"
func (c *compiler) list(item func()) {
	c.expect('(', errLeftParenExpected)
	for item(); c.accept(','); {
		item()
	}
	c.expect(')', errRightParenExpected)
}

// writeStatement = ("write" | "lcdwrite") list | "writeln" [list]
func (c *compiler) writeStatement(depth int) {
	to := terminal
	if c.at(kwLcdwrite) {
		to = display
	}
	if !c.accept(kwWriteln) {
		c.advance()
		c.list(func() { c.writeItem(to, depth+2) })
		return
	}
	if c.at('(') {
		c.list(func() { c.writeItem(to, depth+4) })
	}
	c.emit(pcode.OUTCR)
}

// writeItem = string | ("chr" | "hex") "(" expression ")" | expression
func (c *compiler) writeItem(to device, depth int) {
	switch {
	case c.at(stringLiteral):
		c.marks.charge(c.token.Line)
		c.markLine()
		for _, b := range append([]byte{byte(to.text), byte(len(c.token.bytes))}, c.token.bytes...) {
			c.emitBytes(b)
		}
		c.advance()
	case c.accept(kwChr):
		c.parenthesized(depth + 3)
		c.emit(to.char)
	case c.accept(kwHex):
		c.parenthesized(depth + 3)
		c.emit(to.hex)
	default:
		c.expression(depth)
		c.emit(to.number)
	}
}

// readStatement = "read" list
func (c *compiler) readStatement(depth int) {
	c.advance()
	c.list(func() { c.readItem(depth) })
}

// readItem = name [subscript]. A whole char array takes a line.
func (c *compiler) readItem(depth int) {
	s, at := c.lookup(), c.token.Position
	if s.class != scalar && s.class != array {
		c.fail(errIllegalIdentifier)
	}
	c.lint.assign(s, anyValue)
	c.advance()
	switch {
	case s.class == scalar:
		c.emit(typed(pcode.INP, s.variable.Char))
		c.emitVariable(pcode.STO, s)
	case c.at('['):
		c.index(s, depth+5)
		c.emit(typed(pcode.INP, s.variable.Char))
		c.spot(at)
		c.emitVariable(pcode.STI, s)
	case s.variable.Char:
		c.program.Uses[c.here()] = s.variable
		c.emit(pcode.INS)
		c.emitBytes(append([]byte{c.lineCapacity(s.variable, at)}, c.reference(s)...)...)
	default:
		c.fail(errTypeMismatch)
	}
}
