package worker

import (
	"reflect"
	"strings"
	"testing"
)

// stored is a memory as version 1 writes it. Later releases must go on reading it.
const stored = `{"v":1,"comment":7,"state":"v1 head=abc q=1:ledger:0011aabb:x dismissed=old","seen":"00ff","asked":{"comment":9},"off":{"comment":8,"index":1},` +
	`"dismissals":{"old":{"at":{"comment":5},"reason":"not ours"}},"ticked_at":{"ledger":60},"tallies":{"ledger":{"asked":true,"ticked":true}}}`

func TestStoredMemoryIsReadAndWrittenBack(t *testing.T) {
	m, err := DecodeStoredState(stored)
	if err != nil || !m.isOff() || !m.requested() || !m.State.Entries[0].Ticked || m.Encode() != stored {
		t.Fatalf("%s, %v", m.Encode(), err)
	}
}

func TestNewerMemoryIsRefused(t *testing.T) {
	if _, err := DecodeStoredState(`{"v":2,"comment":"of another type"}`); err == nil || !strings.Contains(err.Error(), "upgrade") {
		t.Fatal(err)
	}
}

func FuzzMemory(f *testing.F) {
	f.Add(stored)
	f.Fuzz(func(t *testing.T, text string) {
		m, err := DecodeStoredState(text)
		if err != nil {
			return
		}
		if again, err := DecodeStoredState(m.Encode()); err != nil || again.Comment != m.Comment || !reflect.DeepEqual(again.dismissed(), m.dismissed()) {
			t.Fatalf("%+v became %+v: %v", m, again, err)
		}
	})
}
