package pcode

import "fmt"

// A Routine is one that LIB can call. Its operand is the routine's address in the
// 4.07 ROM; any other ROM treats that as a name.
type Routine struct {
	Name       string
	Parameters int
	Function   bool
	Entry      uint16
}

// Library returns the routines in the order in which the compiler declares them.
func Library() []Routine {
	return []Routine{
		{"abs", 1, true, 0xC119},
		{"digitalread", 1, true, 0xC593},
		{"getkey", 0, true, 0xC0D3},
		{"random", 0, true, 0xC5BB},
		{"latency", 0, true, 0xC5CD},
		{"assert", 1, false, 0xC620},
		{"delay", 1, false, 0xC5DC},
		{"digitalwrite", 2, false, 0xC60B},
		{"lcdclear", 0, false, 0xC505},
		{"lcdhome", 0, false, 0xC4FF},
		{"lcdpos", 2, false, 0xC5A1},
		{"pinmode", 2, false, 0xC5FC},
		{"randomseed", 1, false, 0xC5EC},
	}
}

func libraryName(entry uint16) string {
	for _, r := range Library() {
		if r.Entry == entry {
			return r.Name
		}
	}
	return fmt.Sprintf("$%04X", entry)
}
