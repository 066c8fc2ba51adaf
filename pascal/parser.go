package pascal

import (
	"slices"
	"strings"
)

const (
	maxErrors  = 10
	maxNesting = 1000 // blocks, statements, expressions and factors, one inside another
)

// advance accepts the current token and scans the next.
func (c *compiler) advance() {
	if c.token.kind == ';' {
		c.muted = false
	}
	c.marks.charge(c.token.Line)
	c.previous = c.token
	c.token = c.scan()
}

func (c *compiler) at(kinds ...kind) bool { return slices.Contains(kinds, c.token.kind) }

func (c *compiler) accept(k kind) bool {
	if !c.at(k) {
		return false
	}
	c.advance()
	return true
}

// require checks the current token without accepting it.
func (c *compiler) require(k kind, code errorCode) {
	if !c.at(k) {
		c.fail(code)
	}
}

func (c *compiler) expect(k kind, code errorCode) {
	c.require(k, code)
	c.advance()
}

// expectOrStop is for places where an error means that begin and end are out of step.
func (c *compiler) expectOrStop(k kind, code errorCode) {
	if !c.accept(k) {
		c.stop(code)
	}
}

// nest opens a rule, and returns the function that closes it. depth is the room
// that the rules now open would take on 4.07's stack.
func (c *compiler) nest(depth int) func() {
	if c.nesting >= maxNesting {
		c.stop(errStackFull)
	}
	c.checkDepth(depth)
	c.nesting++
	return func() { c.nesting-- }
}

// An errorLog outlives the passes over the source.
type errorLog struct {
	errors  ErrorList
	excused map[string]bool // undeclared names that have been dealt with
}

// A bailout unwinds to the enclosing statement or declaration; an abort ends the pass.
type (
	bailout struct{}
	abort   struct{}
)

// catch, when deferred, ends a panic of type T.
func catch[T bailout | abort](caught *bool) {
	switch r := recover(); r.(type) {
	case nil:
	case T:
		if caught != nil {
			*caught = true
		}
	default:
		panic(r)
	}
}

// failed parses something, and reports whether it had to give up.
func failed(parse func()) (caught bool) {
	defer catch[bailout](&caught)
	parse()
	return false
}

func (c *compiler) report(code errorCode, at Position) { c.reportWith(code, at, "") }

// reportWith logs an error. Without a hint it looks for one.
func (c *compiler) reportWith(code errorCode, at Position, hint string) {
	errors, wasMuted := c.log.errors, c.muted
	c.muted = true
	if wasMuted || len(errors) > 0 && at.Offset <= errors[len(errors)-1].Offset {
		return
	}
	advice := advice{hint: hint}
	if hint == "" {
		advice = c.advise(code, at)
	}
	c.log.errors = append(errors, Diagnostic{Position: at, Number: int(code), Message: messages[code].text, Hint: advice.hint})
	if c.repair = advice.repair; c.repair != nil || advice.final || len(c.log.errors) == maxErrors {
		panic(abort{})
	}
}

// fail reports an error at the current token and gives up the statement.
func (c *compiler) fail(code errorCode) {
	c.report(code, c.token.Position)
	c.giveUp()
}

func (c *compiler) giveUp() {
	c.muted = true
	panic(bailout{})
}

// stop reports an error after which there is no going on.
func (c *compiler) stop(code errorCode) { c.stopAt(code, c.token.Position) }

func (c *compiler) stopAt(code errorCode, at Position) {
	if at.Line == 0 { // before the first token
		at = c.position()
	}
	c.report(code, at)
	panic(abort{})
}

func (c *compiler) excuse(name token) { c.log.excused[strings.ToLower(name.text)] = true }

// skipDeclaration passes over the rest of one that had an error.
func (c *compiler) skipDeclaration() {
	for !c.at(kwVar, kwProcedure, kwFunction, kwBegin, endOfText) && !c.accept(';') {
		c.excuse(c.token)
		c.advance()
	}
}

// skipStatement passes over the rest of one that had an error. Statements inside it
// are parsed, which finds their errors and keeps begin and end in step.
func (c *compiler) skipStatement(depth int) {
	for !c.at(';', kwEnd, kwUntil, kwProcedure, kwFunction, endOfText) {
		if !c.at(kwBegin, kwCase, kwRepeat) {
			c.advance()
			if !slices.Contains([]kind{kwThen, kwElse, kwDo}, c.previous.kind) {
				continue
			}
		}
		c.muted = false
		failed(func() { c.statement(depth) })
	}
}
