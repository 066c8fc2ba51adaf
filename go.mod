module c64adv

go 1.26.8

require (
	github.com/agnivade/levenshtein v1.2.2
	github.com/beevik/go6502 v0.3.0
	github.com/rivo/uniseg v0.4.7
	golang.org/x/text v0.31.0
)
