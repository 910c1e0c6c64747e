package syntax

import (
	"encoding/binary"
	"io"
	"math"
	"unsafe"
)

func writeRequest(w io.Writer, l Language, text []byte) error {
	request := make([]byte, 0, 12+len(text))
	for _, number := range []int{int(l), len(text), int(processorTime(len(text)).Milliseconds())} {
		request = binary.NativeEndian.AppendUint32(request, uint32(number))
	}
	_, err := w.Write(append(request, text...))
	return err
}

// readReply reads the tree of a text of some size. It trusts nothing: the text may have corrupted the child.
func readReply(r io.Reader, g *grammar, size int) ([]record, error) {
	var count uint32
	if err := binary.Read(r, binary.NativeEndian, &count); err != nil {
		return nil, errCrashed
	}
	const mostPerByte, mostBesides = 4, 64
	if count == 0 || int64(count) > int64(size)*mostPerByte+mostBesides {
		return nil, errBadReply
	}
	records := make([]record, count)
	if _, err := io.ReadFull(r, unsafe.Slice((*byte)(unsafe.Pointer(&records[0])), len(records)*recordSize)); err != nil {
		return nil, errCrashed
	}
	if err := link(records, g, uint32(size)); err != nil {
		return nil, err
	}
	return records, nil
}

// link checks that the records are one tree in pre-order within the text, and notes where each node's descendants end.
func link(records []record, g *grammar, size uint32) error {
	open := make([]uint32, 0, 64) // the way from the root to the last node
	var lastStart uint32
	for i := range uint32(len(records)) {
		r := &records[i]
		if r.kind == math.MaxUint16 {
			r.kind = KindID(len(g.kinds) - 1)
			r.flags |= flagHasError
		}
		if int(r.kind) >= len(g.kinds) || int(r.field) >= len(g.fields) || r.start < lastStart || r.start > r.end || r.end > size {
			return errBadReply
		}
		r.kind, r.after, lastStart = g.kinds[r.kind].id, uint32(len(records)), r.start

		for len(open) > 0 && open[len(open)-1] != r.parent {
			closed := &records[open[len(open)-1]]
			if closed.end > r.start {
				return errBadReply
			}
			closed.after = i
			open = open[:len(open)-1]
		}
		if len(open) == 0 && (i > 0 || r.parent != 0) || r.end > records[r.parent].end {
			return errBadReply
		}
		if len(open) == MaxDepth {
			return errTooDeep
		}
		open = append(open, i)
	}
	return nil
}
