package pascal

import "fmt"

// A Diagnostic is an error or a warning.
type Diagnostic struct {
	Position
	Number  int    // 4.07's number for the error; 0 for a warning
	Message string // an error's is in 4.07's words
	Hint    string
	Fault   string // the fault of 4.07 that a warning is about, such as "F3"
}

// OutOfMemory reports whether the error is only that the program does not fit.
func (d Diagnostic) OutOfMemory() bool {
	return d.Number == int(errMemoryFull) || d.Number == int(errSymbolTableFull)
}

// An ErrorList is the errors of one source, at most ten, in order.
type ErrorList []Diagnostic

func (l ErrorList) Error() string {
	if len(l) == 0 {
		return "no errors"
	}
	return fmt.Sprintf("%d:%d: %s", l[0].Line, l[0].Column, l[0].Message)
}

type errorCode int

const (
	errMemoryFull            errorCode = 1
	errConstantExpected      errorCode = 2
	errEqualsExpected        errorCode = 3
	errIdentifierExpected    errorCode = 4
	errCommaOrColonExpected  errorCode = 5
	errCommentNotClosed      errorCode = 7
	errIncorrectString       errorCode = 8
	errPeriodExpected        errorCode = 9
	errSemicolonExpected     errorCode = 10
	errUndeclaredIdentifier  errorCode = 11
	errIllegalIdentifier     errorCode = 12
	errBecomesExpected       errorCode = 13
	errEmptyString           errorCode = 14
	errLimitsExceeded        errorCode = 15
	errThenExpected          errorCode = 16
	errEndExpected           errorCode = 17
	errDoExpected            errorCode = 18
	errIncorrectSymbol       errorCode = 19
	errProcedureInExpression errorCode = 21
	errRightParenExpected    errorCode = 22
	errIllegalFactor         errorCode = 23
	errTypeMismatch          errorCode = 24
	errBeginExpected         errorCode = 25
	errOfExpected            errorCode = 26
	errStackFull             errorCode = 27
	errToExpected            errorCode = 28
	errStringTooBig          errorCode = 29
	errNumberOutOfRange      errorCode = 30
	errLeftParenExpected     errorCode = 31
	errLeftBracketExpected   errorCode = 33
	errRightBracketExpected  errorCode = 34
	errParametersMismatched  errorCode = 35
	errUnknownType           errorCode = 36
	errSymbolTableFull       errorCode = 37
	errDuplicateIdentifier   errorCode = 38
	errCodeAlreadyGenerated  errorCode = 51
	errFunctionInStatement   errorCode = 53
)

// messages has 4.07's text for each error, and a hint for when habits.go has no better.
var messages = map[errorCode]struct{ text, hint string }{
	errMemoryFull:            {"Memory full", "the source, the p-code and the symbols do not fit in RAM together"},
	errConstantExpected:      {"Constant expected", "this must be a number, up to three letters in quotes, or an earlier constant"},
	errEqualsExpected:        {"= expected", "a constant is declared as: const size = 10;"},
	errIdentifierExpected:    {"Identifier expected", "a name goes here: a letter, then letters, digits or _"},
	errCommaOrColonExpected:  {", or : expected", "names in var, and labels in case, are parted by commas and end in a colon"},
	errCommentNotClosed:      {"*) or } expected", "this comment is never closed"},
	errIncorrectString:       {"Incorrect string", `a string ends on its own line, and its escapes are \a \b \e \f \n \r \t \v \\ \' \" \xHH`},
	errPeriodExpected:        {". expected", `the program ends in "end."; if it should go on, there is an end too many above`},
	errSemicolonExpected:     {"; expected", "a semicolon is missing before this, or a repeat has no until"},
	errUndeclaredIdentifier:  {"Undeclared identifier", "a name must be declared above the place where it is used"},
	errIllegalIdentifier:     {"Illegal identifier", "for and read need a variable, and a name has at most 255 characters"},
	errBecomesExpected:       {":= expected", "a statement that starts with a variable or a function assigns to it: x := 1"},
	errEmptyString:           {"Literal string of zero length", "a string needs a character; for an empty line, use writeln alone"},
	errLimitsExceeded:        {"Compiler limits exceeded", "the limits are 127 names in a list, 85 arguments, and bounds from 0 to 32766 (21844 for integers)"},
	errThenExpected:          {"THEN expected", "write: if condition then statement; join comparisons as (a < b) and (b < c)"},
	errEndExpected:           {"; or END expected", "a semicolon is missing before this, or a begin or case has no end"},
	errDoExpected:            {"DO expected", "while and for need do before their statement; join comparisons as (a < b) and (b < c)"},
	errIncorrectSymbol:       {"Incorrect symbol", `only comments may follow the final "end."`},
	errProcedureInExpression: {"Use of procedure identifier in expression", "a procedure has no result; only a function has"},
	errRightParenExpected:    {") expected", "a parenthesis is still open, or a comma is missing"},
	errIllegalFactor:         {"Illegal factor", "a value goes here: a number, a variable, a call, or an expression in parentheses"},
	errTypeMismatch:          {"Type mismatch", "a constant cannot be assigned to, and only a char array can be read whole"},
	errBeginExpected:         {"BEGIN expected", "a block is const, var, routines, then begin; or there is an end too many above"},
	errOfExpected:            {"OF expected", "write: case x of, or: array [9] of char"},
	errStackFull:             {"Stack full", "this is nested too deeply: the limits are 200 routines, and 1000 blocks, statements, expressions and factors"},
	errToExpected:            {"TO or DOWNTO expected", "write: for i := 1 to 9 do"},
	errStringTooBig:          {"String literal too big", "a string has at most 253 characters; write it in two parts"},
	errNumberOutOfRange:      {"Number out of range", "integers have 24 bits: write up to 8388607, or $FFFFFF in hex"},
	errLeftParenExpected:     {"( expected", "this needs its arguments, in parentheses"},
	errLeftBracketExpected:   {"[ expected", "arrays are used an element at a time: a [i]"},
	errRightBracketExpected:  {"] expected", "arrays have one subscript, and a bound is a single constant"},
	errParametersMismatched:  {"Parameters mismatched", "the call needs one argument for each parameter"},
	errUnknownType:           {"Data type not recognised", "the types are integer, char, and array [n] of either"},
	errSymbolTableFull:       {"Symbol table full", "the source, the p-code and the symbols do not fit in RAM together"},
	errDuplicateIdentifier:   {"Duplicate identifier", "this block, or the library, has the name already; capitals make no difference"},
	errCodeAlreadyGenerated:  {"Code already generated", "{%S} works once, before the first token"},
	errFunctionInStatement:   {"Use of function identifier in statement", "a function's result must go somewhere: x := getkey"},
}
