package bidding

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"zenith/bridge"
)

// The patterns match a note in lower case. A count is "5", "5+", "4-" (at most four) or "15-17".
const (
	countPattern = `(max(?:imum)?\.? |at most |at least )?(\d\d?)(?:\+?\s*(?:-|to)\s*(\d\d?)\b|(\+|-| or more))?`
	suitPattern  = `(![shdc]|[♠♥♦♣]|spades?|hearts?|diamonds?|clubs?)`
)

var (
	notedLength   = regexp.MustCompile(`\b` + countPattern + `(?:[ -]?cards?)?(?: in)?\s*` + suitPattern)
	notedPoints   = regexp.MustCompile(`\b` + countPattern + `\s*(hcp|total p|points|pts)`)
	bareRange     = regexp.MustCompile(`(?:^|[\s(])()(\d\d?)(?:\+?-(\d\d)|(\+))(?:$|[\s),;.])`)
	notedStopper  = regexp.MustCompile(`(?:stop(?:per)?s?(?: in)? ` + suitPattern + `|` + suitPattern + ` stop)`)
	notedSupport  = regexp.MustCompile(`raise|support|\bfit\b|jacoby 2n|bergen|drury|inverted`)
	notedTransfer = regexp.MustCompile(`(?:transfer|xfer|texas)(?: to ` + suitPattern + `)?`)
	notedNegation = regexp.MustCompile(`\b(no|not|denies|asks?|asking)\b`)
	notedRelay    = regexp.MustCompile(`artificial|relay|waiting|\bask|cue|control|puppet|checkback|multi|lebensohl|(4th|fourth) suit|new minor|precision|could be short|may be short`)
	notedNatural  = regexp.MustCompile(`\bnat(ural)?\b|to play|weak|pre-?empt|forcing|invit`)
	suitSigns     = strings.NewReplacer("!", "", "♠", "s", "♥", "h", "♦", "d", "♣", "c", "–", "-")
)

func suitNamed(name string) bridge.Suit {
	return bridge.Suit(strings.IndexByte("shdc", suitSigns.Replace(name)[0]))
}

// spanOf reads the four groups of countPattern.
func spanOf(groups []string) span {
	prefix, suffix := groups[0], groups[3]
	first, _ := strconv.ParseFloat(groups[1], 64)
	second, err := strconv.ParseFloat(groups[2], 64)
	switch {
	case err == nil:
		return span{first, second}
	case suffix == "-" || prefix != "" && prefix != "at least ":
		return span{0, first}
	case suffix != "" || prefix != "":
		return span{first, unlimited}
	}
	return span{first, first}
}

// explained reads a call by its alert and its note, and as natural bidding where those are silent.
func (t *turn) explained(call bridge.Call) *meaning {
	m := t.meaning()
	note := strings.NewReplacer("–", "-", "-card", " card").Replace(strings.ToLower(call.Note))
	lengths := notedLength.FindAllStringSubmatch(note, -1)
	namesOwnSuit := slices.ContainsFunc(lengths, func(match []string) bool { return suitNamed(match[5]) == t.call.strain })
	if named := t.namedConvention(note); named != nil {
		m = named
	} else if unusual := call.Alert && !notedNatural.MatchString(note) || notedRelay.MatchString(note) ||
		len(lengths) > 0 && !namesOwnSuit && t.call.namesSuit(); unusual && m.convention <= takeout {
		m = means(artificial)
	}
	if m.convention == artificial && notedSupport.MatchString(note) && len(lengths) == 0 {
		if partners := t.ago(2); partners.namesSuit() {
			m.atLeast(3.5, partners.strain)
		}
	}

	for _, match := range lengths {
		if promised := spanOf(match[1:]); promised.least <= min(promised.most, bridge.Tricks) {
			m.lengths[suitNamed(match[5])], m.trust = promised, max(m.trust, 1.2)
		}
	}
	if t.call.isBid() && t.call.strain != bridge.NoTrump && m.convention == artificial && m.lengths[t.call.strain].least >= 4 {
		m.convention = natural
	}
	t.readPoints(m, notedLength.ReplaceAllString(note, ""))
	if notedNegation.MatchString(note) {
		return m
	}
	if match := notedStopper.FindStringSubmatch(note); match != nil {
		m.stopping(suitNamed(match[1] + match[2]))
	}
	if m.convention == artificial && strings.Contains(note, "balanced") && !strings.Contains(note, "unbalanced") {
		m.balanced()
	}
	return m
}

// readPoints puts the points that a note gives in place of the natural ones.
func (t *turn) readPoints(m *meaning, note string) {
	points, strength := anyCount, anyCount
	for _, match := range notedPoints.FindAllStringSubmatch(note, -1) {
		if promised := spanOf(match[1:]); match[5] == "total p" { // such counts add more for shape than strength does
			strength = span{promised.least - 1, promised.most + 1}
		} else {
			points = promised
		}
	}
	if match := bareRange.FindStringSubmatch(note); match != nil && points == anyCount && strength == anyCount {
		if promised := spanOf(match[1:]); promised.least > 7 || match[3] != "" { // "5+" alone is a length
			points = promised
		}
	}
	if (points != anyCount || strength != anyCount) && points.least <= min(points.most, MaxPoints) && strength.least <= strength.most {
		m.points, m.strength, m.trust = points, strength, max(m.trust, 0.8)
		if m.convention == artificial && t.call.isBid() && t.call.strain == bridge.NoTrump && !t.opening().isBid() {
			m.balanced().convention = strongNoTrump // an opening whose range was alerted
		}
	}
}

// namedConvention reads a call whose note names a well-known convention, or returns nil.
func (t *turn) namedConvention(note string) *meaning {
	has := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(note, word) })
	}
	suit, partners := t.call.strain, t.ago(2)
	switch moved := notedTransfer.FindStringSubmatch(note); {
	case !t.call.isBid() || notedNegation.MatchString(note) && !has("no trump"):
		return nil
	case moved != nil && partners.convention == transfer:
		return t.answerTransfer()
	case moved != nil && moved[1] != "":
		return means(transfer).atLeast(5, suitNamed(moved[1]))
	case moved != nil && (suit == bridge.Diamonds || suit == bridge.Hearts):
		return means(transfer).atLeast(5, suit-1)
	case has("splinter") && suit != bridge.NoTrump && partners.namesSuit():
		return splinter(suit, partners.strain)
	case has("michaels") && suit != bridge.NoTrump:
		return t.twoSuiter()
	case has("unusual"):
		return t.unusualNoTrump()
	case has("landy", "majors"):
		return means(artificial).atLeast(4, majors[:]...)
	case has("minors"):
		return means(artificial).atLeast(4.6, minors[:]...)
	case has("multi") && !t.opening().isBid():
		return means(artificial).withMajor(6).withPoints(5, 10).trusted(0.7)
	case has("blackwood", "rkc", "gerber") && t.call.level == 4:
		return means(aceAsking)
	case has("strong", "precision") && !t.opening().isBid() && suit == bridge.Clubs && t.call.level == 1:
		return means(artificial).withPoints(16, unlimited)
	case has("strong") && !t.opening().isBid() && t.call.level == 2 && suit < bridge.Clubs && !has("artificial"):
		return means(natural).withStrength(20, unlimited).atLeast(5, suit)
	}
	return nil
}
