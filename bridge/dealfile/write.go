package dealfile

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"zenith/bridge"
)

// WritePBN writes records in PBN's export format, as UTF-8.
func WritePBN(w io.Writer, records []bridge.Record) error {
	if _, err := io.WriteString(w, "% PBN 2.1\n% EXPORT\n%Content-type: text/x-pbn; charset=UTF-8\n"); err != nil {
		return err
	}
	for i := range records {
		var text pbnText
		if i > 0 {
			text.WriteByte('\n')
		}
		text.record(&records[i])
		if _, err := io.WriteString(w, text.String()); err != nil {
			return err
		}
	}
	return nil
}

type pbnText struct{ strings.Builder }

var escape = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", " ", "\r", " ", "\t", " ")

func (t *pbnText) tag(name, value string) {
	if value == "#" || strings.HasPrefix(value, "##") { // these would refer to other records
		value = " " + value
	}
	fmt.Fprintf(t, "[%s \"%s\"]\n", name, escape.Replace(value))
}

func (t *pbnText) record(r *bridge.Record) {
	own := map[string]string{"Deal": r.Deal.String()}
	if r.Contract.Level > 0 {
		own["Declarer"] = r.Contract.Declarer.Letter()
	}
	if r.Contract.Level > 0 || r.Auction.Finished() {
		own["Contract"] = r.Contract.String()
	}
	if r.Result != bridge.NoResult {
		own["Result"] = strconv.Itoa(r.Result)
	}
	mandatory := knownTags[:slices.Index(knownTags, "Auction")]
	for _, name := range mandatory {
		t.tag(name, cmp.Or(own[name], r.Tag(name), "?"))
	}
	for _, tag := range slices.SortedFunc(slices.Values(r.Tags), func(a, b bridge.Tag) int { return cmp.Compare(a.Name, b.Name) }) {
		if !slices.Contains(mandatory, tag.Name) {
			t.tag(tag.Name, tag.Value)
		}
	}
	if len(r.Auction.Calls) > 0 {
		t.auction(r.Auction)
	}
	if len(r.Play) > 0 {
		t.play(r)
	}
}

func (t *pbnText) auction(a bridge.Auction) {
	t.tag("Auction", a.First.Letter())
	var notes []string
	for round := range slices.Chunk(a.Calls, 4) {
		var words []string
		for _, call := range round {
			words = append(words, call.Name)
			if call.Note != "" {
				notes = append(notes, call.Note)
				words = append(words, fmt.Sprintf("=%d=", len(notes)))
			}
			if call.Alert {
				words = append(words, "!")
			}
		}
		fmt.Fprintln(t, strings.Join(words, " "))
	}
	if !a.Finished() {
		t.WriteString("*\n")
	}
	for i, note := range notes {
		t.tag("Note", fmt.Sprintf("%d:%s", i+1, note))
	}
}

func (t *pbnText) play(r *bridge.Record) {
	view, firstColumn := r.After(len(r.Play)), r.Contract.Declarer.Next(1)
	t.tag("Play", firstColumn.Letter())
	for trick := range slices.Chunk(view.Plays(), 4) {
		row := []string{"-", "-", "-", "-"}
		for _, play := range trick {
			row[play.Seat.After(firstColumn)] = play.Card.String()
		}
		fmt.Fprintln(t, strings.Join(row, " "))
	}
	if !view.Over() {
		t.WriteString("*\n")
	}
}
