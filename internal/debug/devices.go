package debug

import (
	"fmt"
	"strings"

	"c64adv/internal/text"
	"c64adv/memory"
)

// Registers returns the CPU's registers as name=value.
func (d *Debugger) Registers() []string {
	c := &d.CPU
	return strings.Fields(fmt.Sprintf("PC=%04X A=%02X X=%02X Y=%02X S=%02X P=%02X cycles=%d", c.PC, c.A, c.X, c.Y, c.S, c.P, c.Cycles))
}

const flagNames = "NV--DIZC"

// Flags returns its flags in the same way.
func (d *Debugger) Flags() (flags []string) {
	for i, name := range flagNames {
		if name != '-' {
			flags = append(flags, fmt.Sprintf("%c=%d", name, d.CPU.P>>(7-i)&1))
		}
	}
	return flags
}

// DeviceRows describes the VIA, the LCD and the serial line, and disturbs none of them.
func (d *Debugger) DeviceRows() []Row {
	const via, acia = 0x6000, 0x5000
	r, face := d.Bytes(via, 16), d.LCD.Face()
	rows := rowsOf(
		fmt.Sprintf("VIA  PA=%08b DDRA=%08b", r[1], r[3]),
		fmt.Sprintf("     PB=%08b DDRB=%08b", r[0], r[2]),
		fmt.Sprintf("     T1=%04X latch=%04X T2=%04X SR=%02X", d.Word(via+4), d.Word(via+6), d.Word(via+8), r[10]),
		fmt.Sprintf("     ACR=%02X PCR=%02X IFR=%02X IER=%02X", r[11], r[12], r[13], r[14]),
		fmt.Sprintf("LCD  [%s]", text.Latin1(face.Rows[0][:])),
		fmt.Sprintf("     [%s]", text.Latin1(face.Rows[1][:])),
	)
	if d.Map() == memory.StockKit {
		a := d.Bytes(acia, 4)
		rows = append(rows, Row{Text: fmt.Sprintf("ACIA data=%02X status=%02X cmd=%02X ctl=%02X", a[0], a[1], a[2], a[3])})
	}
	line := "busy"
	if d.ClearToSend() {
		line = "idle"
	}
	return append(rows, Row{Text: fmt.Sprintf("line %s, %d keys queued", line, d.Queued())})
}
