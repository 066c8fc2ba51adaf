package pascal

import "strings"

// 4.07 runs a program with its stack on top of the symbol table, and clears no
// variable. So that one which was never set holds the same rubbish here, the
// compiler keeps a copy of the bytes that 4.07 would have written.

// The fields of an entry.
const (
	entryLink   = 0 // the address of the entry before
	entryLevel  = 2
	entryKind   = 3
	entryValue  = 4 // a constant, a displacement or an address
	entryCount  = 6 // parameters, or the bytes of an array
	entryIsChar = 8
	entryLength = 9
	entryHeader = 10 // then the name
)

var kindLetters = [...]byte{
	constant: 'C', scalar: 'V', array: 'A', procedure: 'P', function: 'Y', libraryProcedure: 'Q', libraryFunction: 'R',
}

func (t *symbolTable) write(address int, fields ...byte) {
	for i, b := range fields {
		t.ram[address+i] = b
	}
}

func (t *symbolTable) writeWord(address, value int) { t.write(address, byte(value), byte(value>>8)) }

// record writes an entry once all is known of it.
func (t *symbolTable) record(s *symbol) {
	t.writeWord(s.address+entryLink, s.address+entryHeader+len(s.name))
	t.write(s.address+entryLevel, byte(s.level), kindLetters[s.class])
	t.write(s.address+entryLength, append([]byte{byte(len(s.name))}, strings.ToUpper(s.name)...)...)
	v := s.variable
	if v == nil {
		t.writeWord(s.address+entryValue, s.value)
		t.write(s.address+entryCount, byte(s.value>>16+s.parameters))
		return
	}
	t.writeWord(s.address+entryValue, -3-int(v.operand))
	t.write(s.address+entryIsChar, byte(3-v.Size())/2)
	if v.Length > 0 {
		t.writeWord(s.address+entryCount, v.Length*v.Size())
	}
}

// recordRoutine writes the entries of a routine whose p-code is at an address.
func (t *symbolTable) recordRoutine(s *symbol, address int) {
	own := s
	if s.class == function {
		t.record(s)
		own = s.hides
	}
	own.value, own.parameters = address, s.parameters
	if t.record(own); own != s {
		t.write(own.address+entryKind, 'F')
	}
}

// image returns the table from its lowest entry ever up to its top.
func (t *symbolTable) image() []byte {
	image := make([]byte, t.top-t.lowest)
	for address, b := range t.ram {
		image[address-t.lowest] = b
	}
	return image
}
