package event

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
)

// PullState is the part of a pull request's state that its comment depends on.
// Where an event and a later read show different ones, the read may be trailing.
type PullState struct {
	Head, Base  string
	Title, Body string
	Open, Draft bool
	Labels      []string
}

// Hash stands for s, and reveals none of it.
func (s PullState) Hash() string {
	hash := sha256.New()
	_, _ = fmt.Fprintf(hash, "%q %q %q %q %t %t %q", s.Head, s.Base, s.Title, s.Body, s.Open, s.Draft, slices.Sorted(slices.Values(s.Labels)))
	return hex.EncodeToString(hash.Sum(nil)[:12])
}
