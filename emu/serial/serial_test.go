package serial

import "testing"

func TestEveryByteCrossesTheLine(t *testing.T) {
	for b := range 256 {
		var s Sender
		var r Receiver
		for s.Send(byte(b), 5000); s.Due() < r.Due(); {
			now := s.Due()
			s.Step()
			r.Drive(s.Level(), now)
		}
		if got, ok := r.Finish(); got != byte(b) || !ok || s.Due() != 5000+2083 {
			t.Fatalf("sent %d, got %d (%v), ending at %d", b, got, ok, s.Due())
		}
	}
}

func TestNoiseAndBreaksAreNotBytes(t *testing.T) {
	for _, low := range []uint64{50, 5000} {
		var r Receiver
		if r.Drive(false, 0); low < r.Due() {
			r.Drive(true, low)
		}
		if b, ok := r.Finish(); ok {
			t.Errorf("%d cycles low gave %d", low, b)
		}
	}
}
