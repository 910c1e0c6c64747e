package stats

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

const (
	// A rule is judged only on enough askings, of several people.
	enough  = 10
	several = 3
)

// Advice switches off the rules that are not worth asking.
type Advice struct {
	// For is the OWNER or the OWNER/NAME whose rules file the lines belong in.
	For  string `json:"for"`
	YAML string `json:"yaml"`
}

// fault says why a rule is not worth asking, or is empty. A dismissal is none: it accepts the question as true.
func (r *Rule) fault() string {
	switch heeded := r.heeded(); {
	case r.Locked, r.Asked < enough, !r.authors.areSeveral():
		return ""
	case r.objectors.areSeveral() && r.Wrong > heeded:
		return fmt.Sprintf("of %d questions, %d were called wrong and %d heeded", r.Asked, r.Wrong, heeded)
	case r.silent.areSeveral() && r.Unanswered >= enough && r.Unanswered >= 9*heeded:
		return fmt.Sprintf("of %d questions, %d were merged unanswered and %d heeded", r.Asked, r.Unanswered, heeded)
	}
	return ""
}

// advise addresses an owner about a rule that fails across its repositories, and each repository about the others.
func (r *Report) advise(byOwner map[string]rules) {
	// A rule that mostly speaks in one repository is for that one to judge.
	local := map[*Rule]bool{}
	for _, repository := range r.Repositories {
		for _, rule := range repository.Rules {
			owners := byOwner[ownerOf(repository.Name)][rule.ID]
			local[owners] = local[owners] || 2*rule.Asked > owners.Asked
		}
	}
	r.Advice = []Advice{}
	for _, owner := range slices.Sorted(maps.Keys(byOwner)) {
		r.addAdvice(owner, disabling(byOwner[owner].sorted(), func(rule *Rule) bool { return local[rule] }))
	}
	for _, repository := range r.Repositories {
		repository.Advice = disabling(repository.Rules, func(rule *Rule) bool {
			owners := byOwner[ownerOf(repository.Name)][rule.ID]
			return owners.Locked || !local[owners] && owners.fault() != ""
		})
		r.addAdvice(repository.Name, repository.Advice)
	}
}

func (r *Report) addAdvice(place, yaml string) {
	if yaml != "" {
		r.Advice = append(r.Advice, Advice{place, yaml})
	}
}

// disabling returns the YAML that switches off the rules with a fault, or "".
func disabling(all []*Rule, skip func(*Rule) bool) string {
	var lines strings.Builder
	for _, rule := range all {
		if fault := rule.fault(); fault != "" && !skip(rule) {
			fmt.Fprintf(&lines, "  - %s  # %s\n", scalar(rule.ID), fault)
		}
	}
	if lines.Len() == 0 {
		return ""
	}
	return "disable:\n" + lines.String()
}

// scalar quotes what YAML might read as anything but this text. An id can come from a comment that someone edited.
func scalar(id string) string {
	if id == "" || id == "null" || id[0] < 'a' || strings.Trim(id, "abcdefghijklmnopqrstuvwxyz0123456789-_.") != "" {
		return strconv.Quote(id)
	}
	return id
}
