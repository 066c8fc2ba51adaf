package pascal

import (
	"strings"

	"c64adv/pascal/pcode"
)

const (
	maxInteger = 1<<23 - 1
	maxBits    = 1<<24 - 1
	maxString  = 253 // characters of source between the quotes
)

func (s *scanner) atNumeral() bool {
	switch next := digit(s.peek(1)); s.peek(0) {
	case '$':
		return next < 16
	case '%':
		return next < 2
	case '+', '-':
		return next < 10 && !s.afterOperand()
	}
	return digit(s.peek(0)) < 10
}

// afterOperand reports whether a sign here is an operator rather than part of a number.
func (s *scanner) afterOperand() bool {
	switch s.last {
	case ']', stringLiteral:
		s.listener.signAfterOperand(s.position())
		return true
	case numeral, identifier, ')':
		return true
	}
	return false
}

func (s *scanner) numeral() int {
	start := s.position()
	base, limit, sign := 10, maxInteger, 1
	switch s.peek(0) {
	case '$':
		base, limit = 16, maxBits
	case '%':
		base, limit = 2, maxBits
	case '-':
		sign = -1
	}
	if digit(s.peek(0)) >= 10 {
		s.offset++
	}
	value := 0
	for ; digit(s.peek(0)) < base; s.offset++ {
		value = min(value*base+digit(s.peek(0)), limit+1)
	}
	if value > limit {
		s.listener.report(errNumberOutOfRange, start)
	}
	return pcode.Wrap(sign * value)
}

func (s *scanner) stringLiteral(t *token) {
	t.kind = stringLiteral
	wellFormed := s.stringBytes(t)
	switch {
	case !wellFormed:
		s.listener.report(errIncorrectString, t.Position)
	case len(t.bytes) == 0:
		s.listener.report(errEmptyString, t.Position)
	case s.offset-t.Offset-2 > maxString:
		s.listener.report(errStringTooBig, t.Position)
	}
}

func (s *scanner) stringBytes(t *token) (wellFormed bool) {
	quote := s.peek(0)
	wellFormed = true
	for s.offset++; !s.atEnd() && s.peek(0) != '\n'; {
		b := s.peek(0)
		s.offset++
		switch {
		case b == quote && s.peek(0) != quote:
			return wellFormed
		case b == quote:
			s.offset++
		case b == '\\':
			var known bool
			b, known = s.escape(t)
			wellFormed = wellFormed && known
		}
		t.bytes = append(t.bytes, b)
	}
	return false
}

// escape reads what follows a backslash.
func (s *scanner) escape(t *token) (b byte, known bool) {
	const letters, meanings = `abefnrtv\'"`, "\a\b\x1B\f\n\r\t\v\\'\""
	letter := s.peek(0)
	if isLetter(letter) {
		letter |= 0x20
	}
	if i := strings.IndexByte(letters, letter); i >= 0 {
		s.offset++
		return meanings[i], true
	}
	if letter != 'x' || digit(s.peek(1)) == 16 {
		return 0, false
	}
	t.value = digit(s.peek(1))
	if s.offset += 2; digit(s.peek(0)) < 16 {
		t.value = t.value*16 + digit(s.peek(0))
		s.offset++
	}
	return byte(t.value), true
}

// packed returns up to three bytes as one integer, the first byte lowest.
func packed(b []byte) int {
	var three [3]byte
	copy(three[:], b)
	return pcode.Wrap(int(three[0]) | int(three[1])<<8 | int(three[2])<<16)
}
