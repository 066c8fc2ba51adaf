package debug

import (
	"errors"
	"fmt"
	"strings"

	"c64adv/emu/cpu"
	"c64adv/pascal/pcode"
)

// placeWatchpoint understands "[load|store] VARIABLE" and "[load|store] ADDRESS [ADDRESS]".
func (d *Debugger) placeWatchpoint(b *breakpoint, what string) error {
	kind, verb := cpu.Store, "store"
	if first, rest := cutWord(what); rest != "" && (strings.EqualFold(first, "load") || strings.EqualFold(first, "store")) {
		if what, verb = rest, strings.ToLower(first); verb == "load" {
			kind = cpu.Load
		}
	}
	b.what = verb + " " + what
	if ref, err := d.parseReference(what); err == nil {
		return d.watchVariable(b, kind, ref)
	}
	from, to, err := d.addressRange(what, 1)
	b.arm = func(hit func(string) bool) func() {
		return d.Watch(kind, from, to, func(a cpu.Access) bool {
			if kind == cpu.Load {
				return hit(fmt.Sprintf(": $%04X is $%02X", a.Addr, a.Old))
			}
			return hit(fmt.Sprintf(": $%04X was $%02X, is $%02X", a.Addr, a.Old, a.Value))
		})
	}
	return err
}

// watchVariable watches a variable in the frame that it has now.
func (d *Debugger) watchVariable(b *breakpoint, kind cpu.Mark, ref reference) error {
	base, first, err := d.locate(ref)
	if err != nil {
		return err
	}
	v, last := ref.variable, first
	if ref.index == nil {
		last = max(v.Length-1, 0)
	}
	from, to := v.Address(base, last), v.Address(base, first)+uint16(v.Size()-1)
	if from > to {
		return errors.New(v.Name + " is bigger than the memory that holds it")
	}
	b.arm = func(hit func(string) bool) func() {
		return d.Watch(kind, from, to, func(a cpu.Access) bool {
			element, topByte := first+int(to-a.Addr)/v.Size(), int(to-a.Addr)%v.Size() == 0
			if !d.Interpreting() || !topByte && d.movesIntegers() || !d.hasFrame(ref, base) {
				return false
			}
			return hit(": " + elementName(v, element) + " = " + formatValue(d.Element(v, base, element)))
		})
	}
	return nil
}

// movesIntegers reports whether the p-code at hand moves three bytes, the top one
// last. A watchpoint springs once for them all, when the value is whole.
func (d *Debugger) movesIntegers() bool {
	switch pcode.Op(d.Peek(d.Pcode())) {
	case pcode.LODC, pcode.LDIC, pcode.LDAC, pcode.STOC, pcode.STIC, pcode.STAC, pcode.INS, pcode.CLA:
		return false
	}
	return true
}

func (d *Debugger) hasFrame(ref reference, base uint16) bool {
	if ref.owner.Parent == nil {
		return true
	}
	for f := range d.Frames() {
		if f.Routine == ref.owner && f.Base == base {
			return true
		}
	}
	return false
}
