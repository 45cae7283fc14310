package features

import (
	"context"
	"slices"
	"strings"

	"zenith/internal/harness"
	"zenith/theory"
)

// partBytes is about how much of a file one thread parses at a time.
const partBytes = 128 << 10

// parseInParts is theory.Parse on every core. It cuts the text at blank lines. A cut inside a clause,
// a comment or a quotation leaves a part that does not parse, and then the whole decides.
func parseInParts(file, text string) ([]theory.Sentence, error) {
	var parts []string
	linesBefore := []int{0}
	for rest := text; rest != ""; {
		end := len(rest)
		if blank := strings.Index(rest[min(partBytes, end):], "\n\n"); blank >= 0 {
			end = partBytes + blank + 1
		}
		linesBefore = append(linesBefore, linesBefore[len(parts)]+strings.Count(rest[:end], "\n"))
		parts, rest = append(parts, rest[:end]), rest[end:]
	}
	parsed, err := harness.Map(context.Background(), len(parts), 0, func(i int) ([]theory.Sentence, error) {
		sentences, err := theory.Parse(file, parts[i])
		for k := range sentences {
			sentences[k].Place.Line += linesBefore[i]
		}
		return sentences, err
	})
	if err != nil {
		return theory.Parse(file, text)
	}
	return slices.Concat(parsed...), nil
}
