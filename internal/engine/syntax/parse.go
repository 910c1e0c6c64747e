package syntax

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
)

const (
	// MaxSize is the largest text that is parsed, in bytes.
	MaxSize = 2 << 20
	// MaxDepth is how deep a tree may be.
	MaxDepth = 4000
)

// Error says why one text has no tree. Other texts are not affected.
type Error struct{ Reason string }

func (e *Error) Error() string { return e.Reason }

var (
	errTooLarge = &Error{fmt.Sprintf("it is larger than the %d MB that are parsed", MaxSize>>20)}
	errTooDeep  = &Error{fmt.Sprintf("it is nested more than %d levels deep", MaxDepth)}
	errTooSlow  = &Error{"the parser took too long"}
	errCrashed  = &Error{"the parser crashed or ran out of memory"}
	errBadReply = &Error{"the parser gave a broken tree"}
)

// Parse gives the tree of src, which it keeps. A text with syntax errors has a tree too.
// The error is the context's, or an *Error.
func Parse(ctx context.Context, l Language, src []byte) (*Tree, error) {
	if l < Go || l > PHP {
		return nil, &Error{"there is no parser for its language"}
	}
	if len(src) > MaxSize {
		return nil, errTooLarge
	}
	// Without an opening tag, PHP's grammar takes a piece of code for HTML.
	text := src
	if l == PHP && !bytes.Contains(src, []byte("<?php")) && !bytes.Contains(src, []byte("<?=")) {
		text = slices.Concat([]byte("<?php "), src)
	}

	records, err := parsers.parse(ctx, l, text)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if failure := (*Error)(nil); err != nil && !errors.As(err, &failure) {
		return nil, &Error{"the parser did not start: " + err.Error()}
	}
	if err != nil {
		return nil, err
	}
	if len(text) > len(src) {
		records = withoutTag(records, uint32(len(text)-len(src)))
	}
	return &Tree{Language: l, Source: src, grammar: l.grammar(), records: records}, nil
}

// withoutTag drops the root's first child, and the bytes that it stood in.
func withoutTag(records []record, length uint32) []record {
	var dropped uint32
	if len(records) > 1 && records[1].after == 2 {
		records, dropped = slices.Delete(records, 1, 2), 1
	}
	for i := range records {
		r := &records[i]
		r.start, r.end = max(r.start, length)-length, max(r.end, length)-length
		r.parent, r.after = max(r.parent, dropped)-dropped, r.after-dropped
	}
	return records
}

// processorTime is what the parse of so many bytes may take: ten times what ordinary code does, and some to spare.
func processorTime(size int) time.Duration {
	return 500*time.Millisecond + time.Duration(size)*5*time.Microsecond
}
