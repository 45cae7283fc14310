package dealfile

import (
	"fmt"
	"strings"
	"testing"

	"zenith/bridge"
)

const (
	someDeal    = "N:K74.A82.Q953.J62 QJ9.QT5.T84.Q987 A83.K64.AKJ2.AT4 T652.J973.76.K53"
	someDealTag = `[Deal "` + someDeal + "\"]\n"
	threeNT     = "[Contract \"3NT\"]\n[Declarer \"S\"]\n"
)

func written(t *testing.T, records []bridge.Record) string {
	t.Helper()
	var text strings.Builder
	if err := WritePBN(&text, records); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestExportFormat(t *testing.T) {
	for text, want := range map[string]string{
		"[Dealer \"e\"]\n[Vulnerable \"Both\"]\n" + someDealTag + "[Auction \"N\"]\n- 1S! Pass 2S $25 =1= ?! AP\n[Note \"1:weak\"]": `[Dealer "E"]
[Vulnerable "All"]
[Deal "E:QJ9.QT5.T84.Q987 A83.K64.AKJ2.AT4 T652.J973.76.K53 K74.A82.Q953.J62"]
[Scoring "?"]
[Declarer "E"]
[Contract "2S"]
[Result "?"]
[Auction "E"]
1S $1 Pass 2S =1= $6 $25 Pass
Pass Pass
[Note "1:weak"]
`,
		"[Vulnerable \"love\"]\n" + someDealTag + "[Auction \"N\"]\nAP":               "[Vulnerable \"None\"]\n" + someDealTag + "[Scoring \"?\"]\n[Declarer \"\"]\n[Contract \"Pass\"]\n[Result \"\"]\n",
		someDealTag + `[Contract "Pass"]`:                                             "[Declarer \"\"]\n[Contract \"Pass\"]\n[Result \"\"]\n",
		someDealTag + "[Auction \"W\"]\n^S 1D ^I 1C 3NT AP":                           "[Declarer \"S\"]\n[Contract \"3NT\"]\n[Result \"?\"]\n[Auction \"W\"]\n^S 1D ^I 1C 3NT\n",
		someDealTag + "[Auction \"N\"]\n1D +":                                         "[Auction \"N\"]\n1D +\n",
		someDealTag + threeNT + "[Result \"1\"]\n[Play \"W\"]\nH3 H2 HQ HK\n- + - -":  "[Result \"1\"]\n[Play \"W\"]\nH3 H2 HQ HK\n- - - +\n",
		someDealTag + threeNT + "[Result \"1\"]\n[Play \"W\"]\nH3 H2 HQ HK\n":         "H3 H2 HQ HK\n- - - +\n",
		someDealTag + threeNT + "[Result \"1\"]\n[Play \"W\"]\nH3 H2 HQ HK\n*":        "H3 H2 HQ HK\n*\n",
		someDealTag + "[Event \"" + strings.Repeat("x", 300) + "\"]":                  "[Event \"" + strings.Repeat("x", 243) + "\"]\n",
		"n K74.A82.Q953.J62 e QJ9.QT5.T84.Q987 s A83.K64.AKJ2.AT4 w T652.J973.76.K53": someDealTag,
		"N:.AKQJT98.765432.. AKQJT98..AKQ.432 765432.765..AKQJ .432.JT98.T98765":      `"N:.AKQJT98.765432. AKQJT98.`,
		"N:..AKQJT98.765432. AKQJT98..AKQ.432 765432.765..AKQJ .432.JT98.T98765":      `"N:.AKQJT98.765432. AKQJT98.`,
		viewer + "n=SK74HA82DQ953CJ62&e=SQJ9HQT5DT84CQ987&s=SA83HK64DAKJ2CAT4&a=-4se": "[Declarer \"E\"]\n[Contract \"4S\"]\n",
	} {
		records := read(t, text).Records
		got := written(t, records)
		if len(records) != 1 || !strings.Contains(got, strings.ReplaceAll(want, "\n", "\r\n")) {
			t.Errorf("%s\nis written as\n%s\nwithout\n%s", text, got, want)
		} else if again := written(t, read(t, got).Records); again != got {
			t.Errorf("%s\nis written again as\n%s", got, again)
		}
	}
}

func TestGamesStayApart(t *testing.T) {
	other := strings.Replace(someDealTag, "N:", "E:", 1)
	for text, want := range map[string]string{
		"[Board \"1\"]\n" + someDealTag + "\n[Event \"another\"]\n" + threeNT: "[Pass] 1",
		"[Board \"1\"]\n" + someDealTag + "\n" + threeNT:                      "[Pass] 1",
		someDealTag + threeNT + other:                                         "[3NT Pass] 0",
		"[Board \"1\"]\n" + someDealTag + "[Board \"2\"]\n" + other + threeNT: "[Pass 3NT] 0",
		"[Board \"1\"]\n" + someDealTag + other:                               "[Pass] 1",
	} {
		contents := read(t, text)
		var contracts []bridge.Contract
		for _, r := range contents.Records {
			contracts = append(contracts, r.Contract)
		}
		if got := fmt.Sprint(contracts, len(contents.Skipped)); got != want {
			t.Errorf("%s\ngives the contracts and skips %s, want %s", text, got, want)
		}
	}
}

func TestAnUnclearVoidIsRefused(t *testing.T) {
	if r, err := (Reader{AllowHidden: true}).Deal("N:.AKQJT98.765432.. - - -"); err == nil {
		t.Errorf("read as %v", r.Deal)
	}
}

func TestSmallCardsSuitThePlay(t *testing.T) {
	const twoHands, fourHands = "N:Kxx.Axx.Qxxx.Jxx - Axx.Kxx.AKJx.ATx -", "N:Kxx.Axx.Qxxx.Jxx QJ9.QTx.Txx.Qxxx Axx.Kxx.AKJx.ATx Txxx.J9xx.xx.Kxx"
	for _, c := range []struct {
		deal, play string
		legal      bool
	}{
		{twoHands, "H3", true}, {twoHands, "H3 H2 H4 H9", true}, {twoHands, "Hx Hx HQ HK Dx", true}, {fourHands, "H2 H8 H3 H7", true},
		{twoHands, "H3 H3", false}, {twoHands, "HA", false}, {twoHands, "H3 HJ", false}, {fourHands, "H2 H9", false},
	} {
		r, err := Reader{AllowHidden: true}.Deal(c.deal)
		if err != nil {
			t.Fatal(err)
		}
		r.Contract = bridge.Contract{Level: 3, Strain: bridge.NoTrump, Declarer: bridge.South}
		if !strings.Contains(written(t, []bridge.Record{r}), c.deal) {
			t.Errorf("%s is not written with its x's", c.deal)
		}
		if err := r.SetPlay(c.play); (err == nil) != c.legal {
			t.Errorf("%s: %v", c.play, err)
		}
		if _, err := bridge.Replay(r.Deal, r.Contract, r.Play); err != nil || r.Deal[bridge.North].In(bridge.Hearts).Len() != 3 {
			t.Errorf("%s leaves %v: %v", c.play, r.Deal, err)
		}
	}
}
