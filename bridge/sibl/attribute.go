// Package sibl is sequential instance-based learning, from Shih's thesis (2000). It predicts the
// action in a state from that state and the few before it, and knows nothing of any one game.
//
// A Corpus holds episodes. Train builds one IB4 memory for each length of context, and a Learner
// combines their candidates: by Vote, by the sequential similarity metrics of SSM, or by Forward
// matching. TrainTrees is the same idea with decision trees.
package sibl

import (
	"math"
	"slices"
	"strings"
)

// Kind is how an attribute's values are compared.
type Kind int

// The kinds of attribute.
const (
	Numeric  Kind = iota // by their distance, as a share of the attribute's Span
	Discrete             // equal or not
	String               // by the 3-grams that they share
)

// Attribute is one part of a state's description.
type Attribute struct {
	Name string
	Kind Kind
	Span float64 // for Numeric: the greatest value less the least
	// CurrentOnly is set for an attribute that a context keeps only of its current state.
	CurrentOnly bool
}

// Value is an attribute's value: Number if it is Numeric, and else Text.
type Value struct {
	Number float64
	Text   string
}

// State is a value for each attribute.
type State []Value

// Difference returns how far apart two values are, from 0 to 1.
func (a Attribute) Difference(x, y Value) float64 {
	switch {
	case x == y:
		return 0
	case a.Kind == Numeric:
		return min(math.Abs(x.Number-y.Number)/a.Span, 1)
	case a.Kind == String:
		return gramDifference(x.Text, y.Text)
	}
	return 1
}

// gramSize is the n of the n-grams by which strings are compared.
const gramSize = 3

// grams returns a string's n-grams, padded at both ends so that every letter starts and ends one.
func grams(text string) []string {
	padding := strings.Repeat("\x00", gramSize-1)
	padded := padding + text + padding
	list := make([]string, len(text)+gramSize-1)
	for i := range list {
		list[i] = padded[i : i+gramSize]
	}
	return list
}

// gramDifference is the share of the longer string's n-grams that the other lacks.
func gramDifference(x, y string) float64 {
	xs, ys := grams(x), grams(y)
	shared := 0
	for _, gram := range xs {
		if at := slices.Index(ys, gram); at >= 0 {
			ys[at] = "" // each is matched once
			shared++
		}
	}
	return 1 - float64(shared)/float64(max(len(xs), len(ys)))
}
