package main

import "fmt"

// begin starts a function whose first argument is a Board, and loads it and the constants.
func (p *program) begin(name, flags string, frame, arguments int) {
	p.Emit("TEXT ·%s(SB), %s, $%d-%d", name, flags, frame, arguments)
	p.Emit(`VPBROADCASTQ b_Own+0(FP), %own; VPBROADCASTQ b_Opp+8(FP), %opp
		MOVQ b_Own+0(FP), %empty; ORQ b_Opp+8(FP), %empty; NOTQ %empty
		VMOVDQU ·axisSteps(SB), %step; VPADDQ %step, %step, %step2; VPADDQ %step2, %step2, %step4
		VMOVDQU ·axisInner(SB), %inner; VPXOR %zero, %zero, %zero; VPCMPEQQ %ones, %ones, %ones
		LEAQ ·squareData(SB), %squares`)
}

// locate points a register at the data of the square that another holds.
func (p *program) locate(square, data string) {
	p.Emit("MOVL %s, %[2]s; SHLL $const_squareShift, %[2]s; ADDQ %squares, %[2]s", square, data)
}

// The truth tables of the operands of a ternary instruction. The first also takes the result.
const first, second, third = 0xf0, 0xcc, 0xaa

// either emits one ternary instruction if it may, and otherwise some plain ones that do the same.
func (p *program) either(plain string, truth int, result, operand2, operand3 string) {
	if p.wide {
		p.Emit("VPTERNLOGQ $%#x, %s, %s, %s", truth, operand3, operand2, result)
	} else {
		p.Emit("%s", plain)
	}
}

// flips leaves in every lane of Y2 the discs that a move on the located square turns over.
func (p *program) flips(data string) {
	// Downwards, the mover's nearest disc hides the rest, and counts if no gap is nearer.
	p.Emit(`VMOVDQU squareInfo_down(%s), Y8; VPAND Y8, %own, Y4; VPANDN Y8, %opp, Y5; VPXOR Y4, Y5, Y5; VPCMPGTQ Y5, Y4, Y5`, data)
	if p.wide {
		p.Emit("VPLZCNTQ Y4, Y4; VPSRLVQ Y4, %ones, Y4; VPTERNLOGQ $%#x, Y4, Y5, Y8", first&second&^third)
	} else {
		p.Emit(`VPAND Y5, Y8, Y8; VPSRLVQ %step, Y4, Y5; VPOR Y5, Y4, Y4; VPSRLVQ %step2, Y4, Y5; VPOR Y5, Y4, Y4
			VPSRLVQ %step4, Y4, Y5; VPOR Y5, Y4, Y4; VPANDN Y8, Y4, Y8`)
	}
	// Upwards, subtracting one finds the ray as far as the first square that is not the opponent's.
	p.Emit("VMOVDQU squareInfo_up(%s), Y3; VPANDN Y3, %opp, Y2; VPADDQ %ones, Y2, Y4", data)
	p.either("VPXOR Y4, Y2, Y2; VPAND Y3, Y2, Y2", (first^second)&third, "Y2", "Y4", "Y3")
	p.Emit("VPANDN Y2, %own, Y3; VPCMPEQQ Y3, Y2, Y2")
	p.either("VPANDN Y3, Y2, Y2; VPOR Y8, Y2, Y2", second&^first|third, "Y2", "Y3", "Y8")
	p.Emit("VPERM2I128 $1, Y2, Y2, Y3; VPOR Y3, Y2, Y2; VPSHUFD $0x4e, Y2, Y3; VPOR Y3, Y2, Y2")
}

// play turns the flips in Y2 into the next board, in the given vectors.
func (p *program) play(data, own, opp string) {
	p.Emit("VPBROADCASTQ squareInfo_bit(%s), Y3; VPOR Y3, %own, Y3; VPXOR Y2, %opp, %s; VPOR Y2, Y3, %s", data, own, opp)
}

// moves puts the legal moves of a board into a register. It uses Y2 to Y5 and Y8.
func (p *program) moves(own, opp, empty, result string) {
	p.Emit("VPAND %inner, %s, Y2; VPSLLVQ %step, %[2]s, Y3; VPSRLVQ %step, %[2]s, Y4; VPAND Y2, Y3, Y3; VPAND Y2, Y4, Y4", opp, own)
	extend := func(step, up, down string) {
		for _, way := range [][3]string{{"VPSLLVQ ", "Y3", up}, {"VPSRLVQ ", "Y4", down}} {
			shift, run, through := way[0], way[1], way[2]
			p.Emit(shift+step+", %s, Y5", run)
			p.either(fmt.Sprintf("VPAND %s, Y5, Y5; VPOR Y5, %s, %[2]s", through, run), first|second&third, run, "Y5", through)
		}
	}
	extend("%step", "Y2", "Y2")
	p.Emit("VPSLLVQ %step, Y2, Y5; VPAND Y5, Y2, Y2; VPSRLVQ %step, Y2, Y8") // pairs of the opponent's discs
	extend("%step2", "Y2", "Y8")
	extend("%step2", "Y2", "Y8")
	p.Emit(`VPSLLVQ %step, Y3, Y3; VPSRLVQ %step, Y4, Y4; VPOR Y4, Y3, Y3
		VEXTRACTI128 $1, Y3, X4; VPOR X4, X3, X3; VPSHUFD $0x4e, X3, X4; VPOR X4, X3, X3
		VMOVQ X3, %s; ANDQ %s, %[1]s`, result, empty)
}

func (p *program) movesFunction() {
	p.begin("vectorMoves", "NOSPLIT", 0, 24)
	p.moves("Y0", "Y1", "R8", "AX")
	p.Emit("MOVQ AX, ret+16(FP); VZEROUPPER; RET")
}

func (p *program) flipsFunction() {
	p.begin("vectorFlips", "NOSPLIT", 0, 32)
	p.Emit("MOVBLZX s+16(FP), CX; ANDL $63, CX")
	p.locate("CX", "DI")
	p.flips("DI")
	p.Emit("VMOVQ X2, AX; MOVQ AX, ret+24(FP); VZEROUPPER; RET")
}

// nextChild takes the lowest of %moves, and leaves its square in CX, that square's data
// in DI, the board that follows in Y6 and Y7, its empty squares in DX and its moves in AX.
func (p *program) nextChild() {
	p.Emit("TZCNTQ %moves, CX; BLSIQ %moves, DX; XORQ %empty, DX")
	p.locate("CX", "DI")
	p.flips("DI")
	p.play("DI", "Y6", "Y7")
	p.moves("Y6", "Y7", "DX", "AX")
}

func (p *program) expandFunction() {
	p.begin("vectorExpand", "NOSPLIT", 0, 32)
	p.Emit("MOVQ moves+16(FP), %moves; MOVQ children+24(FP), BX; next:")
	p.nextChild()
	p.Emit(`VMOVQ X6, Board_Own(BX); VMOVQ X7, Board_Opp(BX); MOVQ AX, child_moves(BX); MOVB CX, child_square(BX)
		ADDQ $child__size, BX; BLSRQ %moves, %moves; JNZ next; VZEROUPPER; RET`)
}
