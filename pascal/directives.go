package pascal

import (
	"bytes"
	"fmt"
	"strings"

	"c64adv/pascal/pcode"
)

// A listing is what 4.07 prints while it compiles under {%L} or {%P}.
type listing struct {
	strings.Builder
	source, pcode bool
}

// directive obeys the letter after "{%".
func (c *compiler) directive(letter byte) {
	switch letter {
	case 'l':
		c.listing.source = true
	case 'p':
		c.listing.source, c.listing.pcode = true, true
	case 'n':
		c.listing.source, c.listing.pcode = false, false
	case 's':
		c.stackDirective()
	}
}

// stackDirective moves the symbol table, and later the run-time stack, down to an
// address, which leaves the RAM above it to the program.
func (c *compiler) stackDirective() {
	const topOfBiggestRAM = 0x5FFF
	c.skipSpace()
	at, top := c.position(), c.options.Top
	if top == 0 {
		top = topOfBiggestRAM
	}
	if !c.atNumeral() {
		c.report(errConstantExpected, at)
		return
	}
	switch stack := uint16(c.numeral()); {
	case len(c.program.Code) > 0:
		c.report(errCodeAlreadyGenerated, at)
	case stack > top:
		c.reportWith(errLimitsExceeded, at, fmt.Sprintf("the stack must be in RAM, which ends at $%04X", top))
	default:
		c.emitWord(pcode.STACK, int(stack))
		c.startSymbols(stack)
	}
}

func (c *compiler) newLine() {
	if c.listing.source && !c.atEnd() {
		text, _, _ := bytes.Cut(c.source[c.offset:], []byte{'\n'})
		fmt.Fprintf(&c.listing, "(%04x) %4d %s\n", c.address(), c.line, text)
	}
}

func (c *compiler) listEmission(code []byte) {
	if c.listing.pcode {
		fmt.Fprintf(&c.listing, "(%04x) % x \n", c.address(), code)
	}
}

func (c *compiler) listJump(from int) {
	if c.listing.pcode {
		fmt.Fprintf(&c.listing, "Jump at %04x changed to %04x \n", int(c.options.Origin)+from, c.address())
	}
}
