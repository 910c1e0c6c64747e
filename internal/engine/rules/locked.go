package rules

import (
	"cmp"
	"slices"
)

// lock makes the set of the rules that the layers so far have locked, before the repository's layer can touch them.
// It is nil if there are none.
func (s *stack) lock() *Set {
	locked := s.finish()
	locked.Rules = slices.DeleteFunc(locked.Rules, func(r *Rule) bool { return !r.Locked })
	locked.Off, locked.Gaps, locked.Controls = nil, nil, nil
	// Where it runs alone, on a pull request that the repository skips, only its questions start a comment.
	if locked.Threshold == ThresholdChanges {
		locked.Threshold = ThresholdLines
	}
	locked.Mode = cmp.Or(locked.Mode, s.target.Mode, ModeComment)
	if len(locked.Rules) == 0 {
		return nil
	}
	return locked
}

// keep puts locked rules into a stack, which may have left the owner's layer out.
func (s *stack) keep(locked *Set) {
	s.locked = locked
	for _, r := range locked.Rules {
		s.written[r.ID] = true
		s.rules.put(r.ID, r)
	}
}

// refuses reports, and warns of, an attempt on a locked rule.
func (s *stack) refuses(r *reporter, m mention) bool {
	isLocked := s.locked != nil && slices.ContainsFunc(s.locked.Rules, func(rule *Rule) bool { return rule.ID == m.id })
	if isLocked {
		r.warnf(m.at, "the owner has locked %s, so this has no effect", quote(m.id))
	}
	return isLocked
}

// Judging returns the rules that judge a pull request: all, or only the locked ones if just the repository skips it.
// If none do, it says why, in words that follow "skipped because".
func (s *Set) Judging(p PullFacts) (set *Set, skipped string) {
	skipped = s.Skips(p)
	if skipped != "" && s.Locked != nil && s.Locked.Skips(p) == "" {
		return s.Locked, ""
	}
	return s, skipped
}
