package pascal

// Repairs change the compiler's copy of the source in place. Every line and column
// stays where it was.

import (
	"bytes"
	"regexp"
)

func blank(_ *compiler, text []byte) {
	for i, b := range text {
		if b != '\n' {
			text[i] = ' '
		}
	}
}

func blankFirst(c *compiler, text []byte) { blank(c, text[:1]) }

// straighten replaces curly quotes, which are three bytes each, padding outside the string.
func straighten(_ *compiler, text []byte) {
	for i, quote := range regexp.MustCompile(`[“”‘’„]`).FindAll(text, -1) {
		copy(quote, []string{`  "`, `"  `}[i%2])
	}
}

// retype gives variables a type that exists, so that their uses can be checked.
func retype(c *compiler, text []byte) {
	blank(c, text)
	copy(text, "char")
}

// untype reduces the rest of a parameter list to its names.
func untype(c *compiler, text []byte) {
	for _, extra := range regexp.MustCompile(`(?i)\bvar\b|:[^;,]*`).FindAll(text, -1) {
		blank(c, extra)
	}
	copy(text, bytes.ReplaceAll(text, []byte(";"), []byte(",")))
}

// dropForward removes a forward declaration, heading and all, and forgives the calls
// that relied on it.
func dropForward(c *compiler, text []byte) {
	blank(c, c.source[c.routine.heading:c.token.Offset+len(text)])
	c.log.excused[c.routine.name] = true
}
