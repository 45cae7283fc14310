package dealfile

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"zenith/bridge"
	"zenith/internal/testenv"
)

const samplePBN = `[Event "Club night"]
[Board "4"]
[West "Zoë"]
[Dealer "N"]
[Deal "N:A65.A87.6.KT9632 KJT87.J.KT74.QJ4 Q42.K94.AJ52.A85 93.QT6532.Q983.7"]
[Declarer "S"]
[Contract "3NT"]
[Result "10"]
[Auction "N"]
1C 1S 2S =1= ! Pass
3C Pass 3NT Pass
Pass Pass
[Note "1:good raise"]
[Play "W"]
S9 S5 SK S2
S3 SA SJ S4
C7 C2 C4 CA
- - - C5
*
`

const sampleLIN = `pn|,Zoë,,|st||md|3SQ42HK94DAJ52CA85,S93HQT6532DQ983C7,SA65HA87D6CKT9632,|ah|Board 4|
mb|1C|mb|1S|mb|2S!|an|good raise|mb|p|mb|3C|mb|p|mb|3N|mb|p|mb|p|mb|p|pg||
pc|S9|pc|S5|pc|SK|pc|S2|pg||pc|SJ|pc|S4|pc|S3|pc|SA|pg||pc|C2|pc|C4|pc|CA|pc|C7|pg||pc|C5|mc|10|`

const viewer = "https://www.bridgebase.com/tools/handviewer.html?"

const sampleLink = viewer + "s=sq42hk94daj52ca85&w=c7dq983hq106532s93&n=SA65HA87D6CKT9632&wn=Zo%C3%AB&d=n&b=4" +
	"&a=1c1s2s!(good%20raise)p{why?}3cp3nppp&p=s9s5sks2sjs4s3sa{now}c2c4cac7c5&c=10"

const sampleSummary = "4 Zoë N:A65.A87.6.KT9632 KJT87.J.KT74.QJ4 Q42.K94.AJ52.A85 93.QT6532.Q983.7 3NT South 10 " +
	"[S9 S5 SK S2 SJ S4 S3 SA C2 C4 CA C7 C5] North 10 2S true good raise"

func summary(r bridge.Record) string {
	return fmt.Sprintf("%s %s %v %v %v %d %v %v %d %s %v %s", r.Tag("Board"), r.Tag("West"), r.Deal, r.Contract, r.Contract.Declarer, r.Result,
		r.Play, r.Auction.First, len(r.Auction.Calls), r.Auction.Calls[2].Name, r.Auction.Calls[2].Alert, r.Auction.Calls[2].Note)
}

func read(t *testing.T, text string) Contents {
	t.Helper()
	contents, err := Reader{}.Stream("f", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return contents
}

func gzipped(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return packed.String()
}

func TestFormsOfOneRecord(t *testing.T) {
	pbn := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(samplePBN) }
	lin := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(sampleLIN) }
	for name, text := range map[string]string{
		"plain":                samplePBN,
		"gzipped":              gzipped(samplePBN),
		"CRLF and Ctrl-Z":      pbn("\n", "\r\n") + "\x1a",
		"byte-order mark":      "\ufeff" + samplePBN,
		"Latin-1":              pbn("ë", "\xeb"),
		"title":                "Tuesday's boards\n\n" + samplePBN,
		"no-break spaces":      pbn(" ", "\u00a0"),
		"double spacing":       pbn("\n", "\n\n"),
		"lower case":           pbn("[Deal ", "[deal ", "S9 S5", "s9 s5", "3NT", "3n", "Pass", "pass"),
		"comments":             pbn("S3 SA", "{ a\n\n[Board \"5\"] } S3 ; why?\nSA", "[Result", "% note\n[Result"),
		"open comment":         pbn("[Declarer", "{ never closed\n[Declarer"),
		"marks":                pbn("SK S2", "SK! $4 ^R S2", `"10"`, `"^10"`, "Pass\nPass Pass", "AP"),
		"result by side":       pbn(`"10"`, `"EW 3"`),
		"no star":              pbn("*\n", "\nThanks for playing\n"),
		"only the auction":     pbn("[Declarer \"S\"]\n", "", `"3NT"`, `"?"`),
		"auction tagged twice": pbn("[Declarer", "[Auction \"N\"]\n[Declarer"),
		"columns from North":   samplePBN[:strings.Index(samplePBN, "[Play")] + "[Play \"N\"]\nS5 SK S2 S9\nSA SJ S4 S3\nC2 C4 CA C7\n- - C5 -",
		"tags over lines":      pbn("[", "[\n", ` "`, "\n\"", `"]`, "\"\n]"),
		"one line":             pbn("\n", " "),
		"no spaces":            pbn("2S =1= ! Pass", "2S=1=$1Pass", "S5 SK", "S5$8SK!?", "C5\n*", "C5*"),
		"repeated tags":        pbn("[Result", "[Contract \"7C\"]\n[Event \"Other\"]\n[Result"),
		"sections set apart":   pbn("[Auction", "\n[Auction", "[Play", "\n[Play"),
		"a note of the play":   samplePBN + "[Note \"1:top of nothing\"]\n",
		"a table":              pbn("[Declarer", "[ScoreTable \"Names\"]\n\"a { b; [c\"\n[Declarer"),
		"suit letters":         pbn("A65.A87.6.KT9632", "SA65.HA87.D6.CKT9632", "Q42.K94.AJ52.A85", "♣A85♠Q42♥K94♦AJ52"),
		"full width":           pbn("3NT", "３ＮＴ", "S9 S5", "Ｓ９\u3000Ｓ５", "N:A65", "Ｎ：Ａ65"),
		"link":                 viewer + "lin=" + strings.NewReplacer("\n", "", " ", "%20").Replace(sampleLIN),
		"link, encoded":        viewer + "bbo=y&lin=" + url.QueryEscape(sampleLIN) + "&tbt=y",
		"link, encoded twice":  viewer + "lin=" + url.PathEscape(url.PathEscape(sampleLIN)),
		"link with fields":     sampleLink,
		"link in a page":       `<a href="` + strings.ReplaceAll(sampleLink, "&", "&amp;") + `">board</a>`,
		"link in a sentence":   "Look at [this](" + sampleLink + ").",
		"LIN":                  sampleLIN,
		"LIN run together":     lin("mb|1C|mb|1S|", "mb|1c1s|", "pc|SK|", "nt|a | b|PC|sk|", "SQ42", "s24q"),
		"LIN over lines":       lin("|pc", "|\r\npc", ",SA65", ",\nSA65"),
	} {
		if got := read(t, text); len(got.Records) != 1 || len(got.Skipped) != 0 || summary(got.Records[0]) != sampleSummary {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestLaterRecordsInherit(t *testing.T) {
	text := strings.Replace(samplePBN, "Club night", "##Club night", 1) +
		"\n[Board \"#\"]\n[Deal \"#\"]\n[Contract \"5C\"]\n[Declarer \"N\"]\n" +
		"\n[Board \"4\"]\n[Contract \"Pass\"]\n" +
		"\n[Board \"5\"]\n[Contract \"1S\"]\n[Declarer \"N\"]\n"
	got := read(t, text)
	if len(got.Records) != 3 || fmt.Sprint(got.Skipped) != "[f:29: the record has no deal; a blank line begins a new record]" {
		t.Fatalf("got %+v", got)
	}
	for _, r := range got.Records {
		if r.Deal != got.Records[0].Deal || r.Tag("Event") != "Club night" || r.Tag("Board") != "4" {
			t.Errorf("line %d: %+v", r.Source.Line, r)
		}
	}
}

func TestBadRecordIsSkippedByLineAndCause(t *testing.T) {
	for _, c := range []struct{ good, old, bad, want string }{
		{samplePBN, "S3 SA", "H2 SA", "f:16: trick 2: West plays H2 but can follow suit"},
		{samplePBN, "S9 S5", "S5 S9", "f:15: trick 1: West does not hold S5"},
		{samplePBN, "C7 C2", "C7 Z2", `f:17: "Z2" is not a card`},
		{samplePBN, "Q983.7", "Q983.8", "f:5: C8 is dealt twice"},
		{samplePBN, `983.7"]`, "983.7", "f:5: the Deal tag is not a name and a quoted value in brackets"},
		{samplePBN, `"3NT"`, `"9NT"`, `f:7: "9NT" is not a contract such as 3NT or 4SX`},
		{samplePBN, "3C Pass", "3Z Pass", `f:11: "3Z" is not a call`},
		{samplePBN, "S3 SA", "S3 ^L SA", "f:16: trick 2: North leads out of turn"},
		{samplePBN, "A65.A87.6.KT9632 KJT87.J.KT74.QJ4 Q42.K94.AJ52.A85 93.QT6532.Q983.7", "A... K... Q... J...",
			"f:5: each hand has 1 cards, so this is an ending; 'zenith bridge solve --ending' takes those"},
		{sampleLink, "&d=n", "", "f:1: the link has an auction, but no dealer (d=)"},
		{sampleLink, sampleLink, viewer + "myhand=M-1", "f:1: the link holds no cards; if it only refers to a deal on the web, open it and export the deal"},
		{sampleLIN, "pc|S4", "pc|H4", "f:3: trick 2: South plays H4 but can follow suit"},
		{sampleLIN, "SQ42", "SQ4", "f:1: South has 12 cards, not 13"},
	} {
		got := read(t, strings.Replace(c.good, c.old, c.bad, 1)+"\n"+c.good)
		if len(got.Records) != 1 || summary(got.Records[0]) != sampleSummary || fmt.Sprint(got.Skipped) != "["+c.want+"]" {
			t.Errorf("%s: read %d and skipped %v, want %s", c.bad, len(got.Records), got.Skipped, c.want)
		}
	}
}

func TestFolders(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{"A.PBN": samplePBN, "sub/b.lin.gz": gzipped(sampleLIN), "sub/cut.pbn.gz": gzipped(samplePBN)[:40], "notes.txt": "x", "._A.PBN": "x"} {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	got, err := Reader{}.Paths(t.Context(), dir)
	if err != nil || len(got.Records) != 2 || len(got.Skipped) != 1 || !strings.HasSuffix(got.Skipped[0].File, "cut.pbn.gz") {
		t.Errorf("got %+v, %v", got, err)
	}
	if _, err := (Reader{}).Paths(t.Context(), filepath.Join(dir, "notes.txt")); err == nil {
		t.Error("a named file that holds no deals is no error")
	}
}

func checkRoundTrip(t *testing.T, records []bridge.Record) {
	t.Helper()
	var text strings.Builder
	if err := WritePBN(&text, records); err != nil {
		t.Fatal(err)
	}
	again := read(t, text.String())
	if len(again.Records) != len(records) {
		t.Fatalf("wrote %d records and read %d: %v", len(records), len(again.Records), again.Skipped)
	}
	for i, want := range records {
		got := again.Records[i]
		for _, tag := range want.Tags {
			if value := strings.TrimSpace(got.Tag(tag.Name)); tag.Value != "" && value != strings.TrimSpace(strings.ReplaceAll(tag.Value, "\t", " ")) {
				t.Errorf("%v: %s is %q, want %q", want.Source, tag.Name, value, tag.Value)
			}
		}
		if got.Source, got.Tags = want.Source, want.Tags; want.Auction.Calls == nil {
			got.Auction = want.Auction
		}
		if !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v\nwant %+v", got, want)
		}
	}
}

func TestAnArchivesMembersShareTheLimit(t *testing.T) {
	var member bytes.Buffer
	packer := gzip.NewWriter(&member)
	if _, err := packer.Write(make([]byte, 1000)); err != nil || packer.Close() != nil {
		t.Fatal(err)
	}
	room := int64(2500)
	for i, fits := range []bool{true, true, false} {
		if _, err := unpack("a.pbn.gz", bytes.NewReader(member.Bytes()), &room); (err == nil) != fits {
			t.Errorf("member %d: %v", i, err)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	record := read(t, samplePBN).Records[0]
	record.Tags = []bridge.Tag{{Name: "Event", Value: `a "b"] [Deal "c\`}, {Name: "West", Value: "#"}, {Name: "East", Value: "{ ; %"}}
	checkRoundTrip(t, []bridge.Record{record, record})
}

func TestDamageNeverPanics(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range 4000 {
		text := []byte([]string{samplePBN, sampleLIN}[i%2])
		for range 3 {
			text[rng.IntN(len(text))] = "[]{}\"|,=*-# \n1Sx"[rng.IntN(16)]
		}
		contents, _ := Reader{}.Stream("f", bytes.NewReader(text[:len(text)-rng.IntN(3)*rng.IntN(100)]))
		for _, r := range contents.Records {
			if _, err := bridge.Replay(r.Deal, r.Contract, r.Play); err != nil {
				t.Fatalf("%s\nwas read, but %v", text, err)
			}
		}
	}
}

func TestRealFiles(t *testing.T) {
	for path, want := range map[string][2]int{
		"lin": {39, 0}, "quirks": {178, 10}, "pbn/robots-3nt.pbn": {163, 0}, "pbn/ben_selfplay_camrose2024.pbn.gz": {160, 0},
		"pbn/gib_offline_competitions.tar.gz": {2236, 0},
	} {
		got, err := Reader{}.Paths(t.Context(), testenv.Data(t, "bridge", path))
		if err != nil || len(got.Records) != want[0] || len(got.Skipped) != want[1] {
			t.Errorf("%s: read %d and skipped %d, want %v; %v", path, len(got.Records), len(got.Skipped), want, err)
		}
		checkRoundTrip(t, got.Records)
	}
}

// A vugraph file lists each board's contract and result apart from its auction and play.
func TestVugraphAgreesWithItsOwnResults(t *testing.T) {
	path := testenv.Data(t, "bridge", "lin", "vugraph_usbf_sf_14502.lin")
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	listed := strings.Split(scanLIN(1, string(text))[1].value, ",")
	for i, r := range read(t, string(text)).Records {
		c := r.Contract
		got := fmt.Sprintf("%d%.1s%s%s%+d", c.Level, c.Strain, c.Declarer.Letter(), strings.Repeat("x", c.Doubles), r.Result-c.Target())
		if got = strings.Replace(got, "+0", "=", 1); got != listed[i] || r.Tag("South") != []string{"Meckstroth", "Stansby"}[i%2] {
			t.Errorf("record %d: %s with %s South, listed as %s", i+1, got, r.Tag("South"), listed[i])
		}
	}
}

func TestChampionshipArchive(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads 24 MB")
	}
	got, err := Reader{}.Paths(t.Context(), testenv.Data(t, "bridge", "pbn", "tournaments_1955_2002.tar.gz"))
	long := 0
	for _, r := range got.Records {
		if r.Contract.Level == 3 && r.Contract.Strain == bridge.NoTrump && len(r.Play) >= 32 {
			long++
		}
	}
	if err != nil || long != 3369 {
		t.Errorf("%d records of 3NT with eight tricks played, want 3369; %v", long, err)
	}
}
