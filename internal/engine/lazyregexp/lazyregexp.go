// Package lazyregexp compiles a fixed regex when it is first used, so that start-up does not pay for it.
package lazyregexp

import (
	"regexp"
	"sync"
)

// New returns a function that gives the compiled regex. That panics if the regex is not valid.
func New(regex string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(regex) })
}
