package syntax

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"strings"
	"testing"
	"time"
	"unsafe"
)

func mustStillParse(t *testing.T) {
	t.Helper()
	tree, err := Parse(t.Context(), Python, []byte("save(order)\n"))
	if err != nil || tree.HasError() {
		t.Fatalf("the next file has no sound tree: %v", err)
	}
}

func TestAFileThatAGrammarCannotReadCostsOnlyItself(t *testing.T) {
	marker := strings.Repeat("Z", 256)
	for _, c := range []struct {
		name     string
		language Language
		text     string
		want     error
	}{
		{"a crash", Ruby, "text = <<" + marker + "\nbody\n" + marker + "\n", errCrashed},
		{"a hang", Kotlin, "class Cart {\n  val size = 0\n  @Open", errTooSlow},
		{"too large", Go, strings.Repeat(" ", MaxSize+1), errTooLarge},
		{"too deep", JavaScript, strings.Repeat("[", MaxDepth) + strings.Repeat("]", MaxDepth), errTooDeep},
	} {
		t.Run(c.name, func(t *testing.T) {
			if _, err := Parse(t.Context(), c.language, []byte(c.text)); !errors.Is(err, c.want) {
				t.Errorf("got %v, want %v", err, c.want)
			}
			mustStillParse(t)
		})
	}
}

func TestAChildThatDiedWhileIdleIsReplaced(t *testing.T) {
	p := newPool(1, time.Minute, time.Minute)
	for range 2 {
		if _, err := p.parse(t.Context(), Go, []byte("package a\n")); err != nil {
			t.Fatal(err)
		}
		p.idle[0].kill()
	}
	p.retire(p.idle[0], p.idle[0].uses)
}

func TestParseEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Parse(ctx, Go, []byte("package a\n")); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	mustStillParse(t)
}

// FuzzReply gives the parent what a corrupted child might send. Whatever it accepts must be safe to walk.
func FuzzReply(f *testing.F) {
	text := []byte("def pay(order):\n    # why\n    return charge(order, 'x')\n")
	tree, err := Parse(f.Context(), Python, text)
	if err != nil {
		f.Fatal(err)
	}
	records := unsafe.Slice((*byte)(unsafe.Pointer(&tree.records[0])), len(tree.records)*recordSize)
	f.Add(append(binary.NativeEndian.AppendUint32(nil, uint32(len(tree.records))), records...))
	f.Fuzz(func(t *testing.T, reply []byte) {
		records, err := readReply(bytes.NewReader(reply), Python.grammar(), len(text))
		if err != nil {
			return
		}
		tree := &Tree{Language: Python, Source: text, grammar: Python.grammar(), records: records}
		for n := range tree.Root().Descendants() {
			if !strings.Contains(n.Parent().Text(), n.Text()) || !n.Parent().Contains(n) || n.EndLine() < n.Line() {
				t.Fatalf("a %s lies outside its parent", n.Kind())
			}
			if before := n.PrevSibling(); before.Valid() && before.NextSibling() != n {
				t.Fatalf("a %s does not follow the node before it", n.Kind())
			}
			if n.Name() != "" && n.CalleeName() != "" && !n.Statement().Tree().At(n.Start()).Valid() {
				t.Fatalf("nothing stands where a %s starts", n.Kind())
			}
		}
	})
}
