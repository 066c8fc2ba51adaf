package c64adv_test

import (
	"fmt"
	"log"

	"c64adv"
)

func Example() {
	computer, err := c64adv.Boot([]byte(`
		var n : integer;
		begin
		  writeln ("A number?");
		  read (n);
		  writeln ("Its square is ", n * n)
		end.`), c64adv.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, keys := range []string{"", "12\n"} {
		computer.Type(keys)
		printed, err := computer.Run(1_000_000)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Print(printed)
	}
	fmt.Println("ended:", computer.Ended())
	// Output:
	// A number?
	// Its square is 144
	// ended: true
}
