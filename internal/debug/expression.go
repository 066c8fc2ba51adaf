package debug

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"c64adv/pascal"
	"c64adv/pascal/pcode"
)

// maxExpression also bounds the parser's depth.
const maxExpression = 1000

// An expression is worked out afresh each time it is called. It only looks.
type expression func() (int, error)

var tokenForm = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"[^"]*"|'[^']*'|[$%.@]?\w+|<=|>=|<>|!=|==|&&|\|\||<<|>>|\S`)
})

type parser struct {
	d      *Debugger
	scope  *pascal.Routine
	tokens []string
	levels [][]string
}

var (
	comparisons = []string{"=", "==", "<>", "!=", "<", "<=", ">", ">="}

	// The operators, loosest first: as in G-Pascal; and as people write "a = 1 and b = 2".
	strictLevels = [][]string{{"||"}, {"&&"}, comparisons, {"+", "-", "or", "|", "xor", "^"}, {"*", "/", "div", "mod", "and", "&", "shl", "<<", "shr", ">>"}}
	looseLevels  = [][]string{{"||", "or"}, {"&&", "and"}, comparisons, strictLevels[3][:2], {"*", "/", "div", "mod", "&", "|", "xor", "^", "shl", "<<", "shr", ">>"}}

	errChained = errors.New("one comparison follows another; use parentheses")
)

func (d *Debugger) newParser(source string, scope *pascal.Routine, levels [][]string) (*parser, error) {
	if len(source) > maxExpression {
		return nil, fmt.Errorf("the expression is over the limit of %d characters", maxExpression)
	}
	return &parser{d, scope, tokenForm().FindAllString(source, -1), levels}, nil
}

// parse compiles an expression whose names are looked up from a routine outwards.
func (d *Debugger) parse(source string, scope *pascal.Routine) (e expression, err error) {
	for _, levels := range [][][]string{strictLevels, looseLevels} {
		var p *parser
		if p, err = d.newParser(source, scope, levels); err != nil {
			return nil, err
		}
		if e, err = p.binary(0); err == nil {
			return e, p.end()
		} else if !errors.Is(err, errChained) {
			break
		}
	}
	return nil, err
}

func (d *Debugger) evaluate(source string) (int, error) {
	e, err := d.parse(source, d.scope())
	if err != nil {
		return 0, err
	}
	return e()
}

func (p *parser) peek() string {
	if len(p.tokens) == 0 {
		return ""
	}
	return strings.ToLower(p.tokens[0])
}

func (p *parser) take() (token string) {
	if len(p.tokens) > 0 {
		token, p.tokens = p.tokens[0], p.tokens[1:]
	}
	return token
}

func (p *parser) end() error {
	if len(p.tokens) > 0 {
		return fmt.Errorf("%s is not expected here", p.tokens[0])
	}
	return nil
}

func (p *parser) binary(level int) (expression, error) {
	if level == len(p.levels) {
		return p.factor()
	}
	left, err := p.binary(level + 1)
	for n := 0; err == nil && slices.Contains(p.levels[level], p.peek()); n++ {
		operator := strings.ToLower(p.take())
		if n > 0 && slices.Contains(comparisons, operator) {
			return nil, errChained
		}
		var right expression
		right, err = p.binary(level + 1)
		left = operation(operator, left, right)
	}
	return left, err
}

func operation(operator string, left, right expression) expression {
	return func() (int, error) {
		a, err := left()
		if err != nil {
			return 0, err
		}
		b, err := right()
		if err != nil {
			return 0, err
		}
		if slices.Contains(comparisons, operator) {
			return truth(compare(operator, a, b)), nil
		}
		if b == 0 && (operator == "/" || operator == "div" || operator == "mod") {
			return 0, errors.New("division by zero")
		}
		return pcode.Wrap(calculate(operator, a, b)), nil
	}
}

func compare(operator string, a, b int) bool {
	switch operator {
	case "=", "==":
		return a == b
	case "<>", "!=":
		return a != b
	case "<":
		return a < b
	case "<=":
		return a <= b
	case ">":
		return a > b
	}
	return a >= b
}

func calculate(operator string, a, b int) int {
	switch operator {
	case "+":
		return a + b
	case "-":
		return a - b
	case "*":
		return a * b
	case "/", "div":
		return a / b
	case "mod":
		return max(a%b, -(a % b))
	case "and", "&":
		return a & b
	case "or", "|":
		return a | b
	case "xor", "^":
		return a ^ b
	case "shl", "<<":
		return a << uint(b)
	case "shr", ">>":
		return a & 0xFFFFFF >> uint(b)
	case "&&":
		return truth(a != 0 && b != 0)
	}
	return truth(a != 0 || b != 0)
}

func truth(b bool) int {
	if b {
		return 1
	}
	return 0
}

func constant(n int) expression { return func() (int, error) { return n, nil } }

// applied returns f of an operand that has just been parsed.
func applied(f func(int) int) func(expression, error) (expression, error) {
	return func(operand expression, err error) (expression, error) {
		return func() (int, error) {
			n, err := operand()
			return f(n), err
		}, err
	}
}

func (p *parser) factor() (expression, error) {
	if p.peek() == "(" {
		return p.enclosed("(", ")")
	}
	token := p.take()
	switch lower := strings.ToLower(token); {
	case token == "":
		return nil, errors.New("a value is missing")
	case token == "-":
		return applied(func(n int) int { return pcode.Wrap(-n) })(p.factor())
	case lower == "not" || token == "!":
		return applied(func(n int) int { return truth(n == 0) })(p.factor())
	case lower == "mem":
		return applied(func(n int) int { return p.d.Integer(uint16(n)) })(p.enclosed("[", "]"))
	case lower == "memc":
		return applied(func(n int) int { return int(p.d.Peek(uint16(n))) })(p.enclosed("[", "]"))
	case lower == "address":
		return p.addressOf()
	case strings.ContainsAny(token[:1], `0123456789$%"'`):
		n, err := literal(token)
		return constant(n), err
	}
	return p.name(token)
}

func (p *parser) enclosed(opener, closer string) (expression, error) {
	if p.take() != opener {
		return nil, fmt.Errorf("%s is missing", opener)
	}
	e, err := p.binary(0)
	if err == nil && p.take() != closer {
		return nil, fmt.Errorf("%s is missing", closer)
	}
	return e, err
}

func literal(token string) (int, error) {
	if token[0] == '"' || token[0] == '\'' {
		if len(token) < 3 || len(token) > 5 {
			return 0, errors.New("a string in an expression holds one to three letters, and needs both its quotes")
		}
		letters := token[1:len(token)-1] + "\x00\x00"
		return pcode.Wrap(int(letters[0]) | int(letters[1])<<8 | int(letters[2])<<16), nil
	}
	for prefix, base := range map[string]int{"$": 16, "0x": 16, "%": 2} {
		if digits, ok := strings.CutPrefix(token, prefix); ok {
			n, err := strconv.ParseUint(digits, base, 24)
			if err != nil {
				return 0, fmt.Errorf("%s is not a number of up to 24 bits", token)
			}
			return pcode.Wrap(int(n)), nil
		}
	}
	n, err := strconv.Atoi(token)
	if err != nil {
		return 0, fmt.Errorf("%s is not a decimal number; hex is written with a $", token)
	}
	return n, nil
}

// address works out an expression that must be one.
func (d *Debugger) address(source string) (uint16, error) {
	n, err := d.evaluate(source)
	if err == nil && n != int(uint16(n)) {
		return 0, fmt.Errorf("%s is not an address: they run from $0000 to $FFFF", source)
	}
	return uint16(n), err
}

// addressRange understands "FROM" or "FROM TO"; the first means length bytes.
func (d *Debugger) addressRange(source string, length int) (from, to uint16, err error) {
	if from, err = d.address(source); err == nil {
		return from, uint16(min(int(from)+length-1, 0xFFFF)), nil
	}
	first, second := cutWord(source)
	from, fromErr := d.address(first)
	if second == "" || fromErr != nil {
		return 0, 0, err
	}
	if to, err = d.address(second); err == nil && to < from {
		return from, uint16(min(int(from)+max(int(to), 1)-1, 0xFFFF)), nil // a length
	}
	return from, to, err
}
