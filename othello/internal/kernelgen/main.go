// Command kernelgen writes package othello's assembly to the file that it is given.
//
// A vector holds a board four times, once for each axis. Throughout, Y0 and Y1 hold the
// discs of the mover and of its opponent, and Y2 to Y8 are scratch.
package main

import "zenith/internal/assembly"

// program has a method for each part of the text.
type program struct {
	*assembly.Program
	wide bool // it may use AVX-512
}

func generate() string {
	p := &program{Program: assembly.New("internal/kernelgen", append(laneNames,
		"%own", "Y0", "%opp", "Y1",
		"%ones", "Y10", "%zero", "Y11", "%inner", "Y12", "%step4", "Y13", "%step2", "Y14", "%step", "Y9",
		"%empty", "R8", "%alpha", "R9", "%moves", "R10", "%nodes", "R11", "%odd", "R12", "%squares", "SI")...)}
	p.movesFunction()
	p.flipsFunction()
	p.expandFunction()
	p.shallowFunction("vectorShallow")
	p.wide = true
	p.expandLanesFunction("wideExpand", false)
	p.expandLanesFunction("wideExpandRanked", true)
	p.shallowFunction("wideShallow")
	return p.String()
}

func main() { assembly.Main(generate()) }
