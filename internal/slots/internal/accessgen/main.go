// Command accessgen writes package slots' assembly to the file that it is given.
package main

import "zenith/internal/assembly"

func generate() string {
	p := assembly.New("internal/accessgen")
	p.Emit(`TEXT ·store(SB), NOSPLIT, $0-24; MOVQ s+0(FP), AX; MOVQ check+8(FP), BX; MOVQ value+16(FP), CX
		MOVQ BX, Slot_check(AX); MOVQ CX, Slot_value(AX); RET`)
	p.Emit("TEXT ·prefetch(SB), NOSPLIT, $0-8; MOVQ b+0(FP), AX; PREFETCHT0 (AX); RET")
	return p.String()
}

func main() { assembly.Main(generate()) }
