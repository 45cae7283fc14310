package ltu

// Block is a Ranking of examples of one phase, described by digits and by the codes of counts.
type Block struct {
	Phase  int
	Digits Digits
	Counts [][]uint16
	Values []float32
}

// Digits holds each digit's value in each of some examples. Two or four digits share a byte.
type Digits struct {
	width   int // in bits
	columns [][]uint8
}

// MaxRadix is the most values that a digit can have.
const MaxRadix = 16

// indexedAtOnce is how many examples the assembly indexes in one step, whether or not there are that many.
const indexedAtOnce = 64

// NewDigits returns some digits of a radix, which are zero in every example.
func NewDigits(radix, digits, examples int) Digits {
	d := Digits{width: 4}
	if radix <= 4 {
		d.width = 2
	}
	for range (digits*d.width + 7) / 8 {
		d.columns = append(d.columns, make([]uint8, examples+indexedAtOnce))
	}
	return d
}

// Set gives a digit its value in one example, and reports whether it was zero before.
func (d Digits) Set(digit, example, value int) bool {
	at, shift := &d.columns[digit*d.width/8][example], digit*d.width%8
	wasZero := *at>>shift&(1<<d.width-1) == 0
	*at |= uint8(value << shift)
	return wasZero
}

// Clear makes every digit zero again.
func (d Digits) Clear() {
	for _, column := range d.columns {
		clear(column)
	}
}

// Bytes returns the memory that the digits of one example take.
func (d Digits) Bytes() int { return len(d.columns) }

// digitSource says where one digit lies. The generated assembly knows its layout.
type digitSource struct {
	column []uint8
	shift  uint64
}

// stride is how many examples are handled at a time, so that their indexes stay in the cache.
const stride = 8192

// index writes the configuration that a copy reads in each of n examples.
func (b *Block) index(radix int, digits []int, first, n int, out *[stride]uint16) {
	var room [16]digitSource // the most significant first
	sources, width := room[:len(digits)], b.Digits.width
	for i, digit := range digits {
		sources[len(digits)-1-i] = digitSource{b.Digits.columns[digit*width/8][first : first+n], uint64(digit * width % 8)}
	}
	combine(sources, uint16(radix), 1<<width-1, out)
}

// portableCombine reads some digits as one number in each example.
func portableCombine(sources []digitSource, radix, mask uint16, out *[stride]uint16) {
	numbers := out[:len(sources[0].column)]
	clear(numbers)
	for _, source := range sources {
		for i, packed := range source.column[:len(numbers)] {
			numbers[i] = numbers[i]*radix + uint16(packed)>>(source.shift&7)&mask
		}
	}
}

// eachCopy visits the configurations that each copy of t reads in the examples from first to end,
// a stride at a time.
func (b *Block) eachCopy(t *Table, first, end int, visit func(first int, indexes []uint16)) {
	var indexes [stride]uint16
	for ; first < end; first += stride {
		n := min(stride, end-first)
		for _, digits := range t.Copies {
			b.index(t.Radix, digits, first, n, &indexes)
			visit(first, indexes[:n])
		}
	}
}

// gather adds to each sum the weight of its example's configuration.
func gather(sums, weights []float32, indexes []uint16) {
	sums = sums[:len(indexes)]
	for i, index := range indexes {
		sums[i] += weights[index]
	}
}

// scatter adds each example's number to the total of its configuration.
func scatter(totals, numbers []float32, indexes []uint16) {
	numbers = numbers[:len(indexes)]
	for i, index := range indexes {
		totals[index] += numbers[i]
	}
}
