package dealfile

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"zenith/bridge"
)

// linPair is a LIN tag and its value.
type linPair struct {
	tag, value string
	line       int
}

// linFile turns one file's boards into records.
type linFile struct {
	Reader
	name       string
	event      string
	scoring    string
	firstBoard int
	contract   bridge.Contract // of a link that gives it without an auction
	results    []string        // a vugraph's contracts, two a board
	players    []string        // South, West, North, East, and again for the closed room
	line       int             // the line being read
}

func (r Reader) parseLIN(name string, firstLine int, text string) Contents {
	var contents Contents
	file := linFile{Reader: r, name: name}
	var board []linPair
	var dealt bool
	endBoard := func() {
		if record, err := file.record(board); err != nil {
			contents.skip(name, file.line, err)
		} else {
			contents.Records = append(contents.Records, record)
		}
		board, dealt = board[:0], false
	}
	pairs := scanLIN(firstLine, text)
	for i, pair := range pairs {
		if dealt && startsBoard(pairs[i:]) {
			endBoard()
		}
		board, dealt = append(board, pair), dealt || pair.tag == "md"
	}
	if dealt {
		endBoard()
	}
	return contents
}

// startsBoard reports whether the pairs open with a heading that leads to a deal.
func startsBoard(pairs []linPair) bool {
	if tag := pairs[0].tag; tag != "pn" && tag != "vg" {
		return tag == "qx" || tag == "md"
	}
	for _, pair := range pairs[:min(len(pairs), 20)] {
		if pair.tag == "md" || pair.tag == "mb" || pair.tag == "pc" {
			return pair.tag == "md"
		}
	}
	return false
}

func scanLIN(line int, text string) (pairs []linPair) {
	for {
		before, rest, found := strings.Cut(text, "|")
		if !found {
			return pairs
		}
		line += strings.Count(before, "\n")
		tag := strings.TrimSpace(before[strings.LastIndexByte(strings.TrimRight(before, " \n"), '\n')+1:])
		if text = rest; len(tag) != 2 { // a stray bar in a remark: look for the next tag
			continue
		}
		value, rest, _ := strings.Cut(rest, "|")
		pairs = append(pairs, linPair{strings.ToLower(tag), decode(strings.TrimSpace(value)), line})
		line, text = line+strings.Count(value, "\n"), rest
	}
}

var (
	linCall          = regexp.MustCompile(`(?i)([1-7](NT|[SHDCN])|PASS|DBL|RDBL|XX|[PDRX])!?|\w+`)
	linResult        = regexp.MustCompile(`(?i)^([1-7][SHDCN])([NESW])(X*)`)
	linScoring       = map[string]string{"I": "IMP", "P": "MP", "B": "BAM"}
	digits           = regexp.MustCompile(`\d+`)
	linVulnerability = map[string]string{"n": "NS", "e": "EW", "b": "All", "o": "None", "0": "None", "-": "None"}
)

func (f *linFile) record(board []linPair) (bridge.Record, error) {
	record := bridge.Record{Result: bridge.NoResult}
	var cards []linPair
	var number, room, dealer, vulnerable string
	for _, pair := range board {
		f.line = pair.line
		var err error
		switch pair.tag {
		case "vg":
			fields := append(strings.Split(pair.value, ","), "", "", "")
			f.event = strings.TrimSpace(fields[0] + " " + fields[1])
			f.scoring = linScoring[strings.ToUpper(strings.TrimSpace(fields[2]))]
			f.firstBoard, _ = strconv.Atoi(fields[3])
		case "rs":
			f.results = strings.Split(pair.value, ",")
		case "pn":
			f.players = strings.Split(pair.value, ",")
		case "qx":
			number, room = digits.FindString(pair.value), "Open"
			if strings.HasPrefix(strings.ToLower(pair.value), "c") {
				room = "Closed"
			}
		case "ah":
			number = cmp.Or(digits.FindString(unescape(pair.value)), number)
		case "sv":
			vulnerable = linVulnerability[strings.ToLower(pair.value)]
		case "md":
			record.Source = bridge.Source{File: f.name, Line: pair.line}
			if err = f.addDeal(pair.value, &record); !strings.HasPrefix(pair.value, "0") {
				dealer = record.Auction.First.Letter()
			}
		case "mb":
			err = addCalls(pair.value, &record.Auction)
		case "an":
			if calls := record.Auction.Calls; len(calls) > 0 {
				calls[len(calls)-1].Note = pair.value
			}
		case "pc":
			cards = append(cards, pair)
		case "mc":
			record.Result = parseResult(pair.value, bridge.Contract{Level: 1})
		}
		if err != nil {
			return record, err
		}
	}
	record.Tags = f.tags(number, room, dealer, vulnerable)
	if record.Auction.Finished() {
		record.Contract = record.Auction.Contract()
	} else {
		record.Contract = cmp.Or(f.listedContract(number, room), f.contract)
	}
	if record.Contract.Level == 0 {
		record.Result = bridge.NoResult
	}
	return record, f.play(cards, &record)
}

func (f *linFile) addDeal(text string, record *bridge.Record) error {
	if text == "" || text[0] < '0' || text[0] > '4' {
		return errors.New("the deal does not start with its dealer, 1 to 4")
	}
	var hands [4]string
	for i, hand := range strings.Split(text[1:], ",") {
		if i < len(hands) {
			hands[bridge.South.Next(i)] = strings.TrimSpace(hand)
		}
	}
	dealt, err := f.deal(bridge.RecordOfHands(hands))
	record.Deal, record.Small = dealt.Deal, dealt.Small
	record.Auction.First = bridge.South.Next(max(int(text[0])-'1', 0))
	return err
}

// addCalls reads one call or, as old files have it, several run together.
func addCalls(text string, auction *bridge.Auction) error {
	for _, name := range linCall.FindAllString(text, -1) {
		call, err := bridge.ParseCall(name)
		if err != nil {
			return err
		}
		auction.Calls = append(auction.Calls, call)
	}
	return nil
}

func (f *linFile) tags(number, room, dealer, vulnerable string) []bridge.Tag {
	tags := []bridge.Tag{
		{Name: "Event", Value: f.event}, {Name: "Board", Value: number}, {Name: "Room", Value: room},
		{Name: "Dealer", Value: dealer}, {Name: "Vulnerable", Value: vulnerable}, {Name: "Scoring", Value: f.scoring},
	}
	players := f.players
	if room == "Closed" && len(players) >= 8 {
		players = players[4:]
	}
	for i, name := range players[:min(len(players), 4)] {
		tags = append(tags, bridge.Tag{Name: bridge.South.Next(i).String(), Value: strings.TrimSpace(name)})
	}
	return slices.DeleteFunc(tags, func(tag bridge.Tag) bool { return tag.Value == "" })
}

// listedContract returns the contract that a vugraph's list of results gives a board, if any.
func (f *linFile) listedContract(number, room string) (contract bridge.Contract) {
	board, err := strconv.Atoi(number)
	at := 2 * (board - f.firstBoard)
	if room == "Closed" {
		at++
	}
	if err != nil || at < 0 || at >= len(f.results) {
		return contract
	}
	if match := linResult.FindStringSubmatch(f.results[at]); match != nil { // so both parts parse
		contract, _ = bridge.ParseContract(match[1] + match[3])
		contract.Declarer, _ = bridge.ParseSeat(match[2])
	}
	return contract
}

func (f *linFile) play(cards []linPair, record *bridge.Record) error {
	view := bridge.Start(record.Deal, record.Contract)
	for _, pair := range cards {
		f.line = pair.line
		if record.Contract.Level == 0 {
			return fmt.Errorf("%.20s is played without a contract", pair.value)
		}
		if err := record.PlayWritten(view, pair.value); err != nil {
			return err
		}
	}
	finish(record, view)
	return nil
}
