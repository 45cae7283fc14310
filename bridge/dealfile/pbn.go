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
		g = file.inherit(file.withoutRepeats(g, &contents))
		if g.find("Deal") == nil && g.find("Play") == nil && g.find("Auction") == nil && g.value("Contract") == "" {
			return // a heading or a table of scores
		}
		record, err := file.record(g)
		contents.add(record, file.line, err)
	})
	return contents
}

// withoutRepeats keeps the first of each tag, as the standard says, and reports a deal that is lost thereby.
func (f *pbnFile) withoutRepeats(g game, contents *Contents) game {
	kept := g[:0]
	for _, tag := range g {
		if first := kept.find(tag.name); first == nil || tag.name == "Note" {
			kept = append(kept, tag)
		} else if tag.name == "Deal" && tag.value != first.value {
			contents.skip(f.name, tag.line, errors.New("the game has a deal already; a blank line must come between games"))
		}
	}
	return kept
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
	} else if board != "" && (g.find("Contract") != nil || g.find("Auction") != nil || g.find("Play") != nil) {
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
				record.Tags = append(record.Tags, bridge.Tag{Name: tag.name, Value: exportValue(tag)})
			}
		}
	}
	if f.at(g, "Deal") == "" {
		return record, errors.New("the record has no deal; a blank line begins a new record")
	}
	dealt, err := f.Deal(g.value("Deal"))
	if err != nil {
		return record, err
	}
	record.Deal, record.Small = dealt.Deal, dealt.Small
	if err = f.auction(g, &record); err != nil {
		return record, err
	}
	if record.Contract, err = f.contract(g, record.Auction); err != nil {
		return record, err
	}
	record.PassedOut = record.Contract.Level == 0 && g.value("Contract") != "" && !record.Auction.Finished()
	record.Result = parseResult(g.value("Result"), record.Contract)
	return record, f.play(g, &record)
}

var vulnerabilities = map[string]string{"none": "None", "love": "None", "-": "None", "ns": "NS", "ew": "EW", "all": "All", "both": "All"}

// exportValue returns the spelling that the export format gives a tag's value.
func exportValue(tag pair) string {
	switch value := strings.TrimSpace(tag.value); tag.name {
	case "Vulnerable":
		return cmp.Or(vulnerabilities[strings.ToLower(value)], vulnerabilities[strings.ToLower(strings.ReplaceAll(value, "-", ""))], value)
	case "Dealer":
		if seat, err := bridge.ParseSeat(value); err == nil {
			return seat.Letter()
		}
	}
	return tag.value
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
	if side != "" && side != "NS" && side != "EW" {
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
	cells, ended := playCells(tag.section)
	record.Unfinished = record.Unfinished || slices.ContainsFunc(cells, func(c cell) bool { return c.text == "+" })
	if record.Unfinished {
		record.Result = bridge.NoResult
	}
	if !slices.ContainsFunc(cells, func(c cell) bool { return !isGap(c.word) }) {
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
		row := cells[min(len(cells), 4*view.Finished()):min(len(cells), 4*view.Finished()+4)]
		column := view.Turn.After(firstColumn)
		if leader := slices.IndexFunc(row, func(c cell) bool { return c.leads }); len(view.Trick()) == 0 && leader >= 0 && leader != column {
			f.line = row[leader].line
			return fmt.Errorf("trick %d: %v leads out of turn", view.Finished()+1, firstColumn.Next(leader))
		}
		if column >= len(row) || isGap(row[column].word) {
			break
		}
		f.line = row[column].line
		if err := record.PlayWritten(view, row[column].text); err != nil {
			return err
		}
	}
	// Play that stops with no star has not ended, but many files leave the star out before a final result.
	if !ended && len(record.Play) > 0 && record.Result == view.Won {
		record.Unfinished, record.Result = true, bridge.NoResult
	}
	record.Unfinished = record.Unfinished && !view.Over()
	finish(record, view)
	return nil
}

// cell is a place for a card in the Play section.
type cell struct {
	word
	leads bool // it is marked as a lead out of turn
}

// playCells returns the cells of a Play section, and whether a star ends it.
func playCells(section []word) (cells []cell, ended bool) {
	cells = make([]cell, 0, len(section))
	leads := false
	for _, w := range section {
		if w.text == "*" {
			return cells, true
		}
		if isAnnotation(w.text) {
			leads = leads || strings.EqualFold(w.text, "^L")
			continue
		}
		if w.afterBlank && !isGap(w) {
			if _, err := bridge.ParseCard(w.text); err != nil {
				break // it is prose after the game
			}
		}
		cells, leads = append(cells, cell{w, leads}), false
	}
	return cells, false
}

func isAnnotation(text string) bool { return strings.IndexByte("!?$^=", text[0]) >= 0 }

func isGap(w word) bool { return strings.Trim(w.text, "-+") == "" }
