package pascal

import "c64adv/pascal/pcode"

// A caseState is what the arms of one case statement share.
type caseState struct {
	line   int
	arms   int
	labels map[int]token // the constant ones so far
	miss   []int         // the jump taken when the latest arm does not match
	exits  []int
}

// caseStatement = "case" expression "of" arm {";" arm} ["else" statement] "end"
//
// The selector stays on the stack, and each label is compared with a copy of it.
func (c *compiler) caseStatement(depth int) {
	state := caseState{line: c.token.Line, labels: map[int]token{}}
	c.advance()
	if failed(func() { c.expression(depth + 2); c.require(kwOf, errOfExpected) }) {
		for !c.at(kwOf, ';', kwEnd, endOfText) {
			c.advance()
		}
	}
	for c.caseArm(&state, depth); c.at(';'); c.caseArm(&state, depth) {
		c.leaveArm(&state)
	}
	if c.at(kwElse) {
		c.leaveArm(&state)
		c.advance()
		c.marks.started = state.line
		if failed(func() { c.statement(depth + 3 + 2*state.arms) }) {
			c.skipStatement(depth)
		}
	}
	if !c.at(kwEnd) {
		c.stop(errEndExpected)
	}
	c.land(append(state.miss, state.exits...)...)
	c.marks.next = Line{Number: c.token.Line}
	c.drop(1)
	c.advance()
}

func (c *compiler) leaveArm(state *caseState) {
	state.exits = append(state.exits, c.jumpAhead(pcode.JMP))
	c.land(state.miss...)
	state.miss = nil
}

// caseArm = expression {"," expression} ":" statement. The token before it is current.
func (c *compiler) caseArm(state *caseState, depth int) {
	depth += 2 * state.arms
	state.arms++
	if failed(func() {
		c.caseLabels(state, depth+2)
		c.marks.started = state.line
		c.statement(depth + 5)
		if !c.at(';', kwElse) {
			c.require(kwEnd, errEndExpected)
		}
	}) {
		c.skipStatement(depth)
	}
}

func (c *compiler) caseLabels(state *caseState, depth int) {
	var matches []int
	c.lint.lastCall = nil
	for ; ; depth += 2 {
		c.marks.next = Line{Number: state.line}
		c.emit(pcode.MOV)
		c.advance()
		first := c.token
		c.checkLabel(state, first, c.expression(depth))
		c.emit(pcode.EQL)
		if c.at(':') {
			break
		}
		c.require(',', errCommaOrColonExpected)
		matches = append(matches, c.jumpAhead(pcode.JM1))
	}
	c.checkCallInLabel(state.arms)
	state.miss = []int{c.jumpAhead(pcode.JMZ)}
	c.land(matches...)
	c.advance()
}
