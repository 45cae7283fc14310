package theory

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

func spellingLibrary() map[string][]way {
	asChar, asCode := func(r rune) Term { return Make(string(r)) }, func(r rune) Term { return Int(int(r)) }
	asAtom := func(text string) (Term, error) { return Make(text), nil }
	join := func(in []Term) (Term, error) {
		parts, err := spellings(append(in[1:len(in):len(in)], items(in[0])...)...)
		if err != nil {
			return Term{}, err
		}
		separators := len(in) - 1
		return Make(strings.Join(parts[separators:], strings.Join(parts[:separators], ""))), requireList(in[0])
	}
	return map[string][]way{
		"atom_concat": {
			computes("++?", func(in []Term) (Term, error) { return join([]Term{ListOf(in...)}) }),
			onText("??+", func(text string, yield yielder) {
				for i := range text + " " {
					yield(Make(text[:i]), Make(text[i:]))
				}
			}),
		},
		"atomic_list_concat": {computes("+?", join), computes("++?", join)},
		"atom_length":        {onText("+?", func(text string, yield yielder) { yield(Int(utf8.RuneCountInString(text))) })},
		"atom_chars":         {spells(asChar), reads(asAtom)},
		"atom_codes":         {spells(asCode), reads(asAtom)},
		"number_chars":       {reads(asNumber), spells(asChar)},
		"number_codes":       {reads(asNumber), spells(asCode)},
		"char_code": {
			computes("?+", func(in []Term) (Term, error) { return recode(in[0], Integer, asChar) }),
			computes("+?", func(in []Term) (Term, error) { return recode(in[0], Compound, asCode) }),
		},
		"atom_number": {onText("+?", func(text string, yield yielder) {
			if number, ok := readNumber(text); ok {
				yield(number)
			}
		})},
	}
}

// spellings returns the text of each of some atoms or numbers.
func spellings(terms ...Term) ([]string, error) {
	texts := make([]string, len(terms))
	for i, t := range terms {
		switch x, isNumber := t.Number(); {
		case t.IsAtom():
			texts[i] = t.Name
		case t.Kind == Float && x != 0 && (math.Abs(x) < 1e-4 || math.Abs(x) >= 1e15):
			digits, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', -1, 64), "e")
			if !strings.Contains(digits, ".") {
				digits += ".0"
			}
			texts[i] = digits + "e" + exponent[:1] + strings.TrimLeft(exponent[1:], "0")
		case isNumber:
			texts[i] = t.String()
		default:
			return nil, badValue("%.80s is neither an atom nor a number", t)
		}
	}
	return texts, nil
}

// onText is a way whose one input is an atom or a number.
func onText(mode string, f func(text string, yield yielder)) way {
	return way{mode, func(in []Term, yield yielder) error {
		texts, err := spellings(in[0])
		if err == nil {
			f(texts[0], yield)
		}
		return err
	}}
}

// spells is the way that lists the characters of its first argument.
func spells(item func(rune) Term) way {
	return onText("+?", func(text string, yield yielder) {
		var list []Term
		for _, r := range text {
			list = append(list, item(r))
		}
		yield(ListOf(list...))
	})
}

// reads is the way that makes its first argument from a list of characters or of their codes.
func reads(read func(text string) (Term, error)) way {
	return computes("?+", func(in []Term) (Term, error) {
		var text []rune
		for _, item := range in[0].Args {
			r, ok := character(item)
			if !ok {
				return Term{}, badValue("%.80s is not a character", item)
			}
			text = append(text, r)
		}
		if err := requireList(in[0]); err != nil {
			return Term{}, err
		}
		return read(string(text))
	})
}

// character reads an atom of one letter, or a code.
func character(t Term) (rune, bool) {
	if t.Kind == Integer {
		return rune(t.Int), t.Int == int64(rune(t.Int)) && utf8.ValidRune(rune(t.Int))
	}
	r, _ := utf8.DecodeRuneInString(t.Name)
	return r, t.IsAtom() && utf8.RuneCountInString(t.Name) == 1
}

func recode(t Term, from Kind, to func(rune) Term) (Term, error) {
	r, ok := character(t)
	if !ok || t.Kind != from {
		return Term{}, badValue("%.80s is not a character", t)
	}
	return to(r), nil
}

func asNumber(text string) (Term, error) {
	number, ok := readNumber(strings.TrimLeft(text, " \t\n"))
	if !ok {
		return Term{}, badValue("%.80q does not spell a number", text)
	}
	return number, nil
}

var (
	decimalNumber = regexp.MustCompile(`^[+-]?\d+(\.\d+)?([eE][+-]?\d+)?$`)
	radixNumber   = regexp.MustCompile(`^[+-]?0[xob][[:xdigit:]]+$`)
)

func readNumber(text string) (Term, bool) {
	base := 10
	if radixNumber.MatchString(text) {
		base = 0
	} else if decimalNumber.MatchString(text) && strings.ContainsAny(text, ".eE") {
		x, err := strconv.ParseFloat(text, 64)
		return Real(x), err == nil
	}
	n, err := strconv.ParseInt(text, base, 64)
	return Term{Kind: Integer, Int: n}, err == nil
}
