// Command lookupgen writes package indexes' AVX2 assembly to the file that it is given.
package main

import "zenith/internal/assembly"

// maxVectors is how many vectors of indexes fit in registers: BlockSize in package indexes, over 16.
const maxVectors = 12

func generate() string {
	p := assembly.New("lookupgen",
		"%block", "BX", "%state", "DI", "%plane", "SI", "%left", "R13", "%changed", "DX",
		"%singles", "R8", "%doubles", "R9", "%oldSingles", "R10", "%oldDoubles", "R11", "%steps", "R12")
	p.Emit("TEXT ·vectorUpdate(SB), NOSPLIT, $0-16; MOVQ b+0(FP), %block; MOVQ state+8(FP), %state")
	p.Emit("MOVQ Block_planes(%block), %plane; MOVQ Block_planes+8(%block), %left; MOVQ Block_vectors(%block), AX")
	p.Emit("MOVQ Block_indexVectors(%block), %block")
	for vectors := 1; vectors < maxVectors; vectors++ {
		p.Emit("CMPQ AX, $%d; JEQ width%[1]d", vectors)
	}
	for vectors := maxVectors; vectors > 0; vectors-- {
		update(p, vectors)
	}
	sum(p, "sum16", "MOVWQSX (R8)(R9*2), R9")
	sum(p, "sum32", "MOVLQSX (R8)(R9*4), R9")
	return p.String()
}

// update keeps some vectors of indexes in registers while it visits the cells that changed.
func update(p *assembly.Program, vectors int) {
	each := func(text string) {
		for i := range vectors {
			p.Emit(text, i, 32*i)
		}
	}
	p.Emit("width%d:", vectors)
	each("VMOVDQU indexVectors_running+%[2]d(%block), Y%[1]d")
	p.Emit(`TESTQ %left, %left; JZ done%[1]d; plane%[1]d:
		MOVQ plane_single(%plane), AX; MOVQ (%state)(AX*8), %singles
		MOVQ plane_double(%plane), AX; MOVQ (%state)(AX*8), %doubles; ANDQ plane_paired(%plane), %doubles
		MOVQ plane_singles(%plane), %oldSingles; MOVQ plane_doubles(%plane), %oldDoubles; MOVQ plane_steps(%plane), %steps
		MOVQ %singles, plane_singles(%plane); MOVQ %doubles, plane_doubles(%plane)
		MOVQ %singles, %changed; XORQ %oldSingles, %changed; MOVQ %doubles, AX; XORQ %oldDoubles, AX; ORQ AX, %changed; JZ next%[1]d
		cell%[1]d:; TZCNTQ %changed, CX; XORL AX, AX
		BTQ CX, %doubles; ADCL $0, AX; BTQ CX, %oldDoubles; SBBL $0, AX
		BTQ CX, %singles; ADCL AX, AX; BTQ CX, %oldSingles; SBBL $0, AX
		VMOVD AX, X12; VPBROADCASTW X12, Y12; IMUL3Q $%[2]d, CX, CX; ADDQ %steps, CX`, vectors, 32*vectors)
	each("VPMULLW %[2]d(CX), Y12, Y13; VPADDW Y13, Y%[1]d, Y%[1]d")
	p.Emit("BLSRQ %changed, %changed; JNZ cell%d; next%[1]d:; ADDQ $plane__size, %plane; DECQ %left; JNZ plane%[1]d; done%[1]d:", vectors)
	each(`VMOVDQU Y%[1]d, indexVectors_running+%[2]d(%block)
		VPMINUW indexVectors_limits+%[2]d(%block), Y%[1]d, Y13; VMOVDQU Y13, indexVectors_indexes+%[2]d(%block)`)
	p.Emit("VZEROUPPER; RET")
}

// sum adds up an entry of each table, four tables at a time.
func sum(p *assembly.Program, name, load string) {
	p.Emit("TEXT ·%s(SB), NOSPLIT, $0-40; MOVQ tables_base+0(FP), SI; MOVQ tables_len+8(FP), CX; MOVQ indexes+24(FP), DI", name)
	p.Emit("XORL AX, AX; XORL DX, DX; PCALIGN $32; four:")
	for i := range 4 {
		p.Emit("MOVQ %d(SI), R8; MOVWLZX %d(DI), R9; %s; ADDQ R9, %s", 24*i, 2*i, load, []string{"AX", "DX"}[i%2])
	}
	p.Emit("ADDQ $96, SI; ADDQ $8, DI; SUBQ $4, CX; JG four; ADDQ DX, AX; MOVQ AX, ret+32(FP); RET")
}

func main() { assembly.Main(generate()) }
