package pascal

import "c64adv/pascal/pcode"

const maxArguments = 85

// statements = statement {";" statement} closer
func (c *compiler) statements(closer kind, missing errorCode, depth int) {
	for {
		if failed(func() { c.statement(depth) }) {
			c.skipStatement(depth)
		}
		if !c.at(';', closer) {
			c.report(missing, c.token.Position)
			if c.token.Line > c.previous.Line && c.at(identifier, kwIf, kwWhile, kwFor, kwWrite, kwWriteln, kwRead) {
				c.muted = false
				continue // only the semicolon is missing
			}
			c.skipStatement(depth)
		}
		if !c.accept(';') {
			c.expectOrStop(closer, missing)
			return
		}
	}
}

// statement parses any statement; on a token that starts none, it is empty.
func (c *compiler) statement(depth int) {
	defer c.nest(depth)()
	if c.accept(kwBegin) {
		c.statements(kwEnd, errEndExpected, depth+2)
	} else if c.accept(kwRepeat) {
		c.repeatStatement(depth)
	} else if parse := c.simpleStatement(); parse != nil {
		c.marks.arrive(c.token.Line)
		parse(c, depth)
	}
}

// simpleStatement returns the rule for a statement that begins with code of its own.
func (c *compiler) simpleStatement() func(*compiler, int) {
	switch c.token.kind {
	case identifier:
		return (*compiler).namedStatement
	case kwIf:
		return (*compiler).ifStatement
	case kwWhile:
		return (*compiler).whileStatement
	case kwFor:
		return (*compiler).forStatement
	case kwCase:
		return (*compiler).caseStatement
	case kwMem, kwMemc:
		return (*compiler).pokeStatement
	case kwCall:
		return (*compiler).callStatement
	case kwRead:
		return (*compiler).readStatement
	case kwWrite, kwWriteln, kwLcdwrite:
		return (*compiler).writeStatement
	}
	return nil
}

// namedStatement = name [subscript] ":=" expression | name [arguments]
func (c *compiler) namedStatement(depth int) {
	switch s, at := c.lookup(), c.token.Position; s.class {
	case constant:
		c.fail(errTypeMismatch)
	case libraryFunction:
		c.fail(errFunctionInStatement)
	case procedure, libraryProcedure:
		c.call(s, depth)
	case array:
		c.advance()
		c.index(s, depth+7)
		c.expect(becomes, errBecomesExpected)
		c.lint.assign(s, c.expression(depth+5))
		c.spot(at)
		c.emitVariable(pcode.STI, s)
	default:
		c.assignment(s, depth+5)
	}
}

func (c *compiler) assignment(s *symbol, depth int) {
	name := c.token
	c.advance()
	c.require(becomes, errBecomesExpected)
	c.checkResultInScope(s, name)
	c.advance()
	c.lint.assign(s, c.expression(depth))
	c.emitVariable(pcode.STO, s)
}

// call = name [arguments]. They are wholly absent if there are no parameters.
func (c *compiler) call(s *symbol, depth int) {
	at := c.token.Position
	c.advance()
	if s.parameters > 0 {
		c.expect('(', errLeftParenExpected)
		count := 0
		for more := true; more; more = c.accept(',') {
			c.expression(depth + 5)
			count++
		}
		if count != s.parameters {
			c.fail(errParametersMismatched)
		}
		c.expect(')', errRightParenExpected)
	}
	c.lint.lastCall = s
	c.spot(at)
	if s.routine == nil {
		c.emitWord(pcode.LIB, s.value)
		return
	}
	level, distance := s.level, s.routine.Entry-c.here()
	if s.class == function {
		level-- // s is its result
	}
	c.emit(pcode.CLL, byte(c.symbols.level-level), byte(distance), byte(distance>>8))
	if s.parameters > maxArguments {
		c.fail(errLimitsExceeded)
	}
	if s.parameters > 0 {
		c.drop(s.parameters)
	}
}

func (c *compiler) drop(values int) { c.emitWord(pcode.INT, -3*values) }

// ifStatement = "if" expression "then" statement ["else" statement]
func (c *compiler) ifStatement(depth int) {
	line := c.token.Line
	c.advance()
	c.expression(depth + 2)
	c.expect(kwThen, errThenExpected)
	skip := c.jumpAhead(pcode.JMZ)
	c.statement(depth + 4)
	if c.at(kwElse) {
		skipElse := c.jumpAhead(pcode.JMP)
		c.land(skip)
		c.advance()
		c.marks.started = line
		c.statement(depth + 4)
		skip = skipElse
	}
	c.land(skip)
}

// whileStatement = "while" expression "do" statement
func (c *compiler) whileStatement(depth int) {
	line, test := c.token.Line, c.here()
	c.marks.next.Repeats = true
	c.advance()
	c.expression(depth + 4)
	exit := c.jumpAhead(pcode.JMZ)
	c.expect(kwDo, errDoExpected)
	c.statement(depth + 6)
	c.marks.next = Line{Number: line}
	c.jumpBack(pcode.JMP, test)
	c.land(exit)
}

// repeatStatement = "repeat" statements "until" expression
func (c *compiler) repeatStatement(depth int) {
	body := c.here()
	c.statements(kwUntil, errSemicolonExpected, depth+4)
	c.marks.arrive(c.previous.Line)
	c.expression(depth + 4)
	c.jumpBack(pcode.JMZ, body)
}

// forStatement = "for" name ":=" expression ("to" | "downto") expression "do" statement
//
// The limit stays on the stack while the loop runs.
func (c *compiler) forStatement(depth int) {
	start := c.token.Position
	c.advance()
	counter := c.lookup()
	if counter.class != scalar && counter.class != function {
		c.fail(errIllegalIdentifier)
	}
	c.assignment(counter, depth+7)
	c.lint.assign(counter, anyValue)
	compare, step := pcode.GEQ, pcode.INC
	if !c.accept(kwTo) {
		c.expect(kwDownto, errToExpected)
		compare, step = pcode.LEQ, pcode.DEC
	}
	c.checkCharLoop(counter, step, c.expression(depth+5), start)
	test := c.here()
	c.emit(pcode.MOV)
	c.emitVariable(pcode.LOD, counter)
	c.emit(compare)
	exit := c.jumpAhead(pcode.JMZ)
	c.expect(kwDo, errDoExpected)
	c.statement(depth + 9)
	c.marks.next = Line{Number: start.Line, Repeats: true}
	c.emitVariable(pcode.LOD, counter)
	c.emit(step)
	c.emitVariable(pcode.STO, counter)
	c.jumpBack(pcode.JMP, test)
	c.land(exit)
	c.drop(1)
}

// pokeStatement = ("mem" | "memc") subscript ":=" expression
func (c *compiler) pokeStatement(depth int) {
	op := typed(pcode.STA, c.at(kwMemc))
	c.advance()
	c.subscript(depth + 5)
	c.expect(becomes, errBecomesExpected)
	c.expression(depth + 3)
	c.emit(op)
}

// callStatement = "call" "(" expression ")"
func (c *compiler) callStatement(depth int) {
	c.advance()
	c.parenthesized(depth + 2)
	c.emit(pcode.CLA)
}
