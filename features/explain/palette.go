package explain

import (
	"cmp"
	"slices"
	"strings"

	"zenith/theory/compile"
)

// inks gives each colour that a side may have its number, from the 256 that terminals share.
var inks = map[string]string{
	"black": "16", "white": "231", "red": "196", "yellow": "226", "blue": "39", "green": "46", "orange": "208", "purple": "135",
}

// The other colours of a board.
const (
	greenCloth  = "48;5;28"
	greyCloth   = "48;5;237"
	lightSquare = "48;5;180"
	darkSquare  = "48;5;130"
	markInk     = "226"
	emptyInk    = "245"
)

// coloursOf gives each role the colour that is declared for it or that it is named after. Unless both
// have one, the first to move is black and the other white.
func coloursOf(rules *compile.Rules, look Look) (colours [compile.Roles]string) {
	for role, name := range rules.Roles {
		colours[role] = strings.ToLower(cmp.Or(look.Text(Colour, name), name.Name))
	}
	if inks[colours[0]] == "" || inks[colours[1]] == "" {
		first := rules.Mover(rules.Start)
		colours[first], colours[1-first] = "black", "white"
	}
	return colours
}

// cloth returns the background of a cell, or of a piece that stands on none.
func (d *Diagram) cloth(cell int) string {
	switch {
	case d.look.Chequered && cell >= 0 && (cell%len(d.columns)+len(d.rows)-cell/len(d.columns))%2 == 1:
		return darkSquare // as the one at the bottom left is
	case d.look.Chequered:
		return lightSquare
	case slices.Contains(d.colours[:], "black"):
		return greenCloth
	}
	return greyCloth
}

// paint writes some text in an ink, on the cloth of a cell.
func (d *Diagram) paint(cell int, ink, text string) string {
	return Style{Colour: d.coloured}.paint(d.cloth(cell)+";38;5;"+ink, text)
}

// ink returns the ink of a role's pieces, or of nobody's.
func (d *Diagram) ink(owner int) string {
	if owner == nobody {
		return markInk
	}
	return inks[d.colours[owner]]
}
