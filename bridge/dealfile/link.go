package dealfile

import (
	"errors"
	"net/url"
	"regexp"
	"strings"

	"zenith/bridge"
)

var (
	// link matches an address of Bridge Base's handviewer, or any other that carries LIN, and gives its query.
	link = regexp.MustCompile(`(?im)(?:handviewer[\w.]*\?|^lin=|[?&]lin=)[^"\n]*`)
	// dealLine matches the start of a deal as PBN's Deal tag or the program dealer writes it.
	dealLine = regexp.MustCompile(`(?im)^[ \t]*[NESW](:[ \t]*|[ \t]+)(-[ \t]|[\w♠♥♦♣-]*\.[\w♠♥♦♣-]*\.)`)

	percentEscape = regexp.MustCompile(`(%[0-9a-fA-F]{2})+`)
	linkLIN       = regexp.MustCompile(`(?i)(?:^|[?&])lin=`)
	linkRemark    = regexp.MustCompile(`\{[^}]*\}`)
	linkContract  = regexp.MustCompile(`(?i)^-([1-7](?:NT|[SHDCN]))(X{0,2})([NESW])(X{0,2})$`)
	linkCalls     = regexp.MustCompile(`([^(]*)(?:\(([^)]*)\)?)?`)
	linkCard      = regexp.MustCompile(`(?i)[SHDC](10|\S)|\S+`)
)

// parseLines reads a text in which a line may be a link or a deal, and passes over the other lines.
func (r Reader) parseLines(name, text string) Contents {
	var contents Contents
	number := 0
	for line := range strings.Lines(text) {
		number++
		var part Contents
		if address := link.FindString(line); address != "" {
			part = r.parseLink(name, number, address)
		} else if dealLine.MatchString(line) {
			record, err := r.deal(bridge.ParseRecordDeal(line))
			record.Source = bridge.Source{File: name, Line: number}
			part.add(record, number, err)
		}
		contents.merge(part)
	}
	return contents
}

// unescape decodes percent escapes. People's links also hold bare percent signs, which stay.
func unescape(text string) string {
	return percentEscape.ReplaceAllStringFunc(text, func(escapes string) string {
		plain, _ := url.PathUnescape(escapes) // the pattern has checked them
		return plain
	})
}

func (r Reader) parseLink(name string, line int, address string) (contents Contents) {
	address = strings.ReplaceAll(strings.TrimRight(address, " \t>"), "&amp;", "&")
	if strings.Count(address, ")") > strings.Count(address, "(") { // the link stood in brackets
		address = address[:strings.LastIndexByte(address, ')')]
	}
	if at := linkLIN.FindStringIndex(address); at != nil {
		text := address[at[1]:]
		if !strings.Contains(text, "|") { // it is wholly encoded, so these signs mean what they do in a form
			text, _, _ = strings.Cut(text, "&")
			text = strings.ReplaceAll(text, "+", " ")
		}
		if text = unescape(text); !strings.Contains(text, "|") {
			text = unescape(text) // a link inside a link is encoded twice
		}
		if contents = r.parseLIN(name, line, strings.ReplaceAll(text, "\n", " ")); len(contents.Records)+len(contents.Skipped) == 0 {
			contents.skip(name, line, errors.New("the link's LIN has no deal (md)"))
		}
		return contents
	}
	_, query, _ := strings.Cut(address, "?")
	fields := map[string]string{}
	for field := range strings.SplitSeq(query, "&") {
		key, value, _ := strings.Cut(field, "=")
		fields[strings.ToLower(key)] = strings.TrimSpace(unescape(value))
	}
	record, err := r.linkRecord(fields, line)
	record.Source = bridge.Source{File: name, Line: line}
	contents.add(record, line, err)
	return contents
}

// linkRecord reads a link that has a field for each hand, by way of the LIN that says the same.
func (r Reader) linkRecord(fields map[string]string, line int) (bridge.Record, error) {
	if fields["n"]+fields["e"]+fields["s"]+fields["w"] == "" {
		return bridge.Record{}, errors.New("the link holds no cards; if it only refers to a deal on the web, open it and export the deal")
	}
	var pairs []linPair
	add := func(tag, value string) { pairs = append(pairs, linPair{tag, decode(value), line}) }
	dealer := "0"
	if fields["d"] != "" {
		seat, err := bridge.ParseSeat(fields["d"])
		if err != nil {
			return bridge.Record{}, err
		}
		dealer = string(rune('1' + seat.After(bridge.South)))
	}
	add("md", dealer+strings.Join([]string{fields["s"], fields["w"], fields["n"], fields["e"]}, ","))
	add("pn", strings.ReplaceAll(strings.Join([]string{fields["sn"], fields["wn"], fields["nn"], fields["en"]}, ","), "+", " "))
	add("sv", fields["v"])
	add("ah", fields["b"])
	file := linFile{Reader: r}
	switch auction := strings.Trim(linkRemark.ReplaceAllString(fields["a"], ""), "_? "); {
	case linkContract.MatchString(auction):
		parts := linkContract.FindStringSubmatch(auction)
		file.contract, _ = bridge.ParseContract(parts[1] + parts[2] + parts[4]) // too many doubles leave no contract
		file.contract.Declarer, _ = bridge.ParseSeat(parts[3])                  // the pattern has checked it
	case auction != "" && dealer == "0":
		return bridge.Record{}, errors.New("the link has an auction, but no dealer (d=)")
	default:
		for _, part := range linkCalls.FindAllStringSubmatch(auction, -1) {
			if add("mb", part[1]); part[2] != "" {
				add("an", part[2])
			}
		}
	}
	for _, card := range linkCard.FindAllString(linkRemark.ReplaceAllString(fields["p"], ""), -1) {
		add("pc", card)
	}
	add("mc", fields["c"])
	return file.record(pairs)
}
