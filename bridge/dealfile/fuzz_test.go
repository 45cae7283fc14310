package dealfile

import (
	"reflect"
	"strings"
	"testing"

	"zenith/bridge"
)

// A record that was read has legal play, and comes back the same from the PBN that is written of it.
func FuzzStream(f *testing.F) {
	f.Add(`% PBN 2.1
[Event "a \"b\""] {a note}
[Board "1"]
[Dealer "N"]
[Deal "N:QJ6.K652.J85.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 AT942.AQ4.32.KJ3"]
[Declarer "S"]
[Contract "3NTX"]
[Result "EW 5"]
[Auction "N"]
Pass Pass 3NT =1= X! AP
[Note "1:to play"]
[Play "W"]
S4 S6 S3 SK $2
C3 C8 CQ C2
*

[Event "#"]
[Board "1"]
`)
	f.Add("vg|t,s,I,1,2,a,0,b,0|rs|3NS=,|pn|a,b,c,d|qx|o1|md|3SK5HT83DKQ9CA7652,SAT942HAQ4D32CKJ3,SQJ6HK652DJ85CT98,|sv|o|ah|Board 1|" +
		"mb|p|mb|p|mb|3N!|an|to play|mb|d|mb|p|mb|p|mb|p|pc|S4|pc|S6|pc|s3|pc|SK|pg||mc|8|")
	f.Add("md|3SK5HT83DKQ9CA7652,SAT942HAQ4D32CKJ3,SQJ6HK652DJ85CT98,|mb|p|mb|d|mb|p|mb|p|mb|p|") // a double of no bid
	f.Add(sampleLink)
	f.Add("n K74.A82.Q953.J62 e QJ9.QT5.T84.Q987 s Axx.Kxx.AKJx.ATx w -")
	f.Fuzz(func(t *testing.T, text string) {
		contents, _ := Reader{}.Stream("fuzz", strings.NewReader(text))
		for _, r := range contents.Records {
			if _, err := bridge.Replay(r.Deal, r.Contract, r.Play); err != nil && len(r.Play) > 0 {
				t.Errorf("%+v: %v", r, err)
			}
			var pbn strings.Builder
			if err := WritePBN(&pbn, []bridge.Record{r}); err != nil {
				t.Fatal(err)
			}
			if r.Small != 0 {
				continue // its x's may be dealt in another order
			}
			again, err := Reader{}.Stream("again", strings.NewReader(pbn.String()))
			if err != nil || len(again.Records) != 1 {
				t.Fatalf("%v %v in:\n%s", err, again.Skipped, &pbn)
			}
			if s := again.Records[0]; s.Deal != r.Deal || s.Contract != r.Contract || len(r.Play)+len(s.Play) > 0 && !reflect.DeepEqual(s.Play, r.Play) {
				t.Errorf("%+v reads back as %+v from:\n%s", r, s, &pbn)
			}
		}
	})
}
