package session

import (
	"fmt"
	"strings"

	"c64adv/internal/asm"
	"c64adv/internal/labels"
	"c64adv/internal/opcode"
	"c64adv/internal/source"
	"c64adv/internal/text"
	"c64adv/memory"
	"c64adv/pascal/pcode"
)

// SideBySide returns each line of the source, followed by its p-code.
func (c *Compiled) SideBySide() string {
	var out strings.Builder
	shown := 0
	showTo := func(line int) {
		for ; shown < line; shown++ {
			fmt.Fprintf(&out, "%5d  %s\n", shown+1, text.SafeLines(c.File.Line(shown+1)))
		}
	}
	for offset, in := range pcode.All(c.Code) {
		showTo(c.LineAt(offset).Number)
		addr, bytes := c.Address(offset), c.Code[offset:offset+min(in.Size, 5)]
		fmt.Fprintf(&out, "         $%04X  %-14s  %s%s\n", addr, fmt.Sprintf("% x", bytes), in.Format(addr), c.Remark(offset))
	}
	showTo(c.File.Lines())
	return out.String()
}

// ImageLabels returns those of the interpreter, and of each routine's p-code.
func (c *Compiled) ImageLabels() labels.Table {
	names := map[string]uint16{}
	for _, r := range c.Routines {
		names["pascal_"+r.Name] = c.Address(r.Entry)
	}
	return interpreterLabels().With(labels.New(names))
}

// Sizes says what the program takes, and what is left on each board.
func (c *Compiled) Sizes() string {
	squeezed := source.Squeeze(c.File.Text)
	shown := fmt.Sprintf("source   %5d bytes (%d without comments and indentation)\np-code   %5d bytes\nsymbols  %5d bytes\n",
		len(c.File.Text), len(squeezed), len(c.Code), len(c.SymbolTable))
	for _, m := range []memory.Map{memory.RAM16K, memory.RAM24K} {
		left := "does not fit"
		if fitted, errs := (Target{Map: m}).fit(c.File); errs == nil && len(fitted.InRAM) < len(c.File.Text) {
			left = fmt.Sprintf("%d bytes left, without comments and indentation", fitted.Spare)
		} else if errs == nil {
			left = fmt.Sprintf("%d bytes left", fitted.Spare)
		} else if stripped, errs := (Target{Map: m, Strip: true}).fit(c.File); errs == nil {
			left += fmt.Sprintf("; %d bytes left with --strip", stripped.Spare)
		}
		shown += fmt.Sprintf("%d kB    %s\n", m.KB(), left)
	}
	return shown
}

// AssemblyListing returns each instruction's address and bytes beside its line.
func AssemblyListing(a *asm.Assembly) string {
	var out strings.Builder
	lines := map[string][]string{}
	for name, file := range a.Files {
		lines[name] = strings.Split(file, "\n")
	}
	for _, in := range a.Instructions {
		code := a.Code[in.Addr-a.Origin:]
		code = code[:min(opcode.Table[code[0]].Mode.Size(), len(code))]
		fmt.Fprintf(&out, "$%04X  %-8s  %s:%-4d %s\n", in.Addr, fmt.Sprintf("% X", code), text.Safe(in.File), in.Line, text.SafeLines(lines[in.File][in.Line-1]))
	}
	return out.String()
}
