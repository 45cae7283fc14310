package dealfile

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"zenith/bridge"
)

// pbnFile turns one file's games into records, carrying over the values that they leave out.
type pbnFile struct {
	Reader
	name     string
	previous map[string]string // each tag's last value, for "#"
	standing map[string]string // values set with "##"
	boards   map[string]game   // for each board, the last tags that described its cards
	line     int               // the line being read
}

func (r Reader) parsePBN(name, text string) Contents {
	var contents Contents
	file := pbnFile{Reader: r, name: name, previous: map[string]string{}, standing: map[string]string{}, boards: map[string]game{}}
	scanPBN(text, func(g game) {
		g = file.inherit(g)
		if g.find("Deal") == nil && g.find("Play") == nil && g.value("Contract") == "" {
			return // a heading or a table of scores
		}
		if record, err := file.record(g); err != nil {
			contents.skip(name, file.line, err)
		} else {
			contents.Records = append(contents.Records, record)
		}
	})
	return contents
}

// value returns a tag's value, or "" if it is missing or unknown. A mark of irregularity is dropped.
func (g game) value(name string) string {
	if tag := g.find(name); tag != nil && tag.value != "?" {
		return strings.TrimPrefix(strings.TrimSpace(tag.value), "^")
	}
	return ""
}

func (f *pbnFile) inherit(g game) game {
	for i := range g {
		tag := &g[i]
		if value, stands := strings.CutPrefix(tag.value, "##"); stands {
			if tag.value = value; len(f.standing) < maxTags {
				f.standing[tag.name] = value
			}
		} else if tag.value == "#" {
			tag.value = f.previous[tag.name]
		} else if _, stands := f.standing[tag.name]; stands {
			f.standing[tag.name] = tag.value
		}
		f.previous[tag.name] = tag.value
	}
	fill := func(tag pair) {
		if g.find(tag.name) == nil {
			g = append(g, pair{name: tag.name, value: tag.value, line: g[0].line})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(f.standing)) {
		fill(pair{name: name, value: f.standing[name]})
	}
	board := g.value("Board")
	if g.find("Deal") != nil {
		f.boards[board] = game{{name: "Deal", value: g.value("Deal")}, {name: "Dealer", value: g.value("Dealer")}, {name: "Vulnerable", value: g.value("Vulnerable")}}
		f.boards[""] = f.boards[board]
	} else if g.find("Contract") != nil || g.find("Auction") != nil || g.find("Play") != nil {
		for _, tag := range f.boards[board] {
			fill(tag)
		}
	}
	return g
}

// at returns a tag's value and blames its line for an error that follows.
func (f *pbnFile) at(g game, name string) string {
	if tag := g.find(name); tag != nil {
		f.line = tag.line
	}
	return g.value(name)
}

func (f *pbnFile) record(g game) (record bridge.Record, err error) {
	f.line = g[0].line
	record.Source, record.Tags = bridge.Source{File: f.name, Line: f.line}, make([]bridge.Tag, 0, len(g))
	for _, tag := range g {
		switch tag.name {
		case "Deal", "Declarer", "Contract", "Auction", "Play", "Result":
			if tag.damage != nil {
				f.line = tag.line
				return record, tag.damage
			}
		case "Note":
		default:
			if !strings.HasSuffix(tag.name, "Table") || tag.name == "Table" { // a table's rows are not kept
				record.Tags = append(record.Tags, bridge.Tag{Name: tag.name, Value: tag.value})
			}
		}
	}
	deal := f.at(g, "Deal")
	if deal == "" {
		return record, errors.New("the record has no deal")
	}
	if record.Deal, err = f.Deal(deal); err != nil {
		return record, err
	}
	if record.Auction, err = f.auction(g); err != nil {
		return record, err
	}
	if record.Contract, err = f.contract(g, record.Auction); err != nil {
		return record, err
	}
	record.Result = parseResult(g.value("Result"), record.Contract)
	return record, f.play(g, &record)
}

func (f *pbnFile) auction(g game) (auction bridge.Auction, err error) {
	tag := g.find("Auction")
	if tag == nil || len(tag.section) == 0 {
		return auction, nil
	}
	if auction.First, err = bridge.ParseSeat(cmp.Or(f.at(g, "Auction"), g.value("Dealer"))); err != nil {
		return auction, err
	}
	for _, w := range tag.section {
		text, number, _ := strings.Cut(w.text, "=")
		last := len(auction.Calls) - 1
		switch {
		case text == "*" || text == "+":
			return auction, nil
		case strings.EqualFold(text, "AP"):
			for !auction.Finished() {
				auction.Calls = append(auction.Calls, bridge.Call{Name: bridge.Pass})
			}
		case text == bridge.Unknown && last < 0: // a seat before the dealer
			auction.First = auction.First.Next(1)
		case text == "" || isAnnotation(text):
			if last >= 0 && text == "!" {
				auction.Calls[last].Alert = true
			}
		default:
			call, err := bridge.ParseCall(text)
			if err != nil && (auction.Finished() || w.afterBlank) {
				return auction, nil //nolint:nilerr // it is prose after the auction
			} else if err != nil {
				f.line = w.line
				return auction, err
			}
			auction.Calls = append(auction.Calls, call)
		}
		if n := len(auction.Calls); number != "" && n > 0 {
			auction.Calls[n-1].Note = cmp.Or(g.note(strings.TrimSuffix(number, "=")), auction.Calls[n-1].Note)
		}
	}
	return auction, nil
}

func isAnnotation(text string) bool { return strings.ContainsRune("!?$^=", rune(text[0])) }

func (g game) note(number string) string {
	for _, tag := range g {
		if text, found := strings.CutPrefix(tag.value, number+":"); found && tag.name == "Note" {
			return strings.TrimSpace(text)
		}
	}
	return ""
}

func (f *pbnFile) contract(g game, auction bridge.Auction) (contract bridge.Contract, err error) {
	var bid bridge.Contract
	if auction.Finished() {
		bid = auction.Contract()
	}
	switch text := strings.ToUpper(f.at(g, "Contract")); {
	case text == "":
		contract = bid
	case strings.HasPrefix("PASSED OUT", text) || text == "AP":
	default:
		if contract, err = bridge.ParseContract(text); err != nil {
			return contract, err
		}
	}
	switch {
	case contract.Level == 0:
		return bridge.Contract{}, nil
	case g.value("Declarer") != "":
		contract.Declarer, err = bridge.ParseSeat(f.at(g, "Declarer"))
	case bid.Level > 0:
		contract.Declarer = bid.Declarer
	case g.value("Play") != "":
		contract.Declarer, err = bridge.ParseSeat(f.at(g, "Play"))
		contract.Declarer = contract.Declarer.Next(-1)
	default:
		err = errors.New("the contract has no declarer")
	}
	return contract, err
}

// parseResult reads declarer's tricks from "9", or from a side's, as in "EW 4".
func parseResult(text string, contract bridge.Contract) int {
	fields := strings.Fields(text)
	var side string
	if len(fields) > 1 {
		side, fields = strings.ToUpper(fields[0]), fields[1:]
	}
	if len(fields) == 0 || contract.Level == 0 {
		return bridge.NoResult
	}
	tricks, err := strconv.ParseUint(fields[0], 10, 8)
	if err != nil || tricks > bridge.Tricks {
		return bridge.NoResult
	}
	if side != "" && !strings.Contains(side, contract.Declarer.Letter()) {
		return bridge.Tricks - int(tricks)
	}
	return int(tricks)
}

// play replays the Play section, whose columns are fixed by seat, up to the first card that it lacks.
func (f *pbnFile) play(g game, record *bridge.Record) error {
	tag := g.find("Play")
	if tag == nil {
		return nil
	}
	cells := slices.DeleteFunc(tag.section, func(w word) bool { return isAnnotation(w.text) })
	if end := slices.IndexFunc(cells, endsPlay); end >= 0 {
		cells = cells[:end]
	}
	if !slices.ContainsFunc(cells, func(w word) bool { return !isGap(w) }) {
		return nil
	}
	firstColumn, err := bridge.ParseSeat(f.at(g, "Play"))
	if err != nil {
		return fmt.Errorf("the Play tag: %w", err)
	}
	if record.Contract.Level == 0 {
		return errors.New("cards are played without a contract")
	}
	view := bridge.Start(record.Deal, record.Contract)
	for !view.Over() {
		at := 4*view.Finished() + view.Turn.After(firstColumn)
		if at >= len(cells) || isGap(cells[at]) {
			break
		}
		f.line = cells[at].line
		card, err := parsePlayed(cells[at].text)
		if err == nil {
			err = view.Play(card)
		}
		if err != nil {
			return err
		}
		record.Play = append(record.Play, card)
	}
	finish(record, view)
	return nil
}

func parsePlayed(text string) (bridge.Card, error) {
	if end := strings.IndexAny(text, "!?=*"); end > 0 {
		text = text[:end]
	}
	return bridge.ParseCard(text)
}

func isGap(w word) bool { return strings.Trim(w.text, "-+") == "" }

func endsPlay(w word) bool {
	if w.afterBlank && !isGap(w) {
		_, err := parsePlayed(w.text)
		return err != nil
	}
	return w.text[0] == '*'
}
