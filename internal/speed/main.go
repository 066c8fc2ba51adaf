// Command speed measures c64adv against its targets, and prints the table in
// docs/speed.md. The same measurements are Go benchmarks too.
package main

import (
	"context"
	"fmt"
	"slices"

	"c64adv/internal/compare"
	"c64adv/internal/session"
	"c64adv/programs"
)

func row(what, target, form string, figures ...any) {
	fmt.Printf("| %s | %s | %s |\n", what, fmt.Sprintf(form, figures...), target)
}

func median(measure func() float64) float64 {
	samples := make([]float64, 5)
	for i := range samples {
		samples[i] = measure()
	}
	slices.Sort(samples)
	return samples[len(samples)/2]
}

// interpreterRatios returns our cycles over 4.07's: the geometric mean, and the worst.
func interpreterRatios() (mean, worst float64) {
	results := must(compare.Suite(context.Background(), programs.Period(), session.Options{}))
	for _, r := range results {
		if r.Group == "bench" {
			worst = max(worst, float64(r.Ours)/float64(r.Theirs))
		}
	}
	return compare.Ratio(results), worst
}

func main() {
	fmt.Println("| What | Measured | Target |\n|---|---|---|")
	peer, craps := median(peerMHz), median(crapsMHz)
	board := median(func() float64 { mhz, _ := boardMHz(); return mhz })
	_, allocations := boardMHz()
	row("go6502's bare CPU", "", "%.0f MHz", peer)
	row("the whole board, same image", "10 times", "%.0f MHz, %.1f times", board, board/peer)
	row("allocations in 300 million cycles", "none an instruction", "%d", allocations)
	row("5,000 games of craps", "5 times", "%.0f MHz, %.1f times", craps, craps/peer)

	mean, worst := interpreterRatios()
	row("our ROM's cycles over 4.07's: mean, worst", "0.333, 0.5", "%.3f, %.3f", mean, worst)
	row("compile time a byte: 4 kB, 67 kB", "linear", "%.0f ns, %.0f ns",
		median(func() float64 { return compileNanoseconds(100) }), median(func() float64 { return compileNanoseconds(1600) }))

	full := median(func() float64 { return busyMHz() })
	row("speed with a breakpoint never hit: line, address", "a third", "%.2f, %.2f",
		median(func() float64 { return busyMHz("break :7") })/full, median(func() float64 { return busyMHz("break op_cla") })/full)
	megabytes, milliseconds := timeTravel()
	row("20 minutes of history", "10 in 200 MB", "%.0f MB", megabytes)
	row("slowest step back", "under 50 ms", "%.0f ms", milliseconds)
	processRows()
}
