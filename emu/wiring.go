package emu

import (
	"math/bits"

	"c64adv/emu/lcd"
	"c64adv/memory"
)

// Pins has a bit for each of the VIA's port pins: 0-7 are PA0-PA7, 8-15 PB0-PB7.
type Pins uint16

const (
	serialIn    Pins = 1 << 0 // PA0, and also CB2
	serialOut   Pins = 1 << 1
	stopSending Pins = 1 << 0 // on the stock kit
)

// An lcdWiring says which pins go to the display.
type lcdWiring struct{ rs, read, e, data Pins }

var (
	gpascalLCD = lcdWiring{rs: 1 << 5, read: 1 << 6, e: 1 << 7, data: 0xF000}
	kitLCD8    = lcdWiring{rs: 1 << 5, read: 1 << 6, e: 1 << 7, data: 0xFF00}
	kitLCD4    = lcdWiring{rs: 1 << 12, read: 1 << 13, e: 1 << 14, data: 0x0F00}
)

func (w lcdWiring) pins() Pins { return w.rs | w.read | w.e | w.data }

// dataShift lines the highest data pin up with DB7.
func (w lcdWiring) dataShift() int { return bits.Len16(uint16(w.data)) - 8 }

// lcdWiring tells the stock kit's two apart by the program: only one drives PA7.
func (b *Board) lcdWiring(outputs Pins) lcdWiring {
	switch {
	case b.decoder != memory.StockKit:
		return gpascalLCD
	case outputs&kitLCD8.e != 0:
		return kitLCD8
	}
	return kitLCD4
}

// Ports returns the level of each pin, and which of them the VIA drives.
func (b *Board) Ports() (levels, outputs Pins) {
	outputsA, outputsB := b.via.Outputs()
	return Pins(b.via.PortA()) | Pins(b.via.PortB())<<8, Pins(outputsA) | Pins(outputsB)<<8
}

// FreePins returns the pins that neither the LCD nor the serial line uses.
func (b *Board) FreePins() Pins {
	_, outputs := b.Ports()
	used := b.lcdWiring(outputs).pins()
	if b.decoder != memory.StockKit {
		used |= serialIn | serialOut
	}
	return ^used
}

// Toggle flips the switches on some free pins. They start low, and count while
// the pin is an input.
func (b *Board) Toggle(pins Pins) {
	b.switches ^= pins & b.FreePins()
	b.propagate(b.CPU.Cycles)
}

// propagate carries the VIA's outputs along the wires, and the answers back.
func (b *Board) propagate(now uint64) {
	levels, outputs := b.Ports()
	driven, wiring := levels&outputs, b.lcdWiring(outputs)
	b.LCD.Drive(lcd.Pins{
		RS:   driven&wiring.rs != 0,
		Read: driven&wiring.read != 0,
		E:    driven&wiring.e != 0,
		Data: byte(driven & wiring.data >> wiring.dataShift()),
	}, now)

	inputs := b.switches
	if data, driving := b.LCD.Output(); driving {
		inputs = inputs&^wiring.data | Pins(data)<<wiring.dataShift()&wiring.data
	}
	if b.decoder != memory.StockKit {
		inputs |= serialOut // pulled up
		if b.keys.Level() {
			inputs |= serialIn
		}
		b.via.DriveCB2(b.keys.Level())
		b.terminal.Drive((driven|^outputs)&serialOut != 0, now)
	}
	b.via.DrivePorts(byte(inputs), byte(inputs>>8))
	b.reschedule()
}
