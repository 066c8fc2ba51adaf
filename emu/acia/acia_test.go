package acia

import "testing"

func received(command byte, keys string) *ACIA {
	a := new(ACIA)
	a.Write(regControl, 0x1F)
	a.Write(regCommand, command)
	for _, key := range []byte(keys) {
		a.Receive(key, 0)
		a.Finish()
	}
	return a
}

func TestReadingStatusClearsTheInterrupt(t *testing.T) {
	a := received(0x89, "k")
	if a.Peek(regStatus); !a.IRQ() || a.Read(regStatus) != 0x98 || a.IRQ() || a.Read(regStatus) != 0x18 {
		t.Fatalf("status $%02X", a.Peek(regStatus))
	}
	if a.Read(regData) != 'k' || a.Read(regStatus) != 0x10 || received(0x8B, "k").IRQ() {
		t.Error("the byte, or its flag, is wrong")
	}
}

func TestOnlyAWriteToStatusResets(t *testing.T) {
	a := received(0x89, "ab")
	if a.Write(regControl, 0); a.Peek(regCommand) != 0x89 || a.Peek(regStatus)&statusOverrun == 0 || a.Peek(regData) != 'a' {
		t.Fatal("writing 0 to control reset it")
	}
	a.Write(regControl, 0x1F)
	if a.Write(regStatus, 0xFF); a.Peek(regCommand) != 0x80 || a.Peek(regControl) != 0x1F || a.Peek(regStatus)&statusOverrun != 0 {
		t.Errorf("after the reset: command $%02X, status $%02X", a.Peek(regCommand), a.Peek(regStatus))
	}
}

func TestTransmitEmptyIsAlwaysSet(t *testing.T) {
	if a := received(0x0B, ""); !a.Write(regData, 'x') || a.Read(regStatus)&statusTxEmpty == 0 {
		t.Error("bit 4 is clear after a write")
	}
}

func TestAByteTakesItsTime(t *testing.T) {
	a := received(0x0B, "")
	if a.Receive('x', 1000); a.Due() != 1520 || a.Ready() {
		t.Errorf("due at %d", a.Due())
	}
}
