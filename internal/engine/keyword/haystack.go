package keyword

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/bits"
)

// Haystack is a text made ready for many tests of Keywords: in lower case, and with a bit set for each run of three
// bytes in it. Nearly every word that is absent is ruled out by one bit.
type Haystack struct {
	lower []byte
	bits  []uint64
	// present has a bit for each byte that occurs, which also serves words too short to have a run of three.
	present [4]uint64
}

// NewHaystack prepares a text.
func NewHaystack(text string) *Haystack {
	h := &Haystack{}
	h.Reset(text)
	return h
}

// Reset prepares another text, in the same memory if that is enough.
func (h *Haystack) Reset(text string) {
	h.lower = AppendLower(h.lower[:0], text)
	// Eight bits for each byte, up to more than a long text has different runs.
	words := 1 << bits.Len(uint(min(len(text)/8, 1023)))
	if cap(h.bits) < words {
		h.bits = make([]uint64, words)
	}
	h.bits = h.bits[:words]
	clear(h.bits)
	h.present = [4]uint64{}
	run, mask := uint32(0), uint32(words*64-1)
	for _, c := range h.lower {
		run = (run<<8 | uint32(c)) & 0xffffff
		bit := spread(run) & mask
		h.bits[bit/64] |= 1 << (bit % 64)
		h.present[c/64] |= 1 << (c % 64)
	}
}

// ResetUnindexed prepares another text without the bits. That is quicker, and each word then costs a search of the text.
func (h *Haystack) ResetUnindexed(text []byte) {
	const all = math.MaxUint64
	h.lower = append(h.lower[:0], text...)
	toLower(h.lower)
	h.bits, h.present = append(h.bits[:0], all), [4]uint64{all, all, all, all}
}

// Part is some bytes of the text. It costs nothing to make.
func (h *Haystack) Part(start, end int) Haystack {
	return Haystack{h.lower[start:end], h.bits, h.present}
}

// Lower returns the text in lower case. It holds until the next Reset.
func (h *Haystack) Lower() []byte { return h.lower }

// Contains reports whether a word stands in the text, in any letter case.
func (h *Haystack) Contains(word string) bool { return h.has(string(AppendLower(nil, word))) }

func (h *Haystack) has(word string) bool {
	if word != "" && h.present[word[0]/64]&(1<<(word[0]%64)) == 0 {
		return false
	}
	mask := uint32(len(h.bits)*64 - 1)
	for i := len(word) - 3; i >= 0; i-- {
		if bit := Trigram(word[i], word[i+1], word[i+2]) & mask; h.bits[bit/64]&(1<<(bit%64)) == 0 {
			return false
		}
	}
	return bytes.Contains(h.lower, []byte(word))
}

// Trigram hashes three bytes.
func Trigram(a, b, c byte) uint32 { return spread(uint32(a)<<16 | uint32(b)<<8 | uint32(c)) }

func spread(run uint32) uint32 { return uint32(uint64(run) * 0x9e3779b97f4a7c15 >> 32) }

// AppendLower changes only ASCII letters, so that offsets stay true.
func AppendLower(to []byte, text string) []byte {
	from := len(to)
	to = append(to, text...)
	toLower(to[from:])
	return to
}

// toLower takes eight bytes at a time: adding to a byte's low seven bits sets its top bit if it is past a letter.
func toLower(text []byte) {
	const ones, tops = 0x0101010101010101, 0x8080808080808080
	for ; len(text) >= 8; text = text[8:] {
		eight := binary.LittleEndian.Uint64(text)
		low := eight &^ tops
		capitals := (low + (0x80-'A')*ones) &^ (low + (0x80-'Z'-1)*ones) &^ eight & tops
		binary.LittleEndian.PutUint64(text, eight|capitals>>2)
	}
	for i, c := range text {
		if c-'A' <= 'Z'-'A' {
			text[i] = c | 0x20
		}
	}
}
