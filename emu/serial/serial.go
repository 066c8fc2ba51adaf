// Package serial is the terminal's end of a 4800 baud 8N1 line, one bit at a time.
//
//	idle  start  0   1   2   3   4   5   6   7  stop
//	-----+     +---+---+---+---+---+---+---+---+-----
//	     +-----+---+---+---+---+---+---+---+---+
//
// Time is counted in cycles of a 1 MHz clock.
package serial

import (
	"math"

	"c64adv/internal/wire"
)

const (
	clockHz   = 1_000_000
	baud      = 4800
	frameBits = 10
	stopBit   = frameBits - 1
	never     = math.MaxUint64
)

// halfBits returns the cycles that n half bits last.
func halfBits(n byte) uint64 { return uint64(n) * clockHz / (2 * baud) }

// A Sender puts one byte at a time on the line.
type Sender struct {
	start uint64
	frame uint16
	begun byte // bits of the frame that have been put on the line
	busy  bool
}

// Send starts a byte at the given cycle. The Sender must not be busy.
func (s *Sender) Send(b byte, start uint64) {
	*s = Sender{start: start, frame: 1<<stopBit | uint16(b)<<1, busy: true}
}

// Busy reports whether a byte is under way.
func (s *Sender) Busy() bool { return s.busy }

// Level returns the state of the line.
func (s *Sender) Level() bool { return !s.busy || s.begun == 0 || s.frame>>(s.begun-1)&1 != 0 }

// Due returns the cycle at which Step must be called next.
func (s *Sender) Due() uint64 {
	if !s.busy {
		return never
	}
	return s.start + halfBits(2*s.begun)
}

// Step moves to the next bit.
func (s *Sender) Step() {
	s.begun++
	s.busy = s.begun <= frameBits
}

// Transfer saves or restores the state.
func (s *Sender) Transfer(w *wire.Codec) {
	wire.Uints(w, &s.start)
	wire.Uints(w, &s.frame)
	wire.Uints(w, &s.begun)
	w.Bools(&s.busy)
}

// A Receiver samples the line in the middle of each bit, as a UART does.
type Receiver struct {
	start   uint64
	frame   uint16
	sampled byte
	busy    bool
	low     bool
}

// Drive sets the level of the line. Any Finish that is due must be called first.
func (r *Receiver) Drive(high bool, now uint64) {
	if high != r.low {
		return
	}
	r.sample(now)
	r.low = !high
	if r.low && !r.busy {
		*r = Receiver{start: now, busy: true, low: true}
	}
}

// sample takes the samples that fall before cycle now.
func (r *Receiver) sample(now uint64) {
	for r.busy && r.sampled < frameBits && r.start+halfBits(2*r.sampled+1) < now {
		if !r.low {
			r.frame |= 1 << r.sampled
		}
		r.sampled++
		r.busy = r.frame&1 == 0 // a start bit that is over by its middle was noise
	}
}

// Busy reports whether a byte is under way.
func (r *Receiver) Busy() bool { return r.busy }

// Due returns the cycle at which Finish must be called: the middle of the stop bit.
func (r *Receiver) Due() uint64 {
	if !r.busy {
		return never
	}
	return r.start + halfBits(2*stopBit+1)
}

// Finish returns the byte, if it was properly framed.
func (r *Receiver) Finish() (b byte, ok bool) {
	r.sample(never)
	ok = r.busy && r.frame>>stopBit != 0
	r.busy = false
	return byte(r.frame >> 1), ok
}

// Transfer saves or restores the state.
func (r *Receiver) Transfer(w *wire.Codec) {
	wire.Uints(w, &r.start)
	wire.Uints(w, &r.frame)
	wire.Uints(w, &r.sampled)
	w.Bools(&r.busy, &r.low)
}
