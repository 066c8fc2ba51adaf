package pascal

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// advice is what to say of an error, and how to go on after it.
type advice struct {
	hint   string
	repair func() // mends the source without moving any of it
	final  bool   // what follows cannot be trusted
}

// A habit is something right in another Pascal, or in C, and wrong here.
type habit struct {
	codes  []errorCode    // the errors it causes; none for any
	where  place          // where it is seen
	looks  *regexp.Regexp // the text from there on
	hint   string
	repair func(c *compiler, text []byte) // is given the text that matched
	final  bool
}

type place byte

const (
	atToken place = iota
	atPrevious
	inHeading // at the token, in a routine's heading
)

func codes(list ...errorCode) []errorCode { return list }

func looks(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?i:` + pattern + `)`) }

// habits is searched in order.
func habits() []habit {
	const slashes = "comments are written { like this } or (* like this *), not with //"
	return []habit{
		{looks: looks(`//.*`), hint: slashes, repair: blank},
		{where: atPrevious, looks: looks(`//.*`), hint: slashes, repair: blank},
		{looks: looks(`[“”‘’„].*`), hint: `these are curly quotes; use straight ones, " or '`, repair: straighten},
		{codes: codes(errBeginExpected), looks: looks(`program\b[^;\n]*;?`), repair: blank,
			hint: "G-Pascal has no program header; remove it, and start with const, var, procedure or begin"},
		{codes: codes(errBeginExpected), looks: looks(`uses\b[^;\n]*;?`), hint: "G-Pascal has no units; remove this", repair: blank},
		{codes: codes(errBeginExpected), looks: looks(`forward\b\s*;?`), repair: dropForward,
			hint: "G-Pascal has no forward; declare a routine above its first use, or nest one of two that call each other inside the other"},
		{where: inHeading, codes: codes(errIdentifierExpected), looks: looks(`var\b[^)]*`), repair: untype,
			hint: "G-Pascal has no var parameters; pass address (x), and use mem [p] in the routine"},
		{where: inHeading, codes: codes(errRightParenExpected), looks: looks(`[:;][^)]*`), repair: untype,
			hint: "parameters have no types, they are all integers; write only their names: (a, b)"},
		{where: inHeading, codes: codes(errSemicolonExpected), looks: looks(`:\s*\w*`), repair: blank,
			hint: "a function has no result type, it always returns an integer; write: function f (x);"},
		{codes: codes(errRightParenExpected), looks: looks(`(:\s*\w+)+`), repair: blank,
			hint: "write has no field widths; write the value alone, and spaces to pad it"},
		{codes: codes(errUnknownType), looks: looks(`boolean\b`), repair: retype,
			hint: "G-Pascal has no boolean; use integer, with 0 for false and 1 for true"},
		{codes: codes(errUnknownType), looks: looks(`real\b`), repair: retype,
			hint: "G-Pascal has no real; use integer, and scale it: count cents, not dollars"},
		{codes: codes(errRightBracketExpected), looks: looks(`\.\.[^\]\n]*`), repair: blank,
			hint: "arrays start at 0 and give only their last index: array [10] of integer"},
		{codes: codes(errCommaOrColonExpected), looks: looks(`\.\.\s*[^\s:,]*`), repair: blank,
			hint: "case labels have no ranges; list them: 1, 2, 3:"},
		{where: atPrevious, looks: looks(`;` + gap + `else\b`), repair: blankFirst,
			hint: "no semicolon goes before else; remove it"},
		{where: atPrevious, codes: codes(errIllegalFactor, errEndExpected), looks: looks(`;` + gap + `end\b`), repair: blankFirst,
			hint: "no semicolon goes before the end of a case; remove it"},
		{codes: codes(errEndExpected), looks: looks(`;` + gap + `end\b`), repair: blankFirst,
			hint: "no semicolon goes before the end of a case; remove it"},
		{codes: codes(errIllegalFactor), looks: looks(`(chr|hex)\b`), repair: blank,
			hint: "chr and hex work only as items of write; elsewhere a char is just a number, so use the value itself"},
		{codes: codes(errIdentifierExpected), looks: looks(`(const|var)\b`), final: true,
			hint: "a block has one const section and then one var section"},
		{where: atPrevious, codes: codes(errCommaOrColonExpected, errEqualsExpected), looks: looks(`type\s+\w`), hint: noTypes, final: true},
		{codes: codes(errBeginExpected), looks: looks(`type\b`), hint: noTypes},
		{codes: codes(errBecomesExpected), looks: looks(`=`), hint: "assignment is written :="},
		{looks: looks(`==|!=|&&|\|\||<<|>>`), hint: "the operators are written = <> and or shl shr"},
		{looks: looks(`\(\s*\)`), hint: noParentheses, repair: blank},
		{where: atPrevious, codes: codes(errIdentifierExpected), looks: looks(`\(\s*\)`), hint: noParentheses, repair: blank},
	}
}

const (
	gap           = `(\s|\{[^}]*\}|\(\*[^*]*\*\))*`
	noParentheses = "a routine without parameters is declared and called without parentheses"
	noTypes       = "G-Pascal has no type declarations; use integer, char and arrays of them"
)

// missingWords are names that other Pascals declare.
var missingWords = map[string]string{
	"string":    "G-Pascal has no string; use array [80] of char, or pack three letters in an integer",
	"record":    "G-Pascal has no record; use an array for each field",
	"true":      "true and false are not built in; declare them: const true = 1; false = 0;",
	"false":     "true and false are not built in; declare them: const true = 1; false = 0;",
	"readln":    "G-Pascal has no readln; use read, which takes a whole line for an integer or a char array",
	"ord":       "G-Pascal has no ord; a char is a number already, so use the value itself",
	"inc":       "G-Pascal has no inc; write x := x + 1",
	"dec":       "G-Pascal has no dec; write x := x - 1",
	"odd":       "G-Pascal has no odd; write (x and 1)",
	"length":    "G-Pascal has no length; a line that was read ends in 10",
	"randomize": "G-Pascal has no randomize; write randomseed (latency)",
	"break":     "G-Pascal has no break; test a flag in the loop's condition",
	"exit":      "G-Pascal has no exit; put the rest in an else",
}

// advise explains an error.
func (c *compiler) advise(code errorCode, at Position) advice {
	fallback := advice{hint: messages[code].hint, final: code == errCommentNotClosed}
	if at != c.token.Position || code == errMemoryFull || code == errSymbolTableFull || code == errStackFull {
		return fallback
	}
	for _, h := range habits() {
		if text := c.match(h, code); text != nil {
			a := advice{hint: h.hint, final: h.final}
			if h.repair != nil {
				a.repair = func() { h.repair(c, text) }
			}
			return a
		}
	}
	if hint := c.adviseOnToken(code); hint != "" {
		return advice{hint: hint}
	}
	return fallback
}

func (c *compiler) match(h habit, code errorCode) []byte {
	if h.codes != nil && !slices.Contains(h.codes, code) || h.where == inHeading && !c.inHeading {
		return nil
	}
	if h.where == atPrevious {
		return h.looks.Find(c.source[c.previous.Offset:])
	}
	return h.looks.Find(c.source[c.token.Offset:])
}

func (c *compiler) adviseOnToken(code errorCode) string {
	word := strings.ToLower(c.token.text)
	switch {
	case code == errStringTooBig:
		return fmt.Sprintf("as a constant, a case label or any other value, a string holds three letters at most: write %q; longer ones go only in write",
			c.token.bytes[:3])
	case c.at(badToken):
		return fmt.Sprintf("%+q means nothing in G-Pascal; such characters belong in comments and strings", c.token.text)
	case code == errIdentifierExpected && c.token.kind >= kwAddress && !c.at(kwBegin):
		return word + " is a reserved word; choose another name"
	case !c.at(identifier) || c.symbols.find(word) != nil || code == errDuplicateIdentifier:
		return ""
	case missingWords[word] != "" && slices.Contains(codes(errUndeclaredIdentifier, errUnknownType, errConstantExpected), code):
		return missingWords[word]
	}
	if name := c.nearestName(word); name != "" {
		return fmt.Sprintf("did you mean %s?", name)
	}
	return ""
}

// nearestName returns the visible name or reserved word that word is a slip for.
func (c *compiler) nearestName(word string) (nearest string) {
	const longestGuess = 40 // the distance takes quadratic time
	var names []string
	for _, s := range slices.Backward(c.symbols.entries) {
		names = append(names, s.name)
	}
	least := min(len(word)/3, 2) + 1
	for _, name := range append(names, slices.Sorted(maps.Keys(keywords))...) {
		if len(name) > longestGuess {
			continue
		}
		d := levenshtein.ComputeDistance(word, name)
		if d == 2 && sameLetters(word, name) {
			d = 1 // two letters swapped
		}
		if d < least {
			nearest, least = name, d
		}
	}
	return nearest
}

func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}
