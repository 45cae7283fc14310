package theory

import (
	"fmt"
	"strings"
)

// Symmetries is a group of permutations of constants. The zero value holds only the identity.
type Symmetries struct {
	constants []Term
	images    map[uint64][]Term // by a constant's hash, what each symmetry makes of it
}

// Images is the predicate that lists a group in Prolog: symmetry_images(a, to(a, b, c)).
var Images = Predicate{"symmetry_images", 2}

// IsSupport reports whether p is one of the predicates that Symmetries.Prolog defines.
func IsSupport(p Predicate) bool {
	return p == Count || p == Symmetric || p == Images || p == Predicate{"symmetry_image", 3}
}

// Add records what each symmetry makes of a constant. The first symmetry is the identity.
func (s *Symmetries) Add(constant Term, images []Term) error {
	switch {
	case len(images) == 0 || !images[0].Equal(constant) || !AllOf(images...).IsGround():
		return fmt.Errorf("the images of %s must be constants, beginning with itself", constant)
	case s.images != nil && len(images) != s.Len():
		return fmt.Errorf("%s has %d images, and the constants before it have %d", constant, len(images), s.Len())
	case s.Moves(constant):
		return fmt.Errorf("the images of %s are given twice", constant)
	case s.images == nil:
		s.images = map[uint64][]Term{}
	}
	s.constants = append(s.constants, constant)
	s.images[constant.Hash()] = images
	return nil
}

// Len returns the number of symmetries, the identity included.
func (s Symmetries) Len() int {
	if len(s.constants) == 0 {
		return 1
	}
	return len(s.images[s.constants[0].Hash()])
}

// Moves reports whether any symmetry changes a constant.
func (s Symmetries) Moves(constant Term) bool { return s.images[constant.Hash()] != nil }

// Apply returns what the n-th symmetry makes of each of some constants.
func (s Symmetries) Apply(n int, constants []Term) []Term {
	result := make([]Term, len(constants))
	for i, constant := range constants {
		result[i] = constant
		if images := s.images[constant.Hash()]; images != nil {
			result[i] = images[n]
		}
	}
	return result
}

// Fixing returns the symmetries that leave a constant as it is.
func (s Symmetries) Fixing(constant Term) Symmetries {
	if !s.Moves(constant) {
		return s
	}
	fewer := Symmetries{constants: s.constants, images: map[uint64][]Term{}}
	for key, images := range s.images {
		for n, image := range images {
			if s.images[constant.Hash()][n].Equal(constant) {
				fewer.images[key] = append(fewer.images[key], image)
			}
		}
	}
	return fewer
}

// Prolog defines count/3 and symmetric/2 in standard Prolog.
func (s Symmetries) Prolog() string {
	var out strings.Builder
	fmt.Fprintf(&out, `count(Vars, Conditions, N) :-
    findall(Vars, Conditions, All), sort(All, Distinct), length(Distinct, N).

symmetric(Images, Examples) :-
    between(1, %d, N), maplist(symmetry_image(N), Examples, Images).

symmetry_image(N, Example, Image) :-
    (symmetry_images(Example, All) -> arg(N, All, Image) ; Image = Example).

:- dynamic(symmetry_images/2).
`, s.Len())
	for _, constant := range s.constants {
		fmt.Fprintf(&out, "%s.\n", Make(Images.Name, constant, Make("to", s.images[constant.Hash()]...)))
	}
	return out.String()
}
