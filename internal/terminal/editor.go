package terminal

import (
	"slices"
	"strings"
)

const historySize = 500

// An Editor is a line being typed, and the lines before it.
type Editor struct {
	line    []rune
	cursor  int
	history []string
	back    int    // how far into the history the line is from
	draft   string // what was being typed before that
}

// Text returns the line.
func (e *Editor) Text() string { return string(e.line) }

// Cursor returns how many characters are before the cursor.
func (e *Editor) Cursor() int { return e.cursor }

// Insert types at the cursor.
func (e *Editor) Insert(s string) {
	runes := []rune(s)
	e.line, e.cursor = slices.Insert(e.line, e.cursor, runes...), e.cursor+len(runes)
}

// Move moves the cursor, as far as it can go.
func (e *Editor) Move(by int) { e.cursor = min(max(e.cursor+by, 0), len(e.line)) }

// Erase removes characters after the cursor, or before it if n is negative.
func (e *Editor) Erase(n int) {
	from := e.cursor
	e.Move(n)
	from, to := min(from, e.cursor), max(from, e.cursor)
	e.line, e.cursor = slices.Delete(e.line, from, to), from
}

// Recall goes to an older line, or to a newer one if by is negative.
func (e *Editor) Recall(by int) {
	if e.back == 0 {
		e.draft = e.Text()
	}
	e.back = min(max(e.back+by, 0), len(e.history))
	if e.line = []rune(e.draft); e.back > 0 {
		e.line = []rune(e.history[len(e.history)-e.back])
	}
	e.cursor = len(e.line)
}

// Take returns the line, remembers it, and starts another.
func (e *Editor) Take() string {
	line := e.Text()
	if n := len(e.history); strings.TrimSpace(line) != "" && (n == 0 || e.history[n-1] != line) {
		e.history = append(e.history[max(n-historySize, 0):], line)
	}
	e.line, e.cursor, e.back = nil, 0, 0
	return line
}
