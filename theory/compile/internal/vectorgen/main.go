// Command vectorgen writes package compile's AVX2 assembly to the file that it is given.
package main

import "zenith/internal/assembly"

func generate() string {
	p := assembly.New("internal/vectorgen",
		"%registers", "DI", "%step", "SI", "%to", "DX", "%left", "CX",
		"%made", "Y0", "%value", "Y1", "%nibbles", "Y5", "%ones", "Y6", "%zero", "Y7", "%slots", "Y8",
		"%up", "Y9", "%width", "Y10", "%flip", "Y11", "%keep", "Y12")
	// loop runs %left quads from %step. The body refines %value, join adds it to %made, and write stores the result.
	loop := func(name, body, join, write string) {
		p.Emit("TESTQ %left, %left; JZ after_%s; PCALIGN $32; %[1]s:", name)
		for i := range 4 {
			p.Emit("MOVL quad_slots+slot_from+%d*slot__size(%step), AX; VPBROADCASTQ (%registers)(AX*8), Y%d", i, 1+i)
		}
		p.Emit("VPBLENDD $0x0c, Y2, Y1, Y1; VPBLENDD $0xc0, Y4, Y3, Y3; VPBLENDD $0xf0, Y3, Y1, %value")
		p.Emit("VMOVDQU quad_slots(%step), %slots; VPSHUFB %flip, %slots, Y2; VPXOR Y2, %value, %value")
		p.Emit(body)
		p.Emit("VPSHUFB %keep, %slots, Y2; VPAND Y2, %made, %made; %s %value, %made, %made", join)
		p.Emit(write)
		p.Emit("ADDQ $32, %to; ADDQ $quad__size, %step; DECQ %left; JNZ %s; after_%[1]s:", name)
	}
	p.Emit(`TEXT ·vectorRun(SB), NOSPLIT, $0-16; MOVQ c+0(FP), BX; MOVQ registers+8(FP), %registers
		MOVQ VectorKernel_inputs(BX), AX; LEAQ (%registers)(AX*8), %to; VPXOR %made, %made, %made; VPXOR %zero, %zero, %zero
		VBROADCASTI128 ·nibbleOnes(SB), %ones; MOVL $15, AX; VMOVQ AX, X5; VPBROADCASTB X5, %nibbles
		MOVL $64, AX; VMOVQ AX, X10; VPBROADCASTQ X10, %width`)
	for i, field := range []string{"%up", "%flip", "%keep"} {
		p.Emit("VBROADCASTI128 ·slotFields+%d(SB), "+field, 16*i)
	}
	const shift, store = `VPSHUFB %up, %slots, Y2; VPSUBQ Y2, %width, Y3; VPSLLVQ Y2, %value, Y2; VPSRLVQ Y3, %value, %value; VPOR Y2, %value, %value
		VPAND quad_lanes(%step), %value, %value`, "VMOVDQU %made, (%to)"
	p.Emit("MOVQ VectorKernel_gates(BX), %step; MOVQ VectorKernel_plain(BX), %left")
	loop("plain", shift, "VPOR", store)
	p.Emit("MOVQ VectorKernel_gates+8(BX), %left; SUBQ VectorKernel_plain(BX), %left")
	loop("gates", shift, "VPOR",
		"VPCMPEQQ %zero, %made, Y2; VBLENDVPD %slots, Y2, %made, Y2; VMOVDQU Y2, (%to)") // none is a slot's sign
	p.Emit("MOVQ VectorKernel_reads(BX), %step; MOVQ VectorKernel_reads+8(BX), %left")
	loop("reads", `VPAND quad_lanes(%step), %value, %value; VPSRLW $4, %value, Y2; VPAND %nibbles, %value, %value; VPAND %nibbles, Y2, Y2
		VPSHUFB %value, %ones, %value; VPSHUFB Y2, %ones, Y2; VPADDB Y2, %value, %value; VPSADBW %zero, %value, %value
		VPSHUFB %up, %slots, Y2; VPSLLVQ Y2, %value, %value`, "VPADDQ", store)
	p.Emit("VZEROUPPER; RET")
	p.Emit(runGates)
	return p.String()
}

// runGates keeps a gate's block of 64 bytes in two registers. A literal is twice its gate, plus one if it is negated.
const runGates = `TEXT ·vectorRunGates(SB), NOSPLIT, $0-104; MOVQ values_base+0(FP), DI; MOVQ next+24(FP), DX; MOVQ operands_base+32(FP), SI
	MOVQ sizes_base+56(FP), R8; MOVQ sizes_len+64(FP), R9; MOVQ slots_base+80(FP), R10; XORQ BX, BX; JMP more
	PCALIGN $32; gate:; VPXOR Y0, Y0, Y0; VPXOR Y1, Y1, Y1; MOVL (R8)(BX*4), CX; TESTL CX, CX; JZ store
	operand:; VPBROADCASTD (SI), Y2; VPSLLD $31, Y2, Y2; VPSRAD $31, Y2, Y2; MOVL (SI), AX; SHRQ $1, AX; SHLQ $6, AX
	VPXOR (DI)(AX*1), Y2, Y3; VPXOR 32(DI)(AX*1), Y2, Y4; VPOR Y3, Y0, Y0; VPOR Y4, Y1, Y1; ADDQ $4, SI; DECL CX; JNZ operand
	store:; TESTQ R10, R10; JZ placed; MOVL (R10)(BX*4), DX
	placed:; MOVQ DX, AX; SHLQ $6, AX; VMOVDQU Y0, (DI)(AX*1); VMOVDQU Y1, 32(DI)(AX*1); INCQ DX; INCQ BX
	more:; CMPQ BX, R9; JLT gate; VZEROUPPER; RET`

func main() { assembly.Main(generate()) }
