package dealfile

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"zenith/bridge"
	"zenith/internal/harness"
)

// Limits of the export format.
const (
	maxLineLength = 255 // with the line's end
	maxNotes      = 32
)

// WritePBN writes records in PBN's export format, as UTF-8. That format has no x for a small card,
// so a file that needs one does not claim it.
func WritePBN(w io.Writer, records []bridge.Record) error {
	var text pbnText
	text.line("% PBN 2.1")
	if !slices.ContainsFunc(records, func(r bridge.Record) bool { return r.Small != 0 }) {
		text.line("% EXPORT")
	}
	text.line("%Content-type: text/x-pbn; charset=UTF-8")
	for i := range records {
		if i > 0 {
			text.line("")
		}
		text.record(&records[i])
		if _, err := text.WriteTo(w); err != nil {
			return err
		}
	}
	_, err := text.WriteTo(w)
	return err
}

type pbnText struct{ bytes.Buffer }

func (t *pbnText) line(text string) {
	t.WriteString(text)
	t.WriteString("\r\n")
}

var quote = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func (t *pbnText) tag(name, value string) {
	if value == "#" || strings.HasPrefix(value, "##") { // these would refer to other records
		value = " " + value
	}
	value = quote.Replace(harness.Printable(value))
	if room := max(0, maxLineLength-len(name)-len("[ \"\"]\r\n")); utf8.RuneCountInString(value) > room {
		value = strings.TrimRight(string([]rune(value)[:room]), `\`)
	}
	t.line("[" + name + ` "` + value + `"]`)
}

func (t *pbnText) record(r *bridge.Record) {
	view := r.After(len(r.Play))
	own := ownTags(r, view)
	mandatory := knownTags[:slices.Index(knownTags, "Auction")]
	for _, name := range mandatory {
		value, known := own[name]
		if !known {
			value = cmp.Or(r.Tag(name), "?")
		}
		t.tag(name, value)
	}
	for _, tag := range slices.SortedFunc(slices.Values(r.Tags), func(a, b bridge.Tag) int { return cmp.Compare(a.Name, b.Name) }) {
		if !slices.Contains(mandatory, tag.Name) {
			t.tag(tag.Name, tag.Value)
		}
	}
	if len(r.Auction.Calls) > 0 {
		t.auction(r)
	}
	if len(r.Play) > 0 || r.Unfinished && r.Contract.Level > 0 {
		t.play(r, view)
	}
}

// ownTags returns the values of the tags that a record's fields decide.
func ownTags(r *bridge.Record, view *bridge.View) map[string]string {
	own := map[string]string{}
	dealer, _ := bridge.ParseSeat(r.Tag("Dealer")) // North, if it is not known
	if len(r.Auction.Calls) > 0 {
		dealer = r.Auction.First
		own["Dealer"] = dealer.Letter()
	}
	own["Deal"] = dealFrom(dealer, r)
	switch {
	case r.Contract.Level > 0:
		own["Declarer"], own["Contract"] = r.Contract.Declarer.Letter(), r.Contract.String()
	case r.Auction.Finished() && r.Auction.Contract().Level == 0, r.PassedOut:
		own["Declarer"], own["Contract"], own["Result"] = "", bridge.Pass, ""
		return own
	}
	switch {
	case r.Unfinished && r.Contract.Level > 0:
		own["Result"] = strconv.Itoa(view.Won)
	case r.Result != bridge.NoResult && view.Over() && r.Result != view.Won:
		own["Result"] = "^" + strconv.Itoa(r.Result)
	case r.Result != bridge.NoResult:
		own["Result"] = strconv.Itoa(r.Result)
	}
	return own
}

// dealFrom writes the hands clockwise from a seat.
func dealFrom(first bridge.Seat, r *bridge.Record) string {
	hands := []string{"-", "-", "-", "-"}
	for i := range hands {
		hand := r.Deal[first.Next(i)]
		if hand == 0 {
			continue
		}
		var holdings []string
		for _, suit := range bridge.Suits {
			holdings = append(holdings, (hand&^r.Small).Ranks(suit)+strings.Repeat("x", (hand&r.Small).In(suit).Len()))
		}
		hands[i] = strings.Join(holdings, ".")
	}
	return first.Letter() + ":" + strings.Join(hands, " ")
}

func (t *pbnText) auction(r *bridge.Record) {
	t.tag("Auction", r.Auction.First.Letter())
	var notes, words []string
	highest := 0
	for _, call := range r.Auction.Calls {
		word := call.Name
		if call.Skipped {
			word = skippedCall
		}
		if bid, err := bridge.ParseContract(call.Name); err == nil {
			height := len(bridge.Strains)*bid.Level + bid.Strain.Rank()
			if height <= highest {
				word = "^I " + word
			}
			highest = height
		}
		if note := noteOf(call); note != "" {
			if !slices.Contains(notes, note) && len(notes) < maxNotes {
				notes = append(notes, note)
			}
			if index := slices.Index(notes, note); index >= 0 {
				word += fmt.Sprintf(" =%d=", index+1)
			}
		}
		words = append(words, strings.TrimSpace(word+" "+call.Glyphs))
	}
	continues := !r.Auction.Finished() && r.Unfinished && r.Contract.Level == 0
	if continues {
		words = append(words, "+")
	}
	for round := range slices.Chunk(words, 4) {
		t.line(strings.Join(round, " "))
	}
	if !r.Auction.Finished() && !continues {
		t.line("*")
	}
	for i, note := range notes {
		t.tag("Note", fmt.Sprintf("%d:%s", i+1, note))
	}
}

func (t *pbnText) play(r *bridge.Record, view *bridge.View) {
	firstColumn := r.Contract.Declarer.Next(1)
	t.tag("Play", firstColumn.Letter())
	var cells []string
	put := func(number int, seat bridge.Seat, text string) {
		if number%4 == 0 {
			cells = append(cells, "-", "-", "-", "-")
		}
		cells[number&^3+seat.After(firstColumn)] = text
	}
	for i, play := range view.Plays() {
		if r.Small.Has(play.Card) {
			put(i, play.Seat, play.Card.Suit().String()+"x")
		} else {
			put(i, play.Seat, play.Card.String())
		}
	}
	if r.Unfinished && !view.Over() {
		put(len(r.Play), view.Turn, "+")
	}
	for row := range slices.Chunk(cells, 4) {
		t.line(strings.Join(row, " "))
	}
	if !r.Unfinished && !view.Over() {
		t.line("*")
	}
}
