package main

import "fmt"

// The shallow solver is one function of nested loops, a level for each number of empties,
// with no calls. A level starts with the board, %empty, %odd and %alpha set, and %moves too
// if it lists its moves. It ends with its score in AX. R15 holds the level that was asked for.
const (
	topLevel    = 8 // one vector holds eight sort keys
	cachedLevel = 7 // from here, answers are remembered
	sortedLevel = 6 // from here, moves that leave few replies go first
	stableLevel = 4 // from here, stable discs may settle the question
	listedLevel = 4 // below here, trying each empty square is quicker than listing the moves
)

// A level's variables, as offsets in its part of the frame.
const (
	savedOwn = 8 * iota
	savedOpp
	savedEmpty
	savedOdd
	savedAlpha
	savedMoves
	savedBest
	savedSign // -1 after a pass, else 0
	savedEntry
	savedQuestion // alpha before any pass
	savedKeys
	_             // the keys take two words
	savedChildren // four fields: own, opp, moves and square

	childField = 8 * 8 // a word for each of eight children
	levelSize  = savedChildren + 4*childField
)

const noScore = -128

// level is a number of empty squares.
type level int

func (n level) at(variable int) string { return fmt.Sprintf("%d(SP)", int(n-2)*levelSize+variable) }

// child is the address of a field of the child whose place is in BX.
func (n level) child(field int) string { return n.at(savedChildren+field*childField) + "(BX*8)" }

func (p *program) shallowFunction(name string) {
	p.begin(name, "0", (topLevel-1)*levelSize, 64)
	p.Emit("MOVQ moves+16(FP), %moves; MOVQ odd+24(FP), %odd; MOVQ alpha+32(FP), %alpha; XORL %nodes, %nodes; POPCNTQ %empty, R15")
	for n := topLevel; n > 2; n-- {
		p.Emit("CMPL R15, $%d; JEQ enter%[1]d", n)
	}
	p.Emit("JMP enter2")
	p.level(topLevel)
	p.Emit("finish:; MOVQ AX, score+48(FP); MOVQ %nodes, nodes+56(FP); VZEROUPPER; RET")
	for n := topLevel; n >= 2; n-- {
		p.pass(level(n))
	}
}

func (p *program) level(n level) {
	p.Emit("enter%d:; INCQ %nodes; MOVQ $0, %s", n, n.at(savedSign))
	if n >= cachedLevel {
		p.recall(n)
	}
	p.Emit("start%d:", n)
	if n >= stableLevel {
		p.stabilityCut(n)
	}
	switch {
	case n == 2:
		p.lastTwo()
	case n >= sortedLevel:
		p.sortedMoves(n)
	default:
		p.parityMoves(n)
	}
	p.Emit("done%d:; XORQ %[2]s, AX; SUBQ %[2]s, AX", n, n.at(savedSign))
	if n >= cachedLevel {
		p.remember(n)
	}
	p.Emit("CMPL R15, $%d; JEQ finish", n)
}

// recall leaves the level if the cache answers, and otherwise claims the board's entry.
// Each level has entries of its own, so the claim lasts until remember.
func (p *program) recall(n level) {
	p.Emit("VMOVQ X0, CX; VMOVQ X1, DX; MOVQ $0x9e3779b97f4a7c15, BX; IMULQ CX, BX; MOVQ $0xc2b2ae3d27d4eb4f, AX; IMULQ DX, AX; ADDQ AX, BX")
	p.Emit("SHRQ $(64-const_cacheBits), BX; IMUL3L $cacheEntry__size, BX, BX; ADDQ cache+40(FP), BX; ADDQ $(%d*cacheEntry__size<<const_cacheBits), BX", topLevel-int(n))
	p.Emit("MOVQ BX, %s; MOVQ %alpha, %s", n.at(savedEntry), n.at(savedQuestion))
	p.Emit("MOVQ Board_Own(BX), AX; XORQ CX, AX; MOVQ Board_Opp(BX), DI; XORQ DX, DI; ORQ DI, AX; JNZ claim%d", n)
	p.Emit("MOVLQSX cacheEntry_lower(BX), AX; CMPQ AX, %alpha; JGT recalled%d", n)
	p.Emit("MOVLQSX cacheEntry_upper(BX), AX; CMPQ AX, %alpha; JLE recalled%d; JMP start%[1]d", n)
	p.Emit("claim%d:; MOVQ CX, Board_Own(BX); MOVQ DX, Board_Opp(BX); MOVL $-64, cacheEntry_lower(BX); MOVL $64, cacheEntry_upper(BX)", n)
}

func (p *program) remember(n level) {
	p.Emit("MOVQ %s, BX; LEAQ cacheEntry_lower(BX), CX; ADDQ $cacheEntry_upper, BX; CMPQ AX, %s; CMOVQGT CX, BX; MOVL AX, (BX); recalled%d:",
		n.at(savedEntry), n.at(savedQuestion), n)
}

// stabilityCut leaves the level if the opponent's stable discs hold the score down to alpha.
// It looks only when the opponent has discs to spare.
func (p *program) stabilityCut(n level) {
	p.Emit("VMOVQ X1, AX; POPCNTQ AX, AX; LEAQ -64(%alpha)(AX*2), AX; CMPQ AX, $const_stabilitySurplus; JLT unstable%d", n)
	p.Emit("VPOR %own, %opp, Y2; VPXOR %ones, Y2, Y2; LEAQ ·axisSpread(SB), AX")
	for i, step := range []string{"%step", "%step2", "%step4"} {
		p.Emit("VPSLLVQ "+step+", Y2, Y3; VPSRLVQ "+step+", Y2, Y4; VPAND %d(AX), Y3, Y3; VPAND %d(AX), Y4, Y4; VPOR Y3, Y2, Y2; VPOR Y4, Y2, Y2", 64*i, 64*i+32)
	}
	// Y2 becomes the squares that could be flipped along each axis, and Y3 the stable discs.
	everyAxis := "VPERM2I128 $1, Y3, Y3, Y4; VPOR Y4, Y3, Y3; VPSHUFD $0x4e, Y3, Y4; VPOR Y4, Y3, Y3; VPANDN %opp, Y3, Y3"
	p.Emit("VPAND ·axisOpen(SB), Y2, Y2; VMOVDQA Y2, Y3; " + everyAxis)
	p.Emit("XORL BX, BX; grow%d:", n)
	for range 2 {
		p.Emit("VPSLLVQ %step, Y3, Y4; VPSRLVQ %step, Y3, Y3; VPOR Y4, Y3, Y3; VPANDN Y2, Y3, Y3; " + everyAxis)
	}
	p.Emit("VMOVQ X3, CX; POPCNTQ CX, CX; MOVL $64, AX; SUBQ CX, AX; SUBQ CX, AX; CMPQ AX, %alpha; JLE done%d", n)
	p.Emit("SUBL CX, BX; CMPL BX, $-1; MOVL CX, BX; JLT grow%d; unstable%[1]d:", n) // while the set grows apace
}

// pass hands the turn over and starts the level again, or ends the game after a second pass.
func (p *program) pass(n level) {
	p.Emit("pass%d:; CMPQ %s, $0; JNE over%[1]d; MOVQ $-1, %[2]s", n, n.at(savedSign))
	p.Emit("VMOVDQA %own, Y2; VMOVDQA %opp, %own; VMOVDQA Y2, %opp; NOTQ %alpha; DECQ %alpha")
	if n >= listedLevel {
		p.moves("Y0", "Y1", "R8", "R10")
	}
	p.Emit("JMP start%d", n)
	p.Emit(`over%d:; VMOVQ X0, AX; POPCNTQ AX, AX; LEAQ %d(AX)(AX*1), AX; LEAQ %[1]d(AX), BX; LEAQ -%[1]d(AX), CX
		TESTQ AX, AX; CMOVQGT BX, AX; CMOVQLT CX, AX; JMP done%[1]d`, n, n-64)
}

func (p *program) save(n level) {
	p.Emit("MOVQ %empty, %s; MOVQ %odd, %s; MOVQ %alpha, %s; MOVQ $%d, %s",
		n.at(savedEmpty), n.at(savedOdd), n.at(savedAlpha), noScore, n.at(savedBest))
}

// descend searches the child whose square is in CX and DI, and leaves the level at
// a cut-off. Otherwise it restores the level's registers, with its best score in AX.
func (p *program) descend(n level, listMoves bool) {
	p.Emit("BTRQ CX, %empty; XORQ squareInfo_quarter(DI), %odd; NOTQ %alpha; DECQ %alpha")
	if listMoves {
		p.moves("Y0", "Y1", "R8", "R10")
	}
	p.level(n - 1)
	p.Emit("NEGQ AX; MOVQ %s, %alpha; CMPQ AX, %alpha; JGT done%d", n.at(savedAlpha), n)
	p.Emit("CMPQ AX, %s; CMOVQLT %[1]s, AX; MOVQ AX, %[1]s; MOVQ %s, %empty; MOVQ %s, %odd", n.at(savedBest), n.at(savedEmpty), n.at(savedOdd))
}

// parityMoves tries the moves in quarters with an odd number of empty squares first.
func (p *program) parityMoves(n level) {
	listed := n >= listedLevel
	if listed {
		p.Emit("TESTQ %moves, %moves; JZ pass%d", n)
	} else {
		p.Emit("MOVQ %empty, %moves")
	}
	p.save(n)
	p.Emit("VMOVQ X0, %s; VMOVQ X1, %s", n.at(savedOwn), n.at(savedOpp))
	p.Emit("next%d:; MOVQ %moves, CX; ANDQ %odd, CX; CMOVQEQ %moves, CX; TZCNTQ CX, CX; BTRQ CX, %moves", n)
	p.locate("CX", "DI")
	p.flips("DI")
	if !listed {
		p.Emit("VPTEST X2, X2; JZ tried%d", n)
	}
	p.Emit("MOVQ %moves, %s", n.at(savedMoves))
	p.play("DI", "Y0", "Y1")
	p.descend(n, n > listedLevel)
	p.Emit("VPBROADCASTQ %s, %own; VPBROADCASTQ %s, %opp; MOVQ %s, %moves", n.at(savedOwn), n.at(savedOpp), n.at(savedMoves))
	p.Emit("tried%d:; TESTQ %moves, %moves; JNZ next%[1]d", n)
	if !listed {
		p.Emit("MOVQ %s, AX; CMPQ AX, $%d; JEQ pass%d", n.at(savedBest), noScore, n)
	}
}

// sortedMoves plays every move, then tries them from the lowest key up.
// A key is a cost times eight, plus the child's place. The cost is 16 for each reply, 8 more if
// that takes a corner, the square's own cost, and evenCost if its quarter has an even number of empties.
func (p *program) sortedMoves(n level) {
	p.Emit("TESTQ %moves, %moves; JZ pass%d", n)
	p.save(n)
	p.Emit("POPCNTQ %moves, AX; MOVQ AX, %s; VMOVDQA X10, X15", n.at(savedMoves))
	if p.wide {
		p.listLanes(n)
	} else {
		p.listEach(n)
	}
	p.Emit("next%d:; VPHMINPOSUW X15, X2; VMOVD X2, BX; VPBROADCASTW X2, X2; VPCMPEQW X2, X15, X2; VPOR X2, X15, X2; VMOVDQU X2, %s", n, n.at(savedKeys))
	p.Emit("ANDL $7, BX; VPBROADCASTQ %s, %own; VPBROADCASTQ %s, %opp; MOVQ %s, %moves; MOVQ %s, CX", n.child(0), n.child(1), n.child(2), n.child(3))
	p.locate("CX", "DI")
	p.descend(n, false)
	p.Emit("VMOVDQU %s, X15; DECQ %s; JNZ next%d", n.at(savedKeys), n.at(savedMoves), n)
}

// listEach saves the result of each move, and leaves their keys in X15.
func (p *program) listEach(n level) {
	p.Emit("XORL BX, BX; list%d:", n)
	p.nextChild()
	p.Emit("VMOVQ X6, %s; VMOVQ X7, %s; MOVQ AX, %s; MOVQ CX, %s", n.child(0), n.child(1), n.child(2), n.child(3))
	p.Emit("MOVQ $0x8100000000000081, DX; ANDQ AX, DX; POPCNTQ AX, AX; POPCNTQ DX, DX; LEAL (DX)(AX*2), AX; SHLL $3, AX")
	p.Emit("ADDL squareInfo_cost(DI), AX; LEAL const_evenCost(AX), DX; BTQ CX, %odd; CMOVLCC DX, AX")
	p.Emit("LEAL (BX)(AX*8), AX; VPSLLDQ $2, X15, X15; VPINSRW $0, AX, X15, X15; INCL BX; BLSRQ %moves, %moves; JNZ list%d", n)
}

// lastTwo scores both orders of the last two squares. That is cheaper
// than the mispredicted branches that skipping one would take. The score is exact,
// so the registers of %alpha and %moves are free.
func (p *program) lastTwo() {
	p.Emit("TZCNTQ %empty, CX; BLSRQ %empty, DX; TZCNTQ DX, DX")
	p.locate("CX", "DI")
	p.locate("DX", "R13")
	p.Emit("SHLL $const_lastShift, CX; SHLL $const_lastShift, DX; LEAQ ·lastFlips(SB), AX; ADDQ AX, CX; ADDQ AX, DX")
	p.lastOne("DI", "R13", "DX", "R14")
	p.lastOne("R13", "DI", "CX", "DX")
	p.Emit("CMPL R14, DX; CMOVLLT R14, DX; CMPL DX, $64; JGT pass2")
	p.Emit("INCQ %nodes; MOVL $64, AX; SUBQ DX, AX; SUBQ DX, AX")
}

// lastOne plays on one located square and then on the other, whose part of lastFlips is given.
// The result is the squares that the opponent ends with, or over 64 if the first move is illegal.
func (p *program) lastOne(first, second, table, result string) {
	p.flips(first)
	p.Emit("VPXOR Y2, %opp, Y3; VMOVQ X3, AX; POPCNTQ AX, R10; MOVL R10, AX; SHRL $5, AX")
	p.Emit("VPSHUFB squareInfo_gather(%s), Y3, Y3; VPAND squareInfo_lines(%[1]s), Y3, Y3; VPCMPEQB %zero, Y3, Y3; VPMOVMSKB Y3, R9", second)
	for axis := range 4 {
		p.Emit("MOVBLZX R9, BX; ADDW %d(%s)(BX*2), AX", 512*axis, table)
		if axis < 3 {
			p.Emit("SHRL $8, R9")
		}
	}
	p.Emit("LEAQ ·lastGain(SB), BX; MOVBLSX (BX)(AX*1), %s; ADDL R10, %[1]s", result)
	p.Emit("MOVL $65, AX; VMOVQ X2, BX; TESTQ BX, BX; CMOVLEQ AX, %s", result)
}
