package model

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"testing"
)

// A file is changed at one place and given a sound checksum, so that the reading goes beyond that.
// It is then refused, or gives advice.
func FuzzParse(f *testing.F) {
	var sound bytes.Buffer
	if err := learned().Write(&sound); err != nil {
		f.Fatal(err)
	}
	line := bytes.IndexByte(sound.Bytes(), '\n') + 1
	f.Add(uint16(0), []byte{})
	f.Add(uint16(40), []byte{255, 255, 255, 255})
	f.Fuzz(func(t *testing.T, fromEnd uint16, patch []byte) {
		data := bytes.Clone(sound.Bytes()[:sound.Len()-crc32.Size])
		body := data[line:]
		copy(body[len(body)-int(fromEnd)%len(body):], patch)
		m, err := Parse(binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(body)))
		if err != nil {
			return
		}
		m.Deals()
		for ply := range 8 {
			view := lessons[0].After(ply).Visible()
			if advice, err := m.Advise(view, 3); err == nil && !view.Legal().Has(advice.Card) {
				t.Errorf("it advises %v", advice.Card)
			}
		}
	})
}
