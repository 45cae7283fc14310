// Command productgen writes the assembly that multiplies columns, as portableMultiply does.
package main

import "zenith/internal/assembly"

func main() { assembly.Main(generate()) }

func generate() string {
	p := assembly.New("internal/productgen")
	left, right := []string{"R8", "R9", "R10", "R11"}, []string{"R12", "R13"}
	p.Emit("TEXT ·vectorTile(SB), NOSPLIT, $0-32; MOVQ left+0(FP), AX; MOVQ right+8(FP), BX; MOVQ rows+16(FP), CX; MOVQ sums+24(FP), DX")
	for i, register := range left {
		p.Emit("MOVQ %d(AX), %s", 8*i, register)
	}
	for j, register := range right {
		p.Emit("MOVQ %d(BX), %s", 8*j, register)
	}
	for sum := range len(left) * len(right) {
		p.Emit("VXORPS Y%[1]d, Y%[1]d, Y%[1]d", sum)
	}
	p.Emit("XORQ AX, AX; loop:; VMOVUPS (R12)(AX*4), Y8; VMOVUPS (R13)(AX*4), Y9")
	for i, register := range left {
		p.Emit("VMOVUPS (%s)(AX*4), Y10; VMULPS Y8, Y10, Y11; VMULPS Y9, Y10, Y12", register)
		p.Emit("VADDPS Y11, Y%[1]d, Y%[1]d; VADDPS Y12, Y%[2]d, Y%[2]d", 2*i, 2*i+1)
	}
	p.Emit("ADDQ $8, AX; CMPQ AX, CX; JLT loop")
	p.Emit("VHADDPS Y1, Y0, Y0; VHADDPS Y3, Y2, Y2; VHADDPS Y2, Y0, Y0; VEXTRACTF128 $1, Y0, X1; VADDPS X1, X0, X0; VMOVUPS X0, (DX)")
	p.Emit("VHADDPS Y5, Y4, Y4; VHADDPS Y7, Y6, Y6; VHADDPS Y6, Y4, Y4; VEXTRACTF128 $1, Y4, X5; VADDPS X5, X4, X4; VMOVUPS X4, 16(DX)")
	p.Emit("VZEROUPPER; RET")
	return p.String()
}
