//go:build linux

package solver

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"zenith/bridge"
	"zenith/internal/testenv"
)

// peer is libdds in another process.
type peer struct {
	tb    testing.TB
	in    io.Writer
	out   *bufio.Scanner
	spent time.Duration
}

func startPeer(tb testing.TB) *peer {
	testenv.File(tb, "/usr/include/dds/dll.h")
	program := filepath.Join(tb.TempDir(), "peer")
	if out, err := exec.Command(testenv.Program(tb, "g++"), "-O2", "-o", program, "testdata/peer.cpp", "-ldds").CombinedOutput(); err != nil {
		tb.Fatalf("%v\n%s", err, out)
	}
	cmd := exec.CommandContext(tb.Context(), program)
	cmd.Dir = filepath.Dir(program) // it writes a file when it refuses a deal
	in, _ := cmd.StdinPipe()
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = cmd.Wait() })
	return &peer{tb: tb, in: in, out: bufio.NewScanner(out)}
}

func (p *peer) ask(mode string, view *bridge.View) []int {
	trick := view.Trick()
	fmt.Fprint(p.in, mode, " ", int(view.Contract.Strain), int(view.Turn.Next(-len(trick))), len(trick))
	for _, play := range trick {
		fmt.Fprint(p.in, " ", int(play.Card.Suit()), int(play.Card.Rank())+2)
	}
	fmt.Fprintf(p.in, " N:%v %v %v %v\n", view.Hands[0], view.Hands[1], view.Hands[2], view.Hands[3])
	return p.answer(fmt.Sprint(view.Hands))
}

func (p *peer) answer(question string) []int {
	if !p.out.Scan() {
		p.tb.Fatalf("libdds gave no answer for %s", question)
	}
	answer := numbers(p.tb, strings.Fields(p.out.Text()))
	p.spent += time.Duration(answer[0])
	return answer[1:]
}

// randomPosition plays some random cards of a random deal.
func randomPosition(rng *rand.Rand, cards int) *bridge.View {
	view := bridge.Start(bridge.RandomDeal(rng), bridge.Contract{Level: 1, Strain: bridge.Suit(rng.IntN(5)), Declarer: bridge.Seat(rng.IntN(4))})
	for range cards {
		view.MustPlay(view.Legal().Shuffled(rng)[0])
	}
	return view
}

func TestEveryCardAgreesWithLibdds(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles the peer and solves whole deals")
	}
	p, s, rng := startPeer(t), New(), rand.New(rand.NewPCG(*seed, 1))
	for i := range *positions {
		view := randomPosition(rng, i%48)
		checkCards(t, view, s.Cards(view, view.Legal()), p.ask("cards", view))
	}
}

// randomTable makes a table such as deals have: partners take nearly the same, and the other side nearly the rest.
func randomTable(rng *rand.Rand) (table Table) {
	strength := rng.IntN(8)
	for strain := range table {
		tricks := strength + rng.IntN(7)
		theirs := min(bridge.Tricks-tricks-rng.IntN(3)/2+rng.IntN(10)/9, bridge.Tricks)
		for seat, most := range [...]int{tricks, theirs, tricks, theirs} {
			table[strain][seat] = max(most-rng.IntN(8)/7, 0)
		}
	}
	return table
}

func TestParAgreesWithLibdds(t *testing.T) {
	p, rng := startPeer(t), rand.New(rand.NewPCG(*seed, 4))
	for range 5000 {
		table, dealer, vulnerability := randomTable(rng), bridge.Seat(rng.IntN(4)), bridge.Vulnerability(rng.IntN(4))
		question := fmt.Sprint("par ", int(dealer), [...]int{0, 2, 3, 1}[vulnerability], " ", strings.Trim(fmt.Sprint(flat(table)), "[]"))
		fmt.Fprintln(p.in, question)
		answer, got := p.answer(question), table.Par(dealer, vulnerability)
		want := Par{Score: answer[0], Contracts: []ParContract{}}
		for c := range slices.Chunk(answer[1:], 4) {
			contract := bridge.Contract{Level: c[0], Strain: bridge.Suit((c[1] + 4) % 5)}
			if c[3] < contract.Target() {
				contract.Doubles = 1
			}
			declarers := []bridge.Seat{bridge.Seat(c[2] % 4)}
			if c[2] >= 4 {
				declarers = append(declarers, declarers[0].Partner())
			}
			want.Contracts = append(want.Contracts, ParContract{contract.String(), declarers, c[3]})
		}
		for _, par := range []Par{got, want} {
			slices.SortFunc(par.Contracts, func(a, b ParContract) int { return strings.Compare(a.Contract, b.Contract) })
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%v deals, %v vulnerable, %v: got %v, libdds %v", dealer, vulnerability, table, got, want)
		}
	}
}

func threadTime() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now)
	return time.Duration(now.Nano())
}

// BenchmarkAgainstLibdds gives both solvers each random deal in turn, checks that they agree, and compares CPU time.
func BenchmarkAgainstLibdds(b *testing.B) {
	for _, mode := range []string{"contract", "cards", "table"} {
		b.Run(mode, func(b *testing.B) {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			p, s, rng := startPeer(b), New(), rand.New(rand.NewPCG(*seed, 3))
			var spent time.Duration
			for b.Loop() {
				view := randomPosition(rng, 0)
				want := p.ask(mode, view)
				start := threadTime()
				switch mode {
				case "contract":
					if got := s.Tricks(view); got != bridge.Tricks-want[2] {
						b.Fatalf("%v in %v: %d tricks, libdds %d", view.Hands, view.Contract, got, bridge.Tricks-want[2])
					}
				case "cards":
					checkCards(b, view, s.Cards(view, view.Legal()), want)
				case "table":
					if got := flat(s.Table(view.Hands)); !slices.Equal(got, want) {
						b.Fatalf("%v: table %v, libdds %v", view.Hands, got, want)
					}
				}
				spent += threadTime() - start
			}
			b.ReportMetric(spent.Seconds()*1000/float64(b.N), "ms/deal")
			b.ReportMetric(p.spent.Seconds()*1000/float64(b.N), "libdds-ms/deal")
			b.ReportMetric(float64(spent)/float64(p.spent), "ratio")
		})
	}
}
