package pascal

// A Position is a place in the source. Lines and columns count from 1, and columns
// count bytes.
type Position struct{ Offset, Line, Column int }

// A kind classifies tokens. Punctuation of one character is its own kind.
type kind int

const (
	endOfText kind = 0x100 + iota
	badToken
	identifier
	numeral
	stringLiteral
	becomes      // :=
	lessEqual    // <=
	greaterEqual // >=
	notEqual     // <>

	kwAddress
	kwAnd
	kwArray
	kwBegin
	kwCall
	kwCase
	kwChar
	kwChr
	kwConst
	kwDiv
	kwDo
	kwDownto
	kwElse
	kwEnd
	kwFor
	kwFunction
	kwHex
	kwIf
	kwInteger
	kwLcdwrite
	kwMem
	kwMemc
	kwMod
	kwNot
	kwOf
	kwOr
	kwProcedure
	kwRead
	kwRepeat
	kwShl
	kwShr
	kwThen
	kwTo
	kwUntil
	kwVar
	kwWhile
	kwWrite
	kwWriteln
	kwXor
)

var keywords = map[string]kind{
	"address": kwAddress, "and": kwAnd, "array": kwArray, "begin": kwBegin, "call": kwCall,
	"case": kwCase, "char": kwChar, "chr": kwChr, "const": kwConst, "div": kwDiv, "do": kwDo,
	"downto": kwDownto, "else": kwElse, "end": kwEnd, "for": kwFor, "function": kwFunction,
	"hex": kwHex, "if": kwIf, "integer": kwInteger, "lcdwrite": kwLcdwrite, "mem": kwMem,
	"memc": kwMemc, "mod": kwMod, "not": kwNot, "of": kwOf, "or": kwOr, "procedure": kwProcedure,
	"read": kwRead, "repeat": kwRepeat, "shl": kwShl, "shr": kwShr, "then": kwThen, "to": kwTo,
	"until": kwUntil, "var": kwVar, "while": kwWhile, "write": kwWrite, "writeln": kwWriteln, "xor": kwXor,
}

// pairs are the tokens of two characters. C's operators are one bad token each.
var pairs = map[string]kind{
	":=": becomes, "<=": lessEqual, ">=": greaterEqual, "<>": notEqual,
	"==": badToken, "!=": badToken, "<<": badToken, ">>": badToken, "&&": badToken, "||": badToken,
}

const punctuation = "+-*/()[],;:.=<>"

type token struct {
	kind kind
	Position
	text  string // as written
	value int    // of a numeral; of a string, its last \x escape
	bytes []byte // of a string
}

func (t token) end() int { return t.Offset + len(t.text) }
