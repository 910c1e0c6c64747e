package pattern

import (
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
)

var groupName = regexp.MustCompile(`\(\?P?<(\w+)>`)

func (r *Rule) isEmpty() bool { return r == nil || reflect.ValueOf(*r).IsZero() }

// nearby gives the relations that r has.
func (r *Rule) nearby() []*Relation {
	return slices.DeleteFunc([]*Relation{r.Inside, r.Has, r.Precedes, r.Follows}, func(rel *Relation) bool { return rel == nil })
}

// CaptureNames lists, in order, the names that a match of the rule can capture.
func CaptureNames(r *Rule, utils Utils) []string {
	names, seen := map[string]bool{}, map[*Rule]bool{}
	var visit func(r *Rule)
	visit = func(r *Rule) {
		if r == nil || seen[r] {
			return
		}
		seen[r] = true
		if r.Pattern != nil {
			for _, v := range variable.FindAllString(r.Pattern.Context, -1) {
				if name := strings.TrimLeft(v, "$"); name != "" && name[0] != '_' {
					names[name] = true
				}
			}
		}
		for _, group := range groupName.FindAllStringSubmatch(r.Regex, -1) {
			names[group[1]] = true
		}
		for _, rel := range r.nearby() {
			visit(&rel.Rule)
		}
		for _, constraint := range r.Constraints {
			visit(constraint)
		}
		for _, part := range slices.Concat(r.All, r.Any, []*Rule{utils[r.Matches], r.Counterpart, r.Caller, r.Callee}) {
			visit(part)
		}
	}
	visit(r)
	return slices.Sorted(maps.Keys(names))
}
