package pascal

import (
	"strings"
	"unicode/utf8"
)

const maxName = 255

// A listener hears of what the scanner finds beside tokens.
type listener interface {
	report(code errorCode, at Position)
	signAfterOperand(at Position)
	directive(letter byte)
	newLine()
}

type scanner struct {
	source          []byte
	offset          int
	line, lineStart int
	last            kind
	listener        listener
}

func (s *scanner) position() Position {
	return Position{s.offset, s.line, s.offset - s.lineStart + 1}
}

func (s *scanner) atEnd() bool { return s.offset >= len(s.source) }

// peek returns the byte n places on, or 0 past the end.
func (s *scanner) peek(n int) byte {
	if s.offset+n >= len(s.source) {
		return 0
	}
	return s.source[s.offset+n]
}

func (s *scanner) pair() string { return string([]byte{s.peek(0), s.peek(1)}) }

func (s *scanner) skipByte() {
	s.offset++
	if s.source[s.offset-1] == '\n' {
		s.line, s.lineStart = s.line+1, s.offset
		s.listener.newLine()
	}
}

// scan returns the next token.
func (s *scanner) scan() token {
	for s.skipSpace(); s.peek(0) == '{' || s.pair() == "(*"; s.skipSpace() {
		s.comment()
	}
	return s.scanHere()
}

func (s *scanner) scanHere() token {
	t := token{Position: s.position()}
	switch b := s.peek(0); {
	case s.atEnd():
		t.kind = endOfText
	case isLetter(b):
		t.kind = s.word()
	case b == '"' || b == '\'':
		s.stringLiteral(&t)
	case s.atNumeral():
		t.kind, t.value = numeral, s.numeral()
	default:
		t.kind = s.symbol()
	}
	t.text, s.last = string(s.source[t.Offset:s.offset]), t.kind
	return t
}

func (s *scanner) skipSpace() {
	for b := s.peek(0); b == ' ' || '\t' <= b && b <= '\r'; b = s.peek(0) {
		s.skipByte()
	}
}

// comment skips a comment. Either closer ends either opener, and the star of an
// opener can also close it.
func (s *scanner) comment() {
	start, opener := s.position(), 1
	if s.peek(0) == '(' {
		opener = 2
	}
	if letter := s.peek(opener + 1); s.peek(opener) == '%' && isLetter(letter) {
		s.offset += opener + 2
		s.listener.directive(letter | 0x20)
	} else {
		s.offset++
	}
	for ; !s.atEnd(); s.skipByte() {
		if s.peek(0) == '}' {
			s.offset++
			return
		}
		if s.pair() == "*)" {
			s.offset += 2
			return
		}
	}
	s.listener.report(errCommentNotClosed, start)
}

func (s *scanner) word() kind {
	start := s.position()
	for b := s.peek(0); isLetter(b) || digit(b) < 10 || b == '_'; b = s.peek(0) {
		s.offset++
	}
	if s.offset-start.Offset > maxName {
		s.listener.report(errIllegalIdentifier, start)
	}
	if k, reserved := keywords[strings.ToLower(string(s.source[start.Offset:s.offset]))]; reserved {
		return k
	}
	return identifier
}

func (s *scanner) symbol() kind {
	if k, ok := pairs[s.pair()]; ok {
		s.offset += 2
		return k
	}
	r, size := utf8.DecodeRune(s.source[s.offset:])
	s.offset += size
	if strings.ContainsRune(punctuation, r) {
		return kind(r)
	}
	return badToken
}

func isLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

// digit returns the value of a hex digit, or 16 for any other byte.
func digit(b byte) int {
	switch {
	case '0' <= b && b <= '9':
		return int(b - '0')
	case 'a' <= b|0x20 && b|0x20 <= 'f':
		return int(b|0x20-'a') + 10
	}
	return 16
}
