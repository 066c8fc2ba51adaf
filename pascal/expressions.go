package pascal

import "c64adv/pascal/pcode"

// The binary operators, loosest first.
var (
	comparing = map[kind]pcode.Op{
		'=': pcode.EQL, notEqual: pcode.NEQ, '<': pcode.LSS, lessEqual: pcode.LEQ, '>': pcode.GTR, greaterEqual: pcode.GEQ,
	}
	adding      = map[kind]pcode.Op{'+': pcode.ADD, '-': pcode.SUB, kwOr: pcode.ORR, kwXor: pcode.XOR}
	multiplying = map[kind]pcode.Op{
		'*': pcode.MUL, '/': pcode.DIV, kwDiv: pcode.DIV, kwMod: pcode.MOD, kwAnd: pcode.AND, kwShl: pcode.SHL, kwShr: pcode.SHR,
	}
)

// expression = simple [comparing simple]
func (c *compiler) expression(depth int) operand {
	defer c.nest(depth)()
	left := c.simple(depth + 6)
	if op, ok := comparing[c.token.kind]; ok {
		return c.operation(op, left, c.simple, depth+7)
	}
	return left
}

// simple = ["+" | "-"] term {adding term}
func (c *compiler) simple(depth int) operand {
	var left operand
	switch {
	case c.accept('-'):
		left = c.term(depth + 1).negated()
		c.emit(pcode.NEG)
	case c.accept('+'):
		left = c.term(depth + 1)
	default:
		left = c.term(depth)
	}
	return c.chain(adding, left, c.term, depth+1)
}

// term = factor {multiplying factor}
func (c *compiler) term(depth int) operand {
	return c.chain(multiplying, c.factor(depth), c.factor, depth+1)
}

func (c *compiler) chain(operators map[kind]pcode.Op, left operand, right func(int) operand, depth int) operand {
	for op, ok := operators[c.token.kind]; ok; op, ok = operators[c.token.kind] {
		left = c.operation(op, left, right, depth)
	}
	return left
}

// operation parses an operator and its right operand.
func (c *compiler) operation(op pcode.Op, left operand, parseRight func(int) operand, depth int) operand {
	at := c.token.Position
	c.advance()
	right := parseRight(depth)
	c.spot(at)
	c.emit(op)
	c.checkArithmetic(op, left, right, at)
	return c.lint.combine(op, left, right, at)
}

// factor = constant | name ... | "(" expression ")" | "not" factor
//
//	| ("mem" | "memc") subscript | "address" "(" name [subscript] ")"
func (c *compiler) factor(depth int) operand {
	defer c.nest(depth)()
	c.marks.charge(c.token.Line)
	switch c.token.kind {
	case numeral, stringLiteral:
		return c.constantFactor()
	case identifier:
		return c.namedFactor(depth)
	case '(':
		return c.parenthesized(depth + 2)
	case kwNot:
		c.advance()
		inner := c.factor(depth + 2)
		c.emit(pcode.EOR)
		return operand{comparison: inner.comparison}
	case kwMem, kwMemc:
		op := typed(pcode.LDA, c.at(kwMemc))
		c.advance()
		c.subscript(depth + 5)
		c.emit(op)
	case kwAddress:
		c.addressFactor(depth)
	default:
		c.fail(errIllegalFactor)
	}
	return anyValue
}

func (c *compiler) constantFactor() operand {
	value := c.constant()
	c.emitLiteral(value)
	c.advance()
	return known(value)
}

// namedFactor = constant | variable | array subscript | function [arguments]
func (c *compiler) namedFactor(depth int) operand {
	s, at := c.lookup(), c.token.Position
	switch s.class {
	case constant:
		return c.constantFactor()
	case scalar:
		c.spot(at)
		c.emitVariable(pcode.LOD, s)
		c.advance()
	case array:
		c.advance()
		c.index(s, depth+7)
		c.spot(at)
		c.emitVariable(pcode.LDI, s)
	case function:
		c.emitLiteral(0) // the slot for its result
		c.call(s, depth)
	case libraryFunction:
		c.call(s, depth)
		return operand{wide: s.name != "digitalread"}
	default:
		c.fail(errProcedureInExpression)
	}
	return operand{sources: []*symbol{s}}
}

func (c *compiler) addressFactor(depth int) {
	c.advance()
	c.expect('(', errLeftParenExpected)
	s := c.lookup()
	switch s.class {
	case scalar:
		c.emitVariable(pcode.ADRNN, s)
		c.advance()
	case array:
		c.advance()
		c.subscript(depth + 9)
		c.emitVariable(pcode.ADRAN, s)
	default:
		c.fail(errIllegalFactor)
	}
	c.lint.assign(s, anyValue)
	c.expect(')', errRightParenExpected)
}

func (c *compiler) parenthesized(depth int) operand {
	c.expect('(', errLeftParenExpected)
	value := c.expression(depth)
	c.expect(')', errRightParenExpected)
	return value
}

// subscript = "[" expression "]"
func (c *compiler) subscript(depth int) (operand, Position) {
	c.expect('[', errLeftBracketExpected)
	at := c.token.Position
	value := c.expression(depth)
	c.expect(']', errRightBracketExpected)
	return value, at
}

// index is the subscript of an element that is loaded or stored.
func (c *compiler) index(s *symbol, depth int) {
	value, at := c.subscript(depth)
	c.checkBounds(s.variable, value, at)
}
