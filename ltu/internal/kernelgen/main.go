// Command kernelgen writes the assembly that does what portableMultiply and portableCombine do.
package main

import "zenith/internal/assembly"

func main() { assembly.Main(generate()) }

func generate() string {
	p := assembly.New("internal/kernelgen")
	multiply(p)
	combine(p)
	return p.String()
}

// combine keeps 64 numbers in four vectors while it visits their digits.
func combine(p *assembly.Program) {
	p.Emit(`TEXT ·vectorCombine(SB), NOSPLIT, $0-40; MOVQ out+32(FP), DI; XORL AX, AX
		MOVWLZX radix+24(FP), CX; VMOVD CX, X4; VPBROADCASTW X4, Y4; MOVWLZX mask+26(FP), CX; VMOVD CX, X5; VPBROADCASTW X5, Y5
		examples:; MOVQ sources_base+0(FP), SI; MOVQ sources_len+8(FP), CX; MOVQ digitSource_column+8(SI), DX`)
	each := func(text string) {
		for i := range 4 {
			p.Emit(text, i, 16*i, 32*i)
		}
	}
	each("VPXOR Y%[1]d, Y%[1]d, Y%[1]d")
	p.Emit("digit:; MOVQ digitSource_column(SI), BX; VMOVQ digitSource_shift(SI), X6")
	each("VPMOVZXBW %[2]d(BX)(AX*1), Y7; VPSRLW X6, Y7, Y7; VPAND Y5, Y7, Y7; VPMULLW Y4, Y%[1]d, Y%[1]d; VPADDW Y7, Y%[1]d, Y%[1]d")
	p.Emit("ADDQ $digitSource__size, SI; DECQ CX; JNZ digit")
	each("VMOVDQU Y%[1]d, %[3]d(DI)(AX*2)")
	p.Emit("ADDQ $const_indexedAtOnce, AX; CMPQ AX, DX; JLT examples; VZEROUPPER; RET")
}

func multiply(p *assembly.Program) {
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
}
