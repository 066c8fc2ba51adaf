package pascal

// The warnings here are about programs that compile, and do what they say, but
// seldom what was meant. None of them changes the p-code.

import (
	"fmt"
	"strings"

	"c64adv/pascal/pcode"
)

// An operand is what the compiler can tell of an expression's value.
type operand struct {
	constant   bool
	value      int
	comparison bool
	wide       bool      // it need not be 0 or 1
	sources    []*symbol // if not wide, it is 0 or 1 as long as all of these are
}

var anyValue = operand{wide: true}

func known(value int) operand {
	value = pcode.Wrap(value)
	return operand{constant: true, value: value, wide: value&^1 != 0}
}

func (o operand) negated() operand {
	if o.constant {
		return known(-o.value)
	}
	return anyValue
}

// truth is what the whole program says on whether a variable is always 0 or 1.
type truth struct {
	assigned, wide bool
	flowsInto      []*symbol
}

type linter struct {
	assigned []*symbol
	ands     []suspectAnd
	lastCall *symbol
	tooDeep  bool
}

type suspectAnd struct {
	at    Position
	other operand
}

func (c *compiler) warn(at Position, fault, message, hint string) {
	c.program.Warnings = append(c.program.Warnings, Diagnostic{Position: at, Fault: fault, Message: message, Hint: hint})
}

func (l *linter) assign(s *symbol, value operand) {
	s.truth.assigned, s.truth.wide = true, s.truth.wide || value.wide
	l.assigned = append(l.assigned, s)
	for _, source := range value.sources {
		source.truth.flowsInto = append(source.truth.flowsInto, s)
		l.assigned = append(l.assigned, source)
	}
}

// combine returns what is known of the result of a binary operation.
func (l *linter) combine(op pcode.Op, a, b operand, at Position) operand {
	switch constant := a.constant && b.constant; {
	case op == pcode.ADD && constant:
		return known(a.value + b.value)
	case op == pcode.SUB && constant:
		return known(a.value - b.value)
	case op == pcode.MUL && constant:
		return known(a.value * b.value)
	case op == pcode.DIV && constant && b.value != 0:
		return known(a.value / b.value)
	case op == pcode.MOD && b.constant && b.value == 2:
		return operand{}
	case op == pcode.AND:
		return l.and(a, b, at)
	case op == pcode.ORR || op == pcode.XOR:
		return operand{comparison: a.comparison && b.comparison, wide: a.wide || b.wide, sources: append(a.sources, b.sources...)}
	case op >= pcode.EQL && op <= pcode.LEQ:
		return operand{comparison: true}
	}
	return anyValue
}

func (l *linter) and(a, b operand, at Position) operand {
	if b.comparison || a.wide {
		a, b = b, a
	}
	if a.comparison && !b.comparison {
		l.ands = append(l.ands, suspectAnd{at, b})
	}
	if !b.wide && b.sources == nil {
		return operand{comparison: a.comparison}
	}
	return operand{comparison: a.comparison, wide: a.wide, sources: a.sources}
}

func (s *symbol) isWide() bool { return s.truth.wide || !s.truth.assigned }

// checkAnds runs last, when every assignment has been seen.
func (c *compiler) checkAnds() {
	for work := c.lint.assigned; len(work) > 0; work = work[1:] {
		if s := work[0]; s.isWide() {
			for _, next := range s.truth.flowsInto {
				next.truth.wide = true
			}
			work, s.truth.flowsInto = append(work, s.truth.flowsInto...), nil
		}
	}
	for _, and := range c.lint.ands {
		wide := and.other.wide
		for _, s := range and.other.sources {
			wide = wide || s.isWide()
		}
		if wide {
			c.warn(and.at, "", `"and" joins a comparison to a value that need not be 0 or 1`,
				`"and" works bit by bit, so (1 = 1) and 2 is 0; compare the value too: (x <> 0)`)
		}
	}
}

func (c *compiler) checkBounds(v *Variable, index operand, at Position) {
	if index.constant && (index.value < 0 || index.value >= v.Length) {
		c.warn(at, "", fmt.Sprintf("index %d is out of bounds: %s runs from 0 to %d", index.value, v.Name, v.Length-1),
			"nothing checks this at run time; it reaches a neighbouring variable")
	}
}

func (c *compiler) checkLabel(state *caseState, first token, label operand) {
	if !label.constant {
		return
	}
	first.text = strings.Join(strings.Fields(string(c.source[first.Offset:c.previous.end()])), " ")
	earlier, repeated := state.labels[label.value]
	if !repeated {
		state.labels[label.value] = first
		return
	}
	c.warn(first.Position, "", fmt.Sprintf("case label %s repeats %s on line %d, so it never matches", first.text, earlier.text, earlier.Line),
		"the first label that matches wins; words that share their first three letters pack to the same number")
}
