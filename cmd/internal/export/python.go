package export

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"io"
	"slices"
	"strconv"

	"zenith/features"
	"zenith/theory/compile"
)

// Python's integers have no width, so each word is cut to 64 bits where it is named or counted.
var pythonDialect = &dialect{
	word: "%s = (%s) & _WORD", index: "%s = %s", score: "%s = %s",
	not: "~", rotate: "(%[1]s << %[2]d | %[1]s >> 64 - %[2]d)", count: "_ones((%s) & _WORD)", constant: "%#x",
	byteOf: "(%s & 255)", fieldOf: "(%s & 65535)", widen: "%s", wholeScores: true,
}

// pythonSource is what the template for Python is filled with. Each array is lines of text.
type pythonSource struct {
	*source
	Bits            []pythonFact
	StepsData       []string
	Weights, Scores [][]string // by phase
}

type pythonFact struct {
	Literal string
	Bit     int
}

// Python writes a model as one module that needs only the standard library.
func Python(w io.Writer, m *features.Model) error {
	common, s, err := newSource(m, pythonDialect)
	if err != nil {
		return err
	}
	src := pythonSource{source: common, Bits: pythonFacts(m.Rules.Facts), StepsData: packed(s.allSteps())}
	for phase := range s.wide {
		src.Weights, src.Scores = append(src.Weights, packed(s.narrow[phase])), append(src.Scores, packed(s.wide[phase]))
	}
	return templates.ExecuteTemplate(w, "python.tmpl", src)
}

func pythonFacts(facts []compile.Fact) []pythonFact {
	list := make([]pythonFact, len(facts))
	for i, fact := range facts {
		list[i] = pythonFact{strconv.QuoteToASCII(fact.Term.String()), fact.Bit} // Go's escapes are Python's too
	}
	return list
}

// packingLevel is several times as quick on weights as the default level, for 1% more bytes.
const packingLevel = 4

// packed writes some numbers as little-endian bytes, deflated, in lines of base 64.
func packed[T int16 | int32 | uint64](numbers []T) []string {
	var deflated bytes.Buffer
	packer, _ := zlib.NewWriterLevel(&deflated, packingLevel) // the level is a valid one
	_ = binary.Write(packer, binary.LittleEndian, numbers)    // writing to memory cannot fail
	_ = packer.Close()
	var lines []string
	for line := range slices.Chunk(base64.StdEncoding.AppendEncode(nil, deflated.Bytes()), lineBytes) {
		lines = append(lines, string(line))
	}
	return lines
}
