package dealfile

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"zenith/bridge"
)

// skippedCall stands for the call of a player whose turn another took.
const skippedCall = "^S"

// suffixes are the annotations that stand for the glyphs $1 to $6.
var suffixes = []string{"!", "?", "!!", "??", "!?", "?!"}

// goodCall is the glyph of "!", which many programs write for an alert.
const goodCall = "$1"

func (f *pbnFile) auction(g game, record *bridge.Record) (err error) {
	tag, auction := g.find("Auction"), &record.Auction
	if tag == nil || len(tag.section) == 0 {
		return nil
	}
	if auction.First, err = bridge.ParseSeat(cmp.Or(f.at(g, "Auction"), g.value("Dealer"))); err != nil {
		return err
	}
	for _, w := range tag.section {
		last := len(auction.Calls) - 1
		switch {
		case w.text == "*" || w.text == "+":
			record.Unfinished = w.text == "+" && !auction.Finished()
			return nil
		case strings.EqualFold(w.text, "AP"):
			for !auction.Finished() {
				auction.Calls = append(auction.Calls, bridge.Call{Name: bridge.Pass})
			}
		case w.text == bridge.Unknown && last < 0: // a seat before the dealer
			auction.First = auction.First.Next(1)
		case w.text == bridge.Unknown && auction.Finished(): // it fills out the last row
		case strings.EqualFold(w.text, skippedCall):
			auction.Calls = append(auction.Calls, bridge.Call{Name: bridge.Unknown, Skipped: true})
		case isAnnotation(w.text):
			if last >= 0 {
				g.annotate(&auction.Calls[last], w.text)
			}
		default:
			call, err := bridge.ParseCall(w.text)
			if err != nil && (auction.Finished() || w.afterBlank) {
				return nil //nolint:nilerr // it is prose after the auction
			} else if err != nil {
				f.line = w.line
				return err
			}
			auction.Calls = append(auction.Calls, call)
		}
	}
	return nil
}

// annotate adds a note's reference, a suffix or a glyph to a call.
func (g game) annotate(call *bridge.Call, text string) {
	const maxGlyph = 255
	if text[0] == '=' {
		note := g.auctionNote(strings.Trim(text, "="))
		alert := alertNote.FindString(note)
		call.Alert, call.Note = call.Alert || alert != "", cmp.Or(note[len(alert):], call.Note)
		return
	}
	glyph := 1 + slices.Index(suffixes, text)
	if text[0] == '$' {
		glyph, _ = strconv.Atoi(text[1:]) // without a number it is no annotation, like $0
	}
	if glyph < 1 || glyph > maxGlyph {
		return
	}
	glyphs := append(strings.Fields(call.Glyphs), "$"+strconv.Itoa(glyph))
	slices.SortFunc(glyphs, func(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) })
	call.Glyphs, call.Alert = strings.Join(slices.Compact(glyphs), " "), call.Alert || glyphs[0] == goodCall
}

// auctionNote finds a note among the auction's. The play has notes of its own, which may have the same numbers.
func (g game) auctionNote(number string) string {
	note, inPlay := "", false
	for _, tag := range g {
		inPlay = tag.name == "Play" || inPlay && tag.name != "Auction"
		if text, found := strings.CutPrefix(strings.TrimSpace(tag.value), number+":"); found && tag.name == "Note" {
			if note = strings.TrimSpace(text); !inPlay {
				break
			}
		}
	}
	return note
}

// alertNote matches the start of a note that says that its call was alerted.
var alertNote = regexp.MustCompile(`(?i)^alert(ed)?([.:!]\s*|$)`)

// noteOf returns the note that PBN gives a call, since it has no other mark for an alert.
func noteOf(call bridge.Call) string {
	switch {
	case !call.Alert || slices.Contains(strings.Fields(call.Glyphs), goodCall):
		return call.Note
	case call.Note == "":
		return "Alert"
	}
	return "Alert: " + call.Note
}
