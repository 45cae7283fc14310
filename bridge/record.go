package bridge

import (
	"fmt"
	"iter"
	"slices"
)

// Source is the place in a file where a record starts.
type Source struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

func (s Source) String() string { return fmt.Sprintf("%s:%d", s.File, s.Line) }

// Tag is a named fact about a record, such as its Event, Board or a player.
type Tag struct{ Name, Value string }

// NoResult is the Result of a record that gives none.
const NoResult = -1

// Record is one deal as it was bid and played at one table.
type Record struct {
	Source   Source
	Tags     []Tag // whatever the other fields do not hold, under its PBN name
	Deal     Deal
	Auction  Auction
	Contract Contract
	Play     []Card // legal, and in the order played; it may stop early
	Result   int    // declarer's tricks, or NoResult

	Small      Cards // those that were written as x, so that their ranks are made up
	PassedOut  bool  // the record says so without an auction
	Unfinished bool  // the auction or the play is to go on, so there is no result yet
}

// Tag returns a tag's value, or "" if the record lacks it.
func (r *Record) Tag(name string) string {
	for _, tag := range r.Tags {
		if tag.Name == name {
			return tag.Value
		}
	}
	return ""
}

// SetTag gives a tag a value.
func (r *Record) SetTag(name, value string) {
	r.Tags = append(slices.DeleteFunc(slices.Clone(r.Tags), func(tag Tag) bool { return tag.Name == name }), Tag{name, value})
}

// Turns yields the position before each card of the play, with all hands open, and that card.
// The position is reused from one turn to the next.
func (r *Record) Turns() iter.Seq2[*View, Card] {
	return func(yield func(*View, Card) bool) {
		view := Start(r.Deal, r.Contract)
		for _, card := range r.Play {
			if !yield(view, card) {
				return
			}
			view.MustPlay(card)
		}
	}
}

// After returns the position after the first cards of the play, with all hands open.
func (r *Record) After(cards int) *View {
	view := Start(r.Deal, r.Contract)
	for _, card := range r.Play[:cards] {
		view.MustPlay(card)
	}
	return view
}

// SetContract changes the contract, and drops the auction, play and result if they no longer fit.
func (r *Record) SetContract(contract Contract) {
	if contract.Strain != r.Contract.Strain || contract.Declarer != r.Contract.Declarer {
		r.Play, r.Result, r.Unfinished = nil, NoResult, false
	}
	if contract != r.Contract {
		r.Contract, r.Auction = contract, Auction{}
	}
}

// Replayed returns the record as played again by others, without the first table's names and scores.
func (r *Record) Replayed(players [4]string) Record {
	replayed := *r
	replayed.Tags, replayed.Unfinished = nil, false
	for _, name := range []string{"Board", "Dealer", "Vulnerable"} {
		replayed.Tags = append(replayed.Tags, Tag{name, r.Tag(name)})
	}
	if scoring := r.Tag("Scoring"); scoring != "" {
		replayed.Tags = append(replayed.Tags, Tag{"Scoring", scoring})
	}
	for _, seat := range Seats {
		replayed.Tags = append(replayed.Tags, Tag{seat.String(), players[seat]})
	}
	return replayed
}
