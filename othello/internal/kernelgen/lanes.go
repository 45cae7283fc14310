package main

import (
	"fmt"
	"strings"
)

// With AVX-512 a board's moves are played eight at a time, one in each lane of a vector, with no
// loop to mispredict. Z24 to Z31 and K1 to K3 are scratch.
var laneNames = []string{
	"%lanesOwn", "Z16", "%lanesOpp", "Z17", "%lanesSquare", "Z18", "%lanesBit", "Z19",
	"%lanesMoves", "Z20", "%lanesInner", "Z21", "%lanesUp", "Z22", "%lanesDown", "Z23",
}

var axisSteps = [4]int{1, 8, 9, 7}

// constant is the address of a field of laneData.
func constant(field string) string { return fmt.Sprintf("·laneData+laneConstants_%s(SB)", field) }

// through returns the vector of the opponent's discs that a run along an axis can cross without wrapping round.
func through(opp string, axis int) string {
	if axisSteps[axis] == 8 {
		return opp
	}
	return "Z21"
}

// spread puts into each lane the byte of a vector that belongs to its move.
func (p *program) spread(bytes, result string) {
	p.Emit("VPCOMPRESSB %s, K1, %[1]s; VPMOVZXBQ X%s, %s", bytes, bytes[1:], result)
}

// playLanes plays the lowest eight of %moves. Each lane gets a square, its bit, the board that follows, and that board's moves.
func (p *program) playLanes() {
	p.Emit("KMOVQ %moves, K1; VMOVDQU64 %s, Z24", constant("numbers"))
	p.spread("Z24", "Z18")
	p.Emit("VPBROADCASTQ X0, %lanesOwn; VPBROADCASTQ X1, %lanesOpp; VPANDQ.BCST ·axisInner(SB), %lanesOpp, %lanesInner")
	p.Emit("VPBROADCASTQ %s, Z27; VPSLLVQ %lanesSquare, Z27, %lanesBit; VPSLLQ $63, Z27, Z28", constant("one"))
	p.Emit("VPXORQ.BCST %s, %lanesSquare, Z29; VPXORQ %lanesUp, %lanesUp, %lanesUp; VPXORQ %lanesDown, %lanesDown, %lanesDown", constant("lastSquare"))
	for axis := range axisSteps {
		// Z25 becomes the ray as far as the first square that the run cannot cross. That one must be the mover's.
		const bracket = "VPTESTMQ Z25, %lanesOwn, K2; VPTERNLOGQ $%#x, %lanesOpp, Z25, K2, "
		p.Emit("VPBROADCASTQ %s, Z24; VPSLLVQ %lanesSquare, Z24, Z24; VPANDNQ Z24, %s, Z25", constant(fmt.Sprint("up+", 8*axis)), through("Z17", axis))
		p.Emit("VPSUBQ Z27, Z25, Z26; VPTERNLOGQ $%#x, Z24, Z26, Z25", (first^second)&third)
		p.Emit(bracket+"%lanesUp", first|second&third)
		p.Emit("VPBROADCASTQ %s, Z24; VPSRLVQ Z29, Z24, Z24; VPANDNQ Z24, %s, Z25", constant(fmt.Sprint("down+", 8*axis)), through("Z17", axis))
		p.Emit("VPLZCNTQ Z25, Z25; VPSRAVQ Z25, Z28, Z25; VPANDQ Z24, Z25, Z25")
		p.Emit(bracket+"%lanesDown", first|second&third)
	}
	p.Emit("VPORQ %lanesBit, %lanesOwn, Z24; VMOVDQA64 %lanesOpp, %lanesOwn; VPTERNLOGQ $%#x, %lanesUp, %lanesDown, %lanesOwn", first&^(second|third))
	p.Emit("VPTERNLOGQ $%#x, %lanesUp, %lanesDown, Z24; VMOVDQA64 Z24, %lanesOpp", first|second|third)
	p.laneMoves("Z16", "Z17", "Z20")
}

// laneMoves finds the legal moves of the board in each lane. It uses Z21 to Z27.
func (p *program) laneMoves(own, opp, result string) {
	p.Emit("VPANDQ.BCST ·axisInner(SB), %s, %lanesInner; VPXORQ %s, %[2]s, %[2]s", opp, result)
	for axis, step := range axisSteps {
		crossed := through(opp, axis)
		extend := func(step int, up, down string) {
			p.Emit("VPSLLQ $%d, %lanesUp, Z24; VPTERNLOGQ $%#x, %s, Z24, %lanesUp", step, first|second&third, up)
			p.Emit("VPSRLQ $%d, %lanesDown, Z25; VPTERNLOGQ $%#x, %s, Z25, %lanesDown", step, first|second&third, down)
		}
		p.Emit("VPSLLQ $%d, %s, %lanesUp; VPSRLQ $%[1]d, %[2]s, %lanesDown", step, own)
		p.Emit("VPANDQ %s, %lanesUp, %lanesUp; VPANDQ %[1]s, %lanesDown, %lanesDown", crossed)
		extend(step, crossed, crossed)
		p.Emit("VPSLLQ $%d, %s, Z26; VPANDQ %[2]s, Z26, Z26; VPSRLQ $%[1]d, Z26, Z27", step, crossed) // pairs of the opponent's discs
		extend(2*step, "Z26", "Z27")
		extend(2*step, "Z26", "Z27")
		p.Emit("VPSLLQ $%d, %lanesUp, Z24; VPSRLQ $%[1]d, %lanesDown, Z25; VPTERNLOGQ $%#x, Z24, Z25, %s", step, first|second|third, result)
	}
	p.Emit("VPTERNLOGQ $%#x, %s, %s, %s", first&^(second|third), own, opp, result)
}

// listLanes is listEach with every move played at once.
func (p *program) listLanes(n level) {
	p.playLanes()
	for field, vector := range []string{"%lanesOwn", "%lanesOpp", "%lanesMoves", "%lanesSquare"} {
		p.Emit("VMOVDQU64 "+vector+", %s", n.at(savedChildren+field*childField))
	}
	p.Emit("KMOVQ %odd, K3; VMOVDQU64 %s, Z26; VMOVDQU8 %s, K3, Z26", constant("evenCosts"), constant("oddCosts"))
	p.spread("Z26", "Z26")
	p.Emit("VPMOVZXBQ %s, Z27; VPADDQ Z27, Z26, Z26", constant("numbers"))
	p.Emit("VPOPCNTQ %lanesMoves, Z24; VPANDQ.BCST %s, %lanesMoves, Z25; VPOPCNTQ Z25, Z25", constant("corners"))
	p.Emit("VPSLLQ $7, Z24, Z24; VPSLLQ $6, Z25, Z25; VPADDQ Z26, Z24, Z24; VPADDQ Z25, Z24, Z24")
	p.Emit("MOVL $-1, BX; BZHIL AX, BX, BX; KMOVW BX, K2; VPMOVQW Z24, K2, X15")
}

// adjacentLanes leaves in Z24 the squares beside a set. It uses Z25 and Z26.
func (p *program) adjacentLanes(set string) {
	p.Emit("VPSLLQ $1, %s, Z24; VPSRLQ $1, %[1]s, Z25; VPANDQ.BCST %s, Z24, Z24", set, constant("notFileA"))
	p.Emit("VPTERNLOGQ.BCST $%#x, %s, Z25, Z24; VPORQ %s, Z24, Z25", first|second&third, constant("notFileH"), set)
	p.Emit("VPSLLQ $8, Z25, Z26; VPSRLQ $8, Z25, Z25; VPTERNLOGQ $%#x, Z25, Z26, Z24", first|second|third)
}

// rankLanes is rankQuickly. It adds the ranks to Z30, and keeps the empty squares in Z28 and the lone ones in Z31.
func (p *program) rankLanes() {
	weigh := func(weight, set, among string) {
		if strings.HasSuffix(among, "(SB)") {
			p.Emit("VPANDQ.BCST %s, %s, Z24", among, set)
		} else {
			p.Emit("VPANDQ %s, %s, Z24", among, set)
		}
		p.Emit("VPOPCNTQ Z24, Z24; VPMULDQ.BCST ·quickWeights+rankWeights_%s(SB), Z24, Z24; VPADDQ Z24, Z30, Z30", weight)
	}
	const own, opp, played, replies, empty, next, lone = "Z16", "Z17", "Z19", "Z20", "Z28", "Z29", "Z31"
	p.laneMoves(opp, own, next)
	p.Emit("VPTERNLOGQ $%#x, %s, %s, %s", 0xff&^(second|third), own, opp, empty)
	p.adjacentLanes(empty)
	p.Emit("VPANDNQ %s, Z24, %s", empty, lone)
	weigh("reply", replies, empty)
	weigh("cornerReply", replies, constant("corners"))
	weigh("loneReply", replies, lone)
	weigh("corner", played, constant("corners"))
	weigh("disc", opp, opp)
	p.adjacentLanes(opp)
	weigh("opening", "Z24", empty)
	p.Emit("VPANDQ.BCST %s, %s, Z27", constant("corners"), opp)
	p.adjacentLanes("Z27")
	p.Emit("VPANDQ %s, Z24, Z24", opp)
	weigh("anchored", "Z24", constant("border"))
	weigh("next", next, empty)
	weigh("loneNext", next, lone)
}

func (p *program) expandLanesFunction(name string, ranked bool) {
	p.Emit("TEXT ·%s(SB), NOSPLIT, $0-32; VMOVQ b_Own+0(FP), X0; VMOVQ b_Opp+8(FP), X1", name)
	p.Emit("MOVQ moves+16(FP), %moves; MOVQ children+24(FP), BX; MOVQ $-256, CX; next:; VPXORQ Z30, Z30, Z30")
	p.playLanes()
	if ranked {
		p.rankLanes()
	}
	p.Emit("VPSLLQ $32, Z30, Z26; VPSHRDQ $32, %lanesSquare, Z26, Z26") // the rank below the square
	// Two rounds of interleaving turn four vectors of fields into eight children.
	weave := func(order, a, b, result string) {
		p.Emit("VMOVDQU64 %s, %s; VPERMI2Q "+b+", "+a+", %[2]s", constant(order), result)
	}
	for half := range 2 {
		weave(fmt.Sprint("byWords+", 64*half), "%lanesOwn", "%lanesOpp", "Z24")
		weave(fmt.Sprint("byWords+", 64*half), "%lanesMoves", "Z26", "Z25")
		for quarter := range 2 {
			weave(fmt.Sprint("byPairs+", 64*quarter), "Z24", "Z25", "Z27")
			p.Emit("VMOVDQU64 Z27, %d(BX)", 128*half+64*quarter)
		}
	}
	p.Emit("ADDQ $(8*child__size), BX; PDEPQ %moves, CX, %moves; TESTQ %moves, %moves; JNZ next; VZEROUPPER; RET")
}
