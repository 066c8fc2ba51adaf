package cpu

import (
	"cmp"
	"compress/gzip"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
)

type vectorState struct {
	Registers
	RAM [][2]int
}

type vector struct {
	Name           string
	Initial, Final vectorState
	Cycles         []json.RawMessage
}

func TestSingleStepVectors(t *testing.T) {
	file, err := os.Open(cmp.Or(os.Getenv("C64ADV_CPU_VECTORS"), "../../../shared/cpu-vectors/wdc65c02.jsonl.gz"))
	if err != nil {
		t.Skipf("set C64ADV_CPU_VECTORS to Thomas Harte's vectors, as gzipped JSON lines: %v", err)
	}
	defer file.Close()
	unzipped, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	c, cases := new(CPU), 0
	for in := json.NewDecoder(unzipped); in.More(); cases++ {
		var v vector
		if err := in.Decode(&v); err != nil {
			t.Fatal(err)
		}
		v.check(t, c, func() { c.Run(1) })
		v.check(t, c, func() { c.step() })
	}
	t.Logf("%d cases", cases)
}

func (v vector) check(t *testing.T, c *CPU, run func()) {
	c.Registers, c.Cycles = v.Initial.Registers, 0
	for _, cell := range v.Initial.RAM {
		c.Mem[cell[0]] = byte(cell[1])
	}
	run()
	got, want := c.Registers, v.Final.Registers
	got.P, want.P = got.P|FlagB, want.P|FlagB // B is not a flag of the register
	if got != want || c.Cycles != uint64(len(v.Cycles)) {
		t.Errorf("%s: %+v in %d cycles, want %+v in %d", v.Name, got, c.Cycles, want, len(v.Cycles))
	}
	for _, cell := range v.Final.RAM {
		if c.Mem[cell[0]] != byte(cell[1]) {
			t.Errorf("%s: $%04X holds %d, want %d", v.Name, cell[0], c.Mem[cell[0]], cell[1])
		}
	}
}

func TestKlausDormann(t *testing.T) {
	dir := os.Getenv("C64ADV_KLAUS")
	if dir == "" {
		t.Skip("set C64ADV_KLAUS to the bin_files folder of Klaus Dormann's functional tests")
	}
	for name, success := range map[string]uint16{"6502_functional_test.bin": 0x3469, "65C02_extended_opcodes_test.bin": 0x24F1} {
		image, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		c := new(CPU)
		copy(c.Mem[:], image)
		c.PC = 0x0400
		c.SetMarks(success, Execute)
		c.Run(200e6)
		if c.PC != success {
			t.Errorf("%s is stuck at $%04X", name, c.PC)
		}
	}
}
